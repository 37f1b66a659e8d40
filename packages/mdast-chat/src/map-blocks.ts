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
  return blocks.flatMap((node, index) => {
    const replaced = replace(node, {siblings: blocks, index, nested})
    if (replaced || !(CONTAINERS.has(node.type) || (cards && node.type.startsWith('embed')))) return replaced ?? node
    const inner = (node as Parent).children
    const children = mapBlocks(inner, replace, {cards, nested: nested || node.type !== 'excerpt'})
    const isSame = children.length === inner.length && children.every((child, at) => child === inner[at])
    return isSame ? node : ({...node, children} as RootContent)
  })
}
