import type {AlignType, Code} from 'mdast'
import {displayWidth, grid, isRightToLeft} from 'mdast-chat'
import {PHONE_WIDTH} from 'mdast-chat/internal'
import {type Cell, column, holdsOnly, isNumeric, type Table} from './table.js'
import {hasTotal, isBold} from './total.js'
import {countWide, drawnWidth, driftOf, evenOutWide} from './wide-glyphs.js'

/** Which cells may wrap. Wrapped text reads well only while the columns beside it keep to one line. */
export type Wrap = 'none' | 'one column' | 'any'

const GAP = 2
const LINES = '\n'
const WORDS = /(?<=[ \n])/
/** As a last resort, a header such as `total_volume` or `DistinctCount` may wrap too. */
const NAME_PARTS = /(?<=[ \n])|(?<=\p{L}{2}_)(?=\p{L})|(?<=\p{L}{5}\p{Ll})(?=\p{Lu}\p{Ll})/u
/** How many spaces a header may stand off its column. */
const HEADER_DRIFT = 2
const MAX_HEADER_LINES = 3
const MAX_ROW_LINES: Record<Wrap, number> = {none: 1, 'one column': 2, any: 8}

/** Whether a code block can show all that the cells mean: it has no links, mentions, spoilers or struck text. */
export function isPlain({header, rows}: Table): boolean {
  const plain = (cell: Cell) => holdsOnly(cell, ['text', 'strong', 'emphasis', 'inlineCode', 'break'])
  return header.every(plain) && rows.every((row) => row.every(plain))
}

/** Whether a grid would also read well. Hebrew and Arabic have no even widths in a code block, and run the other way. */
export function suitsGrid(table: Table): boolean {
  const runsBackwards = [table.header, ...table.rows]
    .flat()
    .some(({nodes}) => isRightToLeft({type: 'root', children: nodes}))
  return isPlain(table) && !hasHighlights(table) && !runsBackwards
}

/** Whether a style singles out some values, as it does the best score. A bold title, column or summing-up does not. */
function hasHighlights(table: Table): boolean {
  const {header, rows} = table
  const styled = (cell: Cell) => !holdsOnly(cell, ['text', 'inlineCode', 'break'])
  const sumsUp = hasTotal(table) || rows.at(-1)?.slice(0, 1).some(isBold)
  const body = (sumsUp ? rows.slice(0, -1) : rows).filter((row) => !row.every((cell) => !cell.text || styled(cell)))
  return header.some((_, index) => {
    const cells = column(body, index).filter(({text}) => text)
    return index > 0 && cells.some(styled) && !cells.every(styled)
  })
}

/** Aligned columns within `width`, if they fit. Headers wrap to make room, and cells as far as `wrap` allows. */
export function drawGrid(table: Table, width: number, wrap: Wrap): Code | undefined {
  const gaps = table.header.length - 1
  const within = (room: number, cells: Wrap, gap = GAP) => drawWithin(table, room - gap * gaps, cells)
  // Where no value has a space in it, one space is enough between columns, and `grid` then closes them up.
  const canClose =
    width >= PHONE_WIDTH && table.rows.every((row) => row.slice(1).every(({text}) => !text.includes(' ')))
  return (
    (width > PHONE_WIDTH ? within(PHONE_WIDTH, 'none') : undefined) ??
    within(width, 'none') ??
    (canClose ? within(PHONE_WIDTH, 'none', 1) : undefined) ??
    (wrap === 'none' ? undefined : within(width, wrap))
  )
}

/** Two grids, one under the other, that each have the first column and half of the others. */
export function drawHalves(table: Table, width: number): Code[] | undefined {
  const names = column(table.rows, 0).map(({text}) => text)
  if (table.header.length < 5 || new Set(names).size < names.length) return
  const middle = Math.ceil((table.header.length + 1) / 2)
  const [left, right] = [(index: number) => index < middle, (index: number) => index === 0 || index >= middle].map(
    (keep) => {
      const pick = <Item>(row: Item[]) => row.filter((_, index) => keep(index))
      return drawGrid({header: pick(table.header), rows: table.rows.map(pick), align: pick(table.align)}, width, 'none')
    }
  )
  return left && right && [left, right]
}

