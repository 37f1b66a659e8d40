import type {Parent, RootContent} from 'mdast'

const CONTAINERS = new Set(['blockquote', 'list', 'listItem', 'footnoteDefinition', 'excerpt'])
const CARDS = new Set(['embed', 'embedField'])

export interface Spot {
  siblings: RootContent[]
  index: number
  /** In a list, a quote or a card. */
  nested: boolean
}

type Replace = (node: RootContent, spot: Spot) => RootContent[] | undefined

/**
 * The blocks, each replaced by what `replace` returns for it. If that is nothing, the blocks inside it are next.
 * A card is some plugin's finished layout, so it is entered only with `cards`. The input is not changed.
 */
export function mapBlocks(
  blocks: RootContent[],
  replace: Replace,
  {cards = false, nested = false} = {}
): RootContent[] {
  const result = mapWithin(blocks, replace, cards, nested)
  return result === blocks ? blocks.slice() : result
}

/** The very same list if nothing in it is replaced, which is the usual case. */
function mapWithin(blocks: RootContent[], replace: Replace, cards: boolean, nested: boolean): RootContent[] {
  let result: RootContent[] | undefined
  for (let index = 0; index < blocks.length; index++) {
    const node = blocks[index] as RootContent
    const {type} = node
    let replaced = replace(node, {siblings: blocks, index, nested})
    if (!replaced && type !== 'paragraph' && (CONTAINERS.has(type) || (cards && CARDS.has(type)))) {
      const inner = (node as Parent).children
      const children = mapWithin(inner, replace, cards, nested || type !== 'excerpt')
      if (children !== inner) replaced = [{...node, children} as RootContent]
    }
    if (replaced && (replaced.length !== 1 || replaced[0] !== node)) {
      result ??= blocks.slice(0, index)
      for (const block of replaced) result.push(block)
    } else result?.push(node)
  }
  return result ?? blocks
}
