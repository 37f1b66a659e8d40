import type {Nodes} from 'mdast'
import {plainText} from './plain-text.js'

/** Whether a block introduces the next one: a heading, a caption, a bold line, or text that ends in a colon. */
export function isLabel(node: Nodes): boolean {
  if (node.type === 'heading') return true
  if (node.type === 'list') return node.data?.introduces === true
  if (node.type === 'subtext') return node.caption === true
  if (node.type !== 'paragraph') return false
  if (node.data?.introduces) return true
  const last = node.children.at(-1)
  if (!last) return false
  // An emoji may come before the bold text.
  const [first] = node.children
  const opensPlainly =
    first === last || (node.children.length === 2 && first?.type === 'text' && !/[\p{L}\p{N}]/u.test(first.value))
  if (last.type === 'strong' && opensPlainly) return true
  return /[:：]/.test(plainText(last).trimEnd().slice(-1))
}

/** Whether a block opens a section: a heading, or a line that is all bold but for a last colon. */
export function isTitle(node: Nodes): boolean {
  if (node.type !== 'paragraph') return node.type === 'heading'
  const [first, second, third] = node.children
  return first?.type === 'strong' && !third && (!second || (second.type === 'text' && /^[:：]$/.test(second.value)))
}
