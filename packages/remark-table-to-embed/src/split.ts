import type {RootContent} from 'mdast'
import {plainText} from 'mdast-chat'

/** These take no message of their own after a card. */
const RIDES_ALONG = /^(?:embed|subtext|attachment|definition|thematicBreak)$/
/** A line this short between two cards opens the second. */
const SHORT_LINE = 200

/** Whether a table's card would cost a message: a card ends its message, so the text after it starts another. */
export function isSplitByCard(all: RootContent[]): boolean {
  // A card's picture would end the message too.
  const blocks = all.flatMap((node): RootContent[] => (node.type === 'drawing' ? node.children : [node]))
  const first = blocks.findIndex((node) => node.type === 'embed' && node.kind === 'table')
  let run: RootContent[] = []
  for (const node of first < 0 ? [] : blocks.slice(first)) {
    if (node.type === 'embed') run = []
    if (RIDES_ALONG.test(node.type)) continue
    run.push(node)
    if (run.length > 2 || !/^(?:paragraph|heading)$/.test(node.type) || lengthOf(run) > SHORT_LINE) return true
  }
  return run.length > 0
}

export function lengthOf(blocks: RootContent[]): number {
  return blocks.reduce((sum, node) => sum + plainText(node).length, 0)
}
