import type {TableBlock} from '@slack/types'
import type {Say} from 'chat-sentences'
import type {AlignType, Table, TableCell, TableRow} from 'mdast'
import {plainText, readAmount} from 'mdast-chat'
import {writeInline} from './inline.js'
import {LIMITS} from './limits.js'
import {textSize} from './text-size.js'

declare module 'mdast' {
  interface TableData {
    /** The size of the largest row under the header. */
    largestRow?: number
  }
}

type Cell = TableBlock['rows'][number][number]

/** How much of a message's text one character in a table stands for. */
const WEIGHT = LIMITS.text / LIMITS.tableText

const GAP = /^(?:\p{P}{0,3}|n\/a)$/iu
/** Anything longer makes a phrase that starts with a number. */
const UNIT = /^\S{0,8}$/

// A table that is split keeps its rows, so each is written once.
const written = new WeakMap<TableRow, {cells: Cell[]; size: number}>()

/**
 * The table with rows of one length, if it has a body and each row fits a message beside the header. A long table
 * repeats its header in each message, so the header may take only half of one.
 */
export function asNativeTable(table: Table, max: number, say: Say): Table | undefined {
  const columns = table.children.reduce((most, row) => Math.max(most, row.children.length), 0)
  if (columns > LIMITS.tableColumns || !/\S/.test(plainText(table))) return undefined
  const [header, ...body] = table.children.map((row) => {
    const children = [...row.children]
    while (children.length < columns) children.push({type: 'tableCell', children: []})
    return {...row, children}
  })
  if (!header || body.length === 0) return undefined

  const bold = header.children.map(
    (cell): TableCell => ({...cell, children: [{type: 'strong', children: cell.children}]})
  )
  const largestRow = body.reduce((most, row) => Math.max(most, writeRow(row, say).size), 0)
  // Chosen for the whole table, so that its parts agree if it is split.
  const align = bold.map((_, column) => table.align?.[column] ?? sideOf(body, column))
  const start: Table = {...table, align, children: [{...header, children: bold}], data: {largestRow}}
  const whole = {...start, children: start.children.concat(body)}
  const canRepeat = tableSize({...start, data: {}}, max, say) <= max / 2 && tableSize(start, max, say) <= max
  return canRepeat || tableSize(whole, max, say) <= max ? whole : undefined
}

/** A column of amounts is aligned right, so that their digits line up. */
function sideOf(body: TableRow[], column: number): AlignType {
  const values = body
    .map(({children}) => plainText(children[column] as TableCell).trim())
    .filter((text) => !GAP.test(text))
  const isFigure = (text: string) => UNIT.test(readAmount(text)?.unit ?? ' ')
  return values.length > 0 && values.every(isFigure) ? 'right' : 'left'
}

/** A table's size in a message of `max`. A header counts with a row, so that it never ends a message alone. */
export function tableSize({children, data}: Table, max: number, say: Say): number {
  const missing = children.length === 1 ? (data?.largestRow ?? 0) : 0
  const text = children.reduce((sum, row) => sum + writeRow(row, say).size, missing)
  return children.length > LIMITS.tableRows ? Math.max(max + 1, text * WEIGHT) : text * WEIGHT
}

export function writeTable({children, align}: Table, say: Say): TableBlock {
  const rows = children.map((row) => writeRow(row, say).cells)
  // Unwrapped, a long cell is cut off.
  const settings = (rows[0] ?? []).map((_, column) => ({align: align?.[column] ?? 'left', is_wrapped: true}))
  return {type: 'table', rows, column_settings: settings}
}

function writeRow(row: TableRow, say: Say): {cells: Cell[]; size: number} {
  let result = written.get(row)
  if (!result) {
    const cells = row.children.map((cell) => writeCell(cell, say))
    result = {cells, size: textSize(cells)}
    written.set(row, result)
  }
  return result
}

function writeCell({children}: TableCell, say: Say): Cell {
  const elements = writeInline(children, say)
  const [first, second] = elements
  // An empty cell fails the whole message.
  if (!first) return {type: 'raw_text', text: ' '}
  if (first.type === 'text' && !first.style && !second) return {type: 'raw_text', text: first.text}
  return {type: 'rich_text', elements: [{type: 'rich_text_section', elements}]}
}
