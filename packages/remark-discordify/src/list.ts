import type {BlockContent, List, ListItem, RootContent} from 'mdast'
import {paragraph} from 'mdast-chat'
import type {Place} from './blocks.js'

const MAX_DEPTH = 11

// A blank line in a fence ends the list around it, and so breaks the fence.
const LIFTED = new Set(['code', 'embed', 'attachment'])

/** Lower a list. What cannot be in one is lifted out, and the list resumes after it with the right number. */
export function lowerList(
  node: List,
  place: Place,
  lower: (nodes: RootContent[], place: Place) => BlockContent[]
): BlockContent[] {
  const result: BlockContent[] = []
  let open: List | undefined

  node.children.forEach((item, index) => {
    const number = node.ordered ? (node.start ?? 1) + index : undefined
    const marker = number === undefined ? '•' : `${number}.`
    const blocks = lower(withCheckbox(item), {...place, headings: false, listDepth: place.listDepth + 1})
    const lifted = blocks.findIndex((block) => LIFTED.has(block.type))
    // Discord counts from 1 whatever the marker says.
    const undrawable = place.listDepth >= MAX_DEPTH || (number !== undefined && number < 1)

    if (undrawable || lifted === 0) {
      open = undefined
      for (const block of undrawable || node.ordered ? prefixed(marker, blocks) : blocks) result.push(block)
      return
    }
    // An item that loses a block is a list of its own, so that the two can move to the next message together.
    if (!open || lifted > 0) {
      open = {...node, start: number, spread: false, children: [], ...(lifted > 0 && {data: {introduces: true}})}
      result.push(open)
    }
    open.children.push({type: 'listItem', spread: false, children: lifted < 0 ? blocks : blocks.slice(0, lifted)})
    if (lifted < 0) return
    open = undefined
    for (const block of blocks.slice(lifted)) result.push(block)
  })
  return result
}

function withCheckbox({checked, children}: ListItem): RootContent[] {
  return typeof checked === 'boolean' ? prefixed(checked ? '☑' : '☐', children as BlockContent[]) : children
}

function prefixed(prefix: string, blocks: BlockContent[]): BlockContent[] {
  const [first, ...rest] = blocks
  return first?.type === 'paragraph'
    ? [paragraph(`${prefix} `, ...first.children), ...rest]
    : [paragraph(prefix), ...blocks]
}
