import type {Say} from 'chat-sentences'
import type {Nodes, RootContent} from 'mdast'
import {plainText, printable} from 'mdast-chat'
import {withEmoji} from './emoji.js'
import {LIMITS} from './limits.js'
import {escapeText} from './small-print.js'

/** The `block_id` of a message's first block, if its blocks show a spoiler that its `text` leaves out. */
export const SPOILER_BLOCK = 'has-spoiler'

/** A spoiler in text that is sent unformatted. Its end may be in the next message. */
const WRITTEN_SPOILER = /(?<![\w)\]|])\|\|(?=[^\s|]).*?(?:\|\||$)/gs

/** A message's `text`: its words without its spoilers, for a notification or a screen reader. */
export function notification(children: RootContent[], say: Say): {text: string; hasSpoiler: boolean} {
  let hasSpoiler = false
  function hidden(text: string): string {
    hasSpoiler = true
    return text
  }

  function toRead(node: Nodes): Nodes {
    if (node.type === 'spoiler') return {type: 'text', value: hidden(say('spoiler', {text: '…'}))}
    if (node.type === 'text' && node.value.includes('||'))
      return {type: 'text', value: node.value.replace(WRITTEN_SPOILER, () => hidden('||…||'))}
    if (!('children' in node)) return node
    const parts = node.children.map(toRead)
    const bar = {type: 'text', value: '|'}
    return {
      ...node,
      children: node.type === 'tableRow' ? parts.flatMap((cell) => [bar, cell]).slice(1) : parts
    } as Nodes
  }

  const root = toRead({type: 'root', children})
  const plain = plainText(root)
  return {text: cut(escapeText(printable(plain.includes(':') ? plainText(withEmoji(root)) : plain).trim())), hasSpoiler}
}

function cut(text: string): string {
  if (text.length <= LIMITS.text) return text
  return `${text.slice(0, LIMITS.text - 1).replace(/&\w{0,3}$|[\ud800-\udbff]$/, '')}…`
}