function drawWithin(table: Table, room: number, wrapCells: Wrap): Code | undefined {
  const {header, rows, align} = table
  const headerWords = wrapCells === 'any' ? NAME_PARTS : WORDS
  if (header.length > room) return
  const spans = header.map((_, index) => widest(column(rows, index), LINES))
  if (wrapCells === 'none' && spans.reduce((sum, span) => sum + span, 0) > room) return
  const longest = spans.indexOf(Math.max(...spans))
  const columns = header.map((head, index) => {
    const cells = column(rows, index)
    const wraps = wrapCells === 'any' || (wrapCells === 'one column' && index === longest && !isNumeric(cells))
    const span = spans[index] as number
    const least = Math.max(widest([head], headerWords), wraps ? widest(cells, WORDS) : span)
    return {least, width: Math.min(room, Math.max(widest([head], LINES), span))}
  })
  if (columns.reduce((sum, {least}) => sum + least, 0) > room) return
  for (let excess = columns.reduce((sum, one) => sum + one.width, 0) - room; excess > 0; excess--) {
    const loose = columns.filter((one) => one.width > one.least)
    // A header wraps once, and a cell in every row, so headers give way first.
    const headers = loose.filter((one) => one.width > (spans[columns.indexOf(one)] ?? 0))
    const givers = wrapCells === 'one column' && headers.length > 0 ? headers : loose
    givers.reduce((a, b) => (b.width > a.width ? b : a)).width--
  }

  const [head = [], ...body] = [header, ...rows].map((row) => {
    return toLines(
      row.map(({text}, index) => wrap(text, columns[index]?.width ?? room, row === header ? headerWords : WORDS))
    )
  })
  // A tall header over a row or two would be most of the grid.
  if (wrapCells !== 'any' && head.length > Math.max(2, rows.length)) return
  if (head.length > MAX_HEADER_LINES || body.some((row) => row.length > MAX_ROW_LINES[wrapCells])) return

  // Where a row takes several lines, a gap shows where the next one starts, unless a name on the left does.
  const hangs = wrapCells === 'one column' && longest > 0 && column(rows, 0).every(({text}) => /^.+$/.test(text))
  const spaced = !hangs && body.some((row) => row.length > 1)
  const total = hasTotal(table) ? body.pop() : undefined
  const lines = body.flatMap((row, index) => (spaced && index > 0 ? [[], ...row] : row))
  const sides = align.map(
    (side, index) => (side !== 'center' && side) || (isNumeric(column(rows, index)) ? 'right' : null)
  )
  const even = lineUp([...head, ...lines, ...(total ?? [])], head.length, sides, room, wrapCells === 'any')
  if (!even) return
  const code = grid(even, sides)
  const [first = '', dashes = '', ...rest] = code.value.split('\n')
  // No dash is as wide as a CJK glyph, so gaps in the rule would miss those between the columns.
  const drawn = [first, ...rest].reduce((most, line) => Math.max(most, drawnWidth(line)), 0)
  const rule = countWide(code.value) > 0 ? '─'.repeat(drawn) : dashes
  if (total) rest.splice(-total.length, 0, rule)
  const top = header.some(({text}) => text) ? [first, ...rest.slice(0, head.length - 1), rule] : []
  const value = [...top, ...rest.slice(head.length - 1)].join('\n')
  return {...code, value, data: {...code.data, headerLines: top.length}}
}

/** Lines that a phone draws in columns, CJK or not. Only a grid that was asked for may be ragged. */
function lineUp(
  lines: string[][],
  top: number,
  sides: AlignType[],
  room: number,
  asked: boolean
): string[][] | undefined {
  const hasRoom = (even: string[][]) =>
    sides.reduce(
      (sum, _, index) => sum + even.reduce((most, line) => Math.max(most, displayWidth(line[index] ?? '')), 1),
      0
    ) <= room
  const all = evenOutWide(lines, sides, () => true)
  if (hasRoom(all)) return all
  const body = evenOutWide(lines, sides, (line) => line >= top)
  if (hasRoom(body) && (asked || driftOf(body, sides) <= HEADER_DRIFT)) return body
  return asked ? evenOutWide(lines, sides, () => false) : undefined
}

/** The width of the longest line, or of the longest word. */
function widest(cells: Cell[], by: RegExp | string): number {
  let most = 1
  for (const {text} of cells) {
    for (const piece of text.split(by)) most = Math.max(most, displayWidth(piece.trimEnd()))
  }
  return most
}

function wrap(text: string, width: number, words: RegExp): string[] {
  return text.split('\n').flatMap((line) => {
    if (displayWidth(line) <= width) return line
    const lines: string[] = []
    for (const word of line.split(words).filter((piece) => piece !== ' ')) {
      const longer = `${lines.at(-1)}${word}`
      if (lines.length > 0 && displayWidth(longer.trimEnd()) <= width) lines[lines.length - 1] = longer
      else lines.push(word)
    }
    return lines.map((one) => one.trimEnd())
  })
}

function toLines(cells: string[][]): string[][] {
  const length = cells.reduce((most, lines) => Math.max(most, lines.length), 1)
  return Array.from({length}, (_, index) => cells.map((lines) => lines[index] ?? ''))
}
