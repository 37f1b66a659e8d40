import type {BlockContent, Nodes, Table, TableCell} from 'mdast'
import {type Inline, list, paragraph, strong} from '../builders.js'
import {grid} from '../grid.js'
import {plainText} from '../plain-text.js'
import {displayWidth} from '../width.js'

/** Labels longer than this together would outweigh the rows, so they are said once. */
const REPEATED_LABELS = 300

/** A table that no other plugin has laid out: a grid if it is narrow and loses nothing, else a line per row. */
export function lowerTable(table: Table, width: number): BlockContent[] {
  const [header = [], ...rows] = table.children.map((row) => row.children)
  if (!needsMarkup(table)) {
    const cells = [header, ...rows].map((row) => row.map((cell) => plainText(cell).replaceAll('\n', ' ')))
    const drawn = grid(cells, table.align ?? [])
    if (displayWidth(drawn.value.split('\n', 2)[1] ?? '') <= width) return [drawn]
  }
  if (rows.length === 0) return [paragraph(...record([], header))]
  if (header.reduce((size, cell) => size + labelSize(cell), 0) > REPEATED_LABELS) {
    const caption = header.map((cell) => ({
      ...cell,
      children: cell.children.length > 0 ? [strong(...cell.children)] : []
    }))
    return [paragraph(record([], caption)), list(rows.map((row) => [paragraph(record([], row))]))]
  }
  return [list(rows.map((row) => [paragraph(...record(header, row))]))]
}

function record(header: TableCell[], row: TableCell[]): Inline[] {
  return Array.from({length: Math.max(header.length, row.length)}).flatMap((_, column) => {
    const label = header[column]?.children ?? []
    const value = row[column]?.children ?? []
    return [
      column > 0 ? ' · ' : '',
      ...(label.length > 0 ? [strong(...label, ':'), ' '] : []),
      ...(value.length > 0 ? value : ['–'])
    ]
  })
}

/** A label's text and addresses, and the marks around it. */
function labelSize(node: Nodes): number {
  const own = node.type === 'tableCell' ? ' · : '.length : node.type === 'link' ? node.url.length : 0
  return 'children' in node
    ? node.children.reduce((size, child) => size + labelSize(child), own)
    : plainText(node).length
}

function needsMarkup(node: Nodes): boolean {
  return (
    'url' in node ||
    /^(?:spoiler|delete|timestamp|mention)$/.test(node.type) ||
    ('children' in node && node.children.some(needsMarkup))
  )
}
