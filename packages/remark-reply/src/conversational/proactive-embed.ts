import type {BlockContent, Root, RootContent} from 'mdast'
import {embed, joinLines, plainText} from 'mdast-chat'
import {lineText} from 'mdast-chat/internal'
import {isAnswer} from '../blocks.js'
import {toLines} from '../lines.js'
import {proactiveTitle} from '../proactive-title.js'

const AMBER = 0xf59e0b
const CARD_BLOCKS = new Set([
  'paragraph',
  'heading',
  'list',
  'blockquote',
  'code',
  'subtext',
  'thematicBreak',
  'drawing',
  'math',
  'excerpt'
])

/** Put a proactive message in an amber card. Cards, files and notices of its own, and all after them, follow it. */
export function wrapProactive(tree: Root, now: Date | undefined): undefined {
  const start = tree.children.findIndex(isAnswer)
  if (start < 0) return
  const end = tree.children.findIndex((node, index) => index >= start && !fitsCard(node))
  const blocks = tree.children.slice(start, end < 0 ? undefined : end).filter(fitsCard)
  if (blocks.length === 0) return

  const card = embed({kind: 'proactive', color: AMBER, timestamp: now?.toISOString()}, blocks)
  tree.children.splice(start, blocks.length, card)

  // A title and a footer are plain text, so one that holds a link or a mention stays in the body.
  const [first] = blocks
  const title = proactiveTitle(first)
  if (first?.type === 'paragraph' && title?.every(isPlain)) {
    card.title = lineText(title).trim()
    first.children = joinLines(toLines(first.children).slice(1))
    if (first.children.length === 0) blocks.shift()
  }
  const last = blocks.at(-1)
  if (last?.type === 'subtext' && end < 0 && last.children.every(isPlain)) {
    card.footer = plainText(last)
    blocks.pop()
  }
}

function fitsCard(node: RootContent): node is BlockContent {
  return CARD_BLOCKS.has(node.type) && isAnswer(node)
}

function isPlain(node: RootContent): boolean {
  return node.type === 'text' || (node.type === 'strong' && node.children.every(isPlain))
}
