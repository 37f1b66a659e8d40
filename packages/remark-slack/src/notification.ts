import type {Nodes, RootContent} from 'mdast'
import {plainText, printable} from 'mdast-chat'
import {withEmoji} from './emoji.js'
import {LIMITS} from './limits.js'
import {escapeText} from './small-print.js'

/** A message's `text`: its words, for a notification or a screen reader. */
export function notification(children: RootContent[]): string {
  const root = toRead({type: 'root', children})
  const plain = plainText(root)
  const text = escapeText(printable(plain.includes(':') ? plainText(withEmoji(root)) : plain).trim())
  if (text.length <= LIMITS.text) return text
  return `${text.slice(0, LIMITS.text - 1).replace(/&\w{0,3}$|[\ud800-\udbff]$/, '')}…`
}

function toRead(node: Nodes): Nodes {
  if (!('children' in node)) return node
  const children = node.children.map(toRead)
  if (node.type !== 'tableRow') return {...node, children} as Nodes
  return {
    ...node,
    children: children.flatMap((cell, at) => (at > 0 ? [{type: 'text', value: '|'}, cell] : cell))
  } as Nodes
}
