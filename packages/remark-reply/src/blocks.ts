import type {RootContent} from 'mdast'
import {flatMap} from 'mdast-chat'
import {isNotice} from 'mdast-chat/internal'

const RESULT_KINDS = new Set(['web', 'news', 'image', 'local', 'video'])

/** Whether a block is a card of search results. */
export function isResults(node: RootContent): boolean {
  return node.type === 'embed' && RESULT_KINDS.has(node.kind ?? '')
}

/** Whether a block belongs to the answer, and is not a line about the turn's state. */
export function isAnswer(node: RootContent): boolean {
  return !isNotice(node)
}

/** The blocks that a reader will see, with those of an excerpt or a formula in its place. */
export function shownBlocks(nodes: RootContent[]): RootContent[] {
  return flatMap(nodes, (node) =>
    node.type === 'excerpt' || (node.type === 'math' && node.children) ? shownBlocks(node.children) : node
  )
}
