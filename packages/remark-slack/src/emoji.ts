import {nameToEmoji} from 'gemoji'
import type {Nodes} from 'mdast'

/** One or more shortcodes that are no part of a word, a time, a path or an address. */
const SHORTCODES = /(?<![\w:/\\=@-])(?::[a-z\d_+-]{1,60}:)+(?![\w:/\\=@])/g

export interface Emoji {
  name: string
  character: string
  /** Its code points, as Slack writes them. */
  unicode: string
}

const known = new Map<string, Emoji>()

function emojiNamed(name: string): Emoji | undefined {
  if (!known.has(name) && Object.hasOwn(nameToEmoji, name)) {
    const character = nameToEmoji[name] as string
    const points = Array.from(character, (one) => one.codePointAt(0)?.toString(16).padStart(4, '0'))
    known.set(name, {name, character, unicode: points.join('-')})
  }
  return known.get(name)
}

/** Text, and the shortcodes in it that certainly name an emoji. */
export function splitEmoji(text: string): (string | Emoji)[] {
  if (text && !text.includes(':')) return [text]
  const parts: (string | Emoji)[] = []
  let end = 0
  for (const {0: codes, index} of text.matchAll(SHORTCODES)) {
    const one = emojiNamed(codes.slice(1, -1))
    const found = one ? [one] : codes.slice(1, -1).split('::').map(emojiNamed)
    if (found.includes(undefined)) continue
    parts.push(text.slice(end, index))
    for (const emoji of found) parts.push(emoji as Emoji)
    end = index + codes.length
  }
  return [...parts, text.slice(end)].filter(Boolean)
}

/** For plain text, which holds no elements. */
export function drawEmoji(text: string): string {
  return splitEmoji(text)
    .map((part) => (typeof part === 'string' ? part : part.character))
    .join('')
}

/** A copy of a node with its emoji drawn. Code and links stay as written. */
export function withEmoji<Node extends Nodes>(node: Node): Node {
  if (node.type === 'text') return {...node, value: drawEmoji(node.value)}
  return 'children' in node && node.type !== 'link' ? {...node, children: node.children.map(withEmoji)} : node
}
