import {nameToEmoji} from 'gemoji'
import type {Nodes} from 'mdast'

/** One or more shortcodes that are no part of a word, a time, a path or an address. */
const SHORTCODES = /(?<![\w:/\\=@-]):([a-z\d_+-]{1,60}(?:::[a-z\d_+-]{1,60})*):(?![\w:/\\=@])/g

/** Models write GitHub's names, and Slack lacks many of them. So each that is certain becomes its character. */
export function drawEmoji(text: string): string {
  if (!text.includes(':')) return text
  return text.replace(SHORTCODES, (written, joined: string) => {
    if (Object.hasOwn(nameToEmoji, joined)) return nameToEmoji[joined] as string
    const names = joined.split('::')
    const isKnown = names.every((name) => Object.hasOwn(nameToEmoji, name))
    return isKnown ? names.map((name) => nameToEmoji[name]).join('') : written
  })
}

/** A copy of a node with its emoji drawn. Code and links stay as written. */
export function withEmoji<Node extends Nodes>(node: Node): Node {
  if (node.type === 'text') return {...node, value: drawEmoji(node.value)}
  return 'children' in node && node.type !== 'link' ? {...node, children: node.children.map(withEmoji)} : node
}
