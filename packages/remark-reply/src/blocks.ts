import type {Blockquote, ListItem, Root, RootContent} from 'mdast'

type Container = Root | Blockquote | ListItem

const RESULT_KINDS = new Set(['web', 'news', 'image', 'local', 'video'])

/** Whether a block is a card of search results. */
export function isResults(node: RootContent): boolean {
  return node.type === 'embed' && RESULT_KINDS.has(node.kind ?? '')
}

/** Whether a block belongs to the answer, and is not a line about the turn's state. */
export function isAnswer(node: RootContent): boolean {
  return !(node.type === 'paragraph' && node.data?.notice)
}

/**
 * Call `replace` on each block in reading order, through lists and quotes but not into embeds or inline content.
 * The blocks that it returns, if any, take that block's place.
 */
export function mapBlocks(
  parent: Container,
  replace: (node: RootContent, previous: RootContent | undefined) => RootContent[] | undefined
): undefined {
  const container: {children: RootContent[]} = parent
  container.children = container.children.flatMap((node, index, siblings) => {
    if (node.type === 'blockquote') mapBlocks(node, replace)
    else if (node.type === 'list') for (const item of node.children) mapBlocks(item, replace)
    return replace(node, siblings[index - 1]) ?? node
  })
}
