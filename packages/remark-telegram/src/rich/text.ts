import type {RichText} from '@grammyjs/types'
import type {PhrasingContent} from 'mdast'
import {plainText, printable} from 'mdast-chat'
import {dateOf} from '../dates.js'
import {STYLES} from '../inline.js'

/** Lowered inline nodes as rich text. With entity detection off, a name needs no guard. */
export function writeText(nodes: PhrasingContent[], outer: string[] = []): RichText {
  const parts: RichText[] = []
  for (const part of nodes.flatMap((node) => writeNode(node, outer))) {
    if (typeof part === 'string' && typeof parts.at(-1) === 'string') parts.push(`${parts.pop()}${part}`)
    else if (part !== '') parts.push(part)
  }
  return parts.length > 1 ? parts : (parts[0] ?? '')
}

/** No style stands inside itself, and a link holds only styles: so text is six levels deep at most. */
function writeNode(node: PhrasingContent, outer: string[]): RichText {
  const {type} = node
  if ('children' in node && type !== 'inlineMath') {
    const text = writeText(node.children, [...outer, type])
    if (text === '' || outer.includes(type)) return text
    if (node.type === 'link') return {type: 'url', text, url: new URL(node.url).href}
    return {type: STYLES[type as keyof typeof STYLES], text}
  }
  const text = printable(plainText(node))
  if (outer.includes('link') || text === '') return text
  if (node.type === 'inlineMath') return {type: 'mathematical_expression', expression: printable(node.value)}
  if (node.type === 'timestamp' && node.unix >= 1) return {...dateOf(node), text}
  return type === 'inlineCode' ? {type: 'code', text} : text
}
