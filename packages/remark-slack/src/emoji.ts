import {nameToEmoji} from 'gemoji'
import type {Nodes} from 'mdast'

/** One or more shortcodes that are no part of a word, a time, a path or an address. */
const SHORTCODES = /(?<![\w:/\\=@-]):([a-z\d_+-]{1,60}(?:::[a-z\d_+-]{1,60})*):(?![\w:/\\=@])/

export interface Emoji {
  name: string
  character: string
  /** Its code points, as Slack writes them. */
  unicode: string
}

const known = new Map<string, Emoji>()

function emojiNamed(name: string): Emoji | undefined {
  let emoji = known.get(name)
  if (!emoji && Object.hasOwn(nameToEmoji, name)) {
    const character = nameToEmoji[name] as string
    const points = Array.from(character, (one) => one.codePointAt(0)?.toString(16).padStart(4, '0'))
    emoji = {name, character, unicode: points.join('-')}
    known.set(name, emoji)
  }
  return emoji
}

/** Text, and the shortcodes in it that certainly name an emoji. */
export function splitEmoji(text: string): (string | Emoji)[] {
  const pieces = text.includes(':') ? text.split(SHORTCODES) : [text]
  const parts: (string | Emoji)[] = []
  let plain = pieces[0] as string
  for (let at = 1; at < pieces.length; at += 2) {
    const names = pieces[at] as string
    const found = names.includes(':') ? names.split('::').map(emojiNamed) : [emojiNamed(names)]
    if (found.includes(undefined)) plain += `:${names}:`
    else {
      if (plain) parts.push(plain)
      for (const emoji of found) parts.push(emoji as Emoji)
      plain = ''
    }
    plain += pieces[at + 1]
  }
  if (plain) parts.push(plain)
  return parts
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
