import type {Nodes} from 'mdast'
import {plainText} from 'mdast-chat'
import type {Cell, Table} from './table.js'

export function toCsv({header, rows}: Table): string {
  const all = header.some(({text}) => text) ? [header, ...rows] : rows
  return all.map((row) => `${row.map(field).join(',')}\n`).join('')
}

function field({nodes}: Cell): string {
  const text = nodes.map(withTargets).join('').trim()
  // A spreadsheet would run these as formulas.
  const safe = /^[=@+-]/.test(text) && !/^[+-][\d\s.,%\p{Sc}]*$/u.test(text) ? `'${text}` : text
  return /[",\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe
}

function withTargets(node: Nodes): string {
  const text = 'children' in node ? node.children.map(withTargets).join('') : plainText(node)
  if (node.type === 'delete') return `~~${text}~~`
  if ((node.type !== 'link' && node.type !== 'image') || node.url === text) return text
  return text ? `${text} (${node.url})` : node.url
}
