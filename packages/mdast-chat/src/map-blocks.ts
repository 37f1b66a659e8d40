import type {Parent, RootContent} from 'mdast'

const CONTAINERS = new Set(['blockquote', 'list', 'listItem', 'footnoteDefinition', 'excerpt'])

export interface Spot {
  siblings: RootContent[]
  index: number
  /** In a list, a quote or a card. */
  nested: boolean
}

/**
 * The blocks, each replaced by what `replace` returns for it. If that is nothing, the blocks inside it are next.
 * A card is some plugin's finished layout, so it is entered only with `cards`. The input is not changed.
 */
export function mapBlocks(
  blocks: RootContent[],
  replace: (node: RootContent, spot: Spot) => RootContent[] | undefined,
  {cards = false, nested = false} = {}
): RootContent[] {
  const result: RootContent[] = []
  for (let index = 0; index < blocks.length; index++) {
    const node = blocks[index] as RootContent
    const replaced = replace(node, {siblings: blocks, index, nested})
    if (replaced) for (const block of replaced) result.push(block)
    else if (CONTAINERS.has(node.type) || (cards && (node.type === 'embed' || node.type === 'embedField'))) {
      const inner = (node as Parent).children
      const children = mapBlocks(inner, replace, {cards, nested: nested || node.type !== 'excerpt'})
      const isSame = children.length === inner.length && children.every((child, at) => child === inner[at])
      result.push(isSame ? node : ({...node, children} as RootContent))
    } else result.push(node)
  }
  return result
}
