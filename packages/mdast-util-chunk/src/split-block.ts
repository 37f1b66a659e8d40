import type {Nodes, RootContent} from 'mdast'
import {paragraph, plainText} from 'mdast-chat'
import {boundary} from './boundary.js'
import {head, tail} from './cut.js'
import {isDivisible, type Leaf, type Outline, outline} from './outline.js'

export type Fits = (blocks: RootContent[]) => boolean

/** An outline that goes just past what fits, or nothing if the whole block fits. */
export function overflow(block: RootContent, fits: Fits, max: number): Outline | undefined {
  for (let budget = Math.ceil(max * 1.25); ; budget *= 2) {
    const shape = outline(block, budget)
    if (shape.complete) return fits([block]) ? undefined : shape
    if (!fits(head(block, shape, budget))) return shape
  }
}

/** Cut a block that overflows into a part that fits and the rest, if there is a place to. */
export function splitBlock(
  block: RootContent,
  shape: Outline,
  fits: Fits,
  cleanOnly: boolean
): [RootContent[], RootContent[]] | undefined {
  let low = 0
  let high = shape.text.length
  while (high - low > 1) {
    const middle = (low + high) >> 1
    if (fits(head(block, shape, middle))) low = middle
    else high = middle
  }

  // A shorter part can measure more, when the cut makes an escape necessary.
  for (let limit = low; limit > 0; ) {
    const position = boundary(shape, limit, cleanOnly)
    if (position === 0) break
    const first = head(block, shape, position)
    if (fits(first)) return [first, tail(block, shape, position)]
    limit = position - 1
  }
  return undefined
}

/** Turn a block's first leaf into plain text, for when it can neither fit nor be cut: a huge link or row. */
export function dissolve(block: RootContent, shape: Outline): RootContent[] {
  const leaf = shape.leaves[0] as Leaf | undefined
  if (!leaf || (block.type === 'paragraph' && leaf.node.type === 'text' && leaf.path.length === 1)) {
    throw new RangeError('Cannot chunk: `max` leaves no room for a single character. Raise it.')
  }
  if (block.type === 'table') return block.children.map((row) => paragraph(spell(row)))
  const length = isDivisible(leaf.node) ? leaf.node.value.length : 1
  return [paragraph(spell(leaf.node)), ...tail(block, outline(block, length), length)]
}

function spell(node: Nodes): string {
  if (node.type === 'tableRow') return node.children.map(spell).join(' · ')
  if (node.type === 'tableCell') return node.children.map(spell).join('')
  const text = plainText(node)
  return 'url' in node && node.url && node.url !== text ? `${text} (${node.url})` : text
}
