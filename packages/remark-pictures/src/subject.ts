import type {BlockContent, RootContent, Table} from 'mdast'
import {displayWidth, plainText, stripEscapes, type Traits} from 'mdast-chat'
import {isHardToRead} from './hard-maths.js'
import {canDraw, type Row, rowsOf, textOf} from './table/cells.js'
import {listLinks} from './table/links.js'

/** Something that is worth a picture. */
export type Subject =
  | {kind: 'table'; table: Table}
  | {
      kind: 'chart' | 'diagram' | 'formula'
      lang: string
      source: string
      /** What follows the language in a fence's opener. */
      info: string
      /** Its form in text. */
      text: string
    }

const FENCES = new Map<string, 'chart' | 'diagram'>([
  ['bar', 'chart'],
  ['spark', 'chart'],
  ['chart', 'chart'],
  ['flow', 'diagram'],
  ['mermaid', 'diagram']
])

/** What a block would be a picture of. Without the formatters, tables and fences are still as the parser left them. */
export function subjectOf(node: RootContent, target: Traits): Subject | undefined {
  if (node.type === 'table' || (node.type === 'drawing' && node.table)) {
    const table = node.type === 'table' ? node : (node.table as Table)
    if (target.tables || table.children.length < 2) return
    const rows = rowsOf(table)
    const texts = rows.map((row) => row.map(textOf))
    const fits = node.type === 'table' && gridWidth(texts) <= target.width
    return fits || isListOfLinks(rows) || !rows.flat(2).every(canDraw) ? undefined : {kind: 'table', table}
  }
  if (node.type === 'math') {
    // remark-math's node has no form in text.
    const form = (node.children as BlockContent[] | undefined)?.[0]
    const unicode = form?.type === 'paragraph' ? plainText(form) : undefined
    if (!isHardToRead(node.value, unicode)) return
    return {kind: 'formula', lang: 'math', source: node.value, info: '', text: unicode ?? node.value}
  }
  // A fence that was never closed may lack its last lines, and a picture would hide that.
  if (node.type !== 'drawing' && (node.type !== 'code' || node.data?.unclosed || node.data?.drawn)) return
  const lang = node.lang?.toLowerCase() ?? ''
  const kind = FENCES.get(lang)
  return kind && {kind, lang, source: node.value, info: node.meta?.trim() ?? '', text: stripEscapes(plainText(node))}
}

export function headerOf(subject: Subject): string | undefined {
  return subject.kind === 'table' ? rowsOf(subject.table)[0]?.map(textOf).join('|') : undefined
}

/** Links are listed below a picture, each with the name of its row. With two columns, that would say it all again. */
function isListOfLinks([header = [], ...rows]: Row[]): boolean {
  return header.length < 3 && listLinks(rows).length > 0
}

function gridWidth(rows: string[][]): number {
  const widths = rows[0]?.map((_, at) => rows.reduce((most, row) => Math.max(most, displayWidth(row[at] ?? '')), 0))
  return widths?.reduce((sum, width) => sum + width + 2, -2) ?? 0
}
