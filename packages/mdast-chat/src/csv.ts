import type {Nodes, PhrasingContent} from 'mdast'
import {plainText} from './plain-text.js'

/** Rows of cells as CSV, with each link's address after its text. */
export function toCsv(rows: PhrasingContent[][][]): string {
  return rows.map((row) => `${row.map(field).join(',')}\n`).join('')
}

function field(nodes: PhrasingContent[]): string {
  const text = nodes.map(withTargets).join('').trim()
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

function withTargets(node: Nodes): string {
  const text = 'children' in node ? node.children.map(withTargets).join('') : plainText(node)
  if (node.type === 'delete') return `~~${text}~~`
  if ((node.type !== 'link' && node.type !== 'image') || node.url === text) return text
  return text ? `${text} (${node.url})` : node.url
}
