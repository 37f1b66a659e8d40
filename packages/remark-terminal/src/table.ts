import type {AlignType, PhrasingContent, Table} from 'mdast'
import {readAmount, withSteadyWidths} from 'mdast-chat'
import {drawInline} from './inline.js'
import type {Color} from './palette.js'
import {type Page, type Row, type Span, type Style, spaces, textOf, widthOf} from './row.js'
import {widestWord, wrap} from './wrap.js'

/** A cell's lines. */
type Cell = Row[]

/** A longer word, such as a path, may be cut to keep the grid. */
const LONGEST_WORD = 24
/** A column of text that is any narrower has a word on each row. */
const NARROWEST = 10
const HEADER: Style = {bold: true, color: 'softBlue'}
const NO_FIGURE = /^(?:[-–—?]|n\/a)?$/i
const MARKS: [RegExp, Color][] = [
  [/^[✓✔✅]/u, 'green'],
  [/^[✗✘✖❌]/u, 'red'],
  [/^⚠/u, 'amber']
]

/** A rounded grid. If its columns cannot stand side by side, each row is a record, with the headers down the left. */
export function drawTable(table: Table, {width, styled}: Page): Row[] {
  const count = table.children.reduce((most, row) => Math.max(most, row.children.length), 1)
  const columns = [...Array(count).keys()]
  const [header = [], ...body] = table.children.map((row, index) =>
    columns.map((column) => readCell(row.children[column]?.children ?? [], styled, index === 0 ? HEADER : {}))
  )

  const rows = [header, ...body]
  const widths = share(rows, width, LONGEST_WORD)
  if (widths) {
    const align = header.map((_, column) => alignOf(table.align?.[column], body, column))
    const [top = [], ...drawn] = rows.map((cells) => drawCells(cells, widths, align))
    // Once a cell takes two rows, only a line shows where its record ends.
    const isTall = drawn.some(({length}) => length > 1)
    return frame([top, ...(isTall || drawn.length === 0 ? drawn : [drawn.flat()])], widths)
  }

  const records = (body.length > 0 ? body : [[]]).map((cells) => header.map((name, at) => [name, cells[at] ?? []]))
  const pair = share(records.flat(), width, LONGEST_WORD) ?? (share(records.flat(), width, 2) as number[])
  return frame(
    records.map((record) => record.flatMap((cells) => drawCells(cells, pair, []))),
    pair
  )
}

function readCell(nodes: PhrasingContent[], styled: boolean, style: Style): Cell {
  const [first, second] = nodes
  // Most cells are one line of ASCII, in which there is nothing to split, to tone or to make harmless.
  if (first?.type === 'text' && !second && /^[ -~]+$/.test(first.value)) return [[{text: first.value, ...style}]]
  const lines = drawInline(nodes, styled, style)
  const color = MARKS.find(([mark]) => mark.test(lines[0]?.[0]?.text ?? ''))?.[1]
  for (const line of lines) {
    for (const span of line) {
      span.text = withSteadyWidths(span.text)
      if (color) span.color ??= color
    }
  }
  return lines
}

function alignOf(written: AlignType | undefined, body: Cell[][], column: number): AlignType {
  if (written) return written
  const texts = body.map((cells) => (cells[column] ?? []).map(textOf).join(' ')).filter((text) => !NO_FIGURE.test(text))
  // Past a unit, it is a phrase that starts with a number.
  return texts.length > 0 && texts.every((text) => /^\S{0,8}$/.test(readAmount(text)?.unit ?? ' ')) ? 'right' : 'left'
}

/** The columns' widths, or nothing if they do not fit with every word up to `longest` whole. The widest give way. */
function share(rows: Cell[][], width: number, longest: number): number[] | undefined {
  const columns = (rows[0] ?? []).map((_, column) => {
    const lines = rows.flatMap((cells) => cells[column] ?? [])
    const most = (measure: (line: Row) => number) => lines.reduce((max, line) => Math.max(max, measure(line)), 1)
    const wanted = most(widthOf)
    return {wanted, least: () => Math.min(Math.max(most(widestWord), NARROWEST), longest, wanted)}
  })
  const room = width - 3 * columns.length - 1
  const wanted = columns.map((column) => column.wanted)
  if (sum(wanted) <= room) return wanted

  const widths = columns.map(({least}) => least())
  if (sum(widths) > room) return
  for (let left = room - sum(widths); left > 0; left--) {
    const short = widths.map((given, column) => (given < (wanted[column] as number) ? given : Infinity))
    const column = short.indexOf(Math.min(...short))
    widths[column] = (widths[column] as number) + 1
  }
  return widths
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0)
const edge = (text: string): Span => ({text, color: 'grey'})

function drawCells(cells: Cell[], widths: number[], align: AlignType[]): Row[] {
  const wrapped = widths.map((width, column) => {
    const lines = cells[column] ?? []
    return lines.every((line) => widthOf(line) <= width) ? lines : lines.flatMap((line) => wrap(line, width, true))
  })
  const height = wrapped.reduce((most, {length}) => Math.max(most, length), 1)
  const rows: Row[] = []
  while (rows.length < height) {
    const row = [edge('│')]
    widths.forEach((width, column) => {
      const line = wrapped[column]?.[rows.length] ?? []
      const room = width - widthOf(line)
      const before = align[column] === 'right' ? room : align[column] === 'center' ? room >> 1 : 0
      row.push(spaces(before + 1), ...line, spaces(room - before + 1), edge('│'))
    })
    rows.push(row)
  }
  return rows
}

/** Groups of rows in a box, with a line between each two. */
function frame(groups: Row[][], widths: number[]): Row[] {
  const line = ([left, joint, right]: string): Row => [
    edge(left + widths.map((width) => '─'.repeat(width + 2)).join(joint) + right)
  ]
  return [...groups.flatMap((rows, index) => [line(index === 0 ? '╭┬╮' : '├┼┤'), ...rows]), line('╰┴╯')]
}
