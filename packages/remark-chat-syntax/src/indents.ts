import type {Paragraph} from 'mdast'
import {indentOf} from './source/scan.js'

const DEEPEST = 4
/** `A.`, `ii)`, `(3)`, `1.2`, `①`, a dash or an arrow. */
const MARKER = /^\s*(?:\(?(?:\p{L}|[ivx]{2,4}|\d{1,2})[.)] |\d+\.\d+\.? |[①-⑳]|[–—→⇒✓○] )/u

/**
 * Markdown keeps em spaces and ideographic ones, but a paragraph is sent trimmed. So take its first line's off the
 * others too, or the rows of a matrix would not line up.
 */
export function dedentWide(node: Paragraph): undefined {
  const [first] = node.children
  const margin = first?.type === 'text' && /^[\u2002\u2003\u3000]+/.exec(first.value)?.[0]
  if (!margin) return
  for (const child of node.children)
    if (child.type === 'text') child.value = child.value.replaceAll(`\n${margin}`, '\n')
  for (const [index, child] of node.children.entries()) {
    const opensLine = index === 0 || node.children[index - 1]?.type === 'break'
    if (opensLine && child.type === 'text' && child.value.startsWith(margin))
      child.value = child.value.slice(margin.length)
  }
}

/**
 * Markdown drops the indentation inside a paragraph, and sub-options then read as equals. So where its lines stand
 * at several depths, note each one's. One depth under a first line is only a hanging indent, unless its lines are marked
 * as the points of an outline.
 */
export function noteIndents(node: Paragraph, written: string): undefined {
  if (!written.includes('\n ') && !written.includes('\n\t')) return
  const margin = (node.position?.start.column ?? 1) - 1
  // A space more or less is a slip.
  const lines = written.split('\n').slice(1)
  const widths = lines.map((line) => Math.max(indentOf(line) - margin, 0) >> 1)
  if (new Set(widths).size < 2 && !(widths[0] && lines.every((line) => MARKER.test(line)))) return
  const levels = [...new Set([0, ...widths])].sort((a, b) => a - b).slice(0, DEEPEST + 1)
  node.data = {...node.data, indents: [0, ...widths.map((width) => levels.findLastIndex((level) => level <= width))]}
}
