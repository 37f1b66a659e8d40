import type {Code} from 'mdast'
import {displayWidth, grid} from 'mdast-chat'
import {PHONE_WIDTH} from 'mdast-chat/internal'
import {type Cell, column, holdsOnly, isNumeric, type Table} from './table.js'

const GAP = 2
const MAX_HEADER_LINES = 3
const MAX_ROW_LINES = 4

/** Whether a code block can show all that the cells mean: it has no links, mentions, spoilers or struck text. */
export function isPlain({header, rows}: Table): boolean {
  const plain = (cell: Cell) => holdsOnly(cell, ['text', 'strong', 'emphasis', 'inlineCode', 'break'])
  return header.every(plain) && rows.every((row) => row.every(plain))
}

/** Whether a style singles out some values, as it does the best score. A bold title, column or total does not. */
export function hasHighlights({header, rows}: Table): boolean {
  const styled = (cell: Cell) => !holdsOnly(cell, ['text', 'inlineCode', 'break'])
  const body = rows.slice(0, -1).filter((row) => !row.every((cell) => !cell.text || styled(cell)))
  return header.some((_, index) => {
    const cells = column(body, index).filter(({text}) => text)
    return index > 0 && cells.some(styled) && !cells.every(styled)
  })
}

/** Aligned columns within `width`, if they fit. Headers wrap to make room; cells wrap only with `wrapCells`. */
export function drawGrid(table: Table, width: number, wrapCells = false): Code | undefined {
  const narrow = width > PHONE_WIDTH ? drawWithin(table, PHONE_WIDTH, false) : undefined
  return narrow ?? drawWithin(table, width, false) ?? (wrapCells ? drawWithin(table, width, true) : undefined)
}

function drawWithin({header, rows, align}: Table, width: number, wrapCells: boolean): Code | undefined {
  const room = width - GAP * (header.length - 1)
  if (header.length > room) return
  const columns = header.map((head, index) => {
    const cells = column(rows, index)
    const least = Math.max(widest([head], ' '), widest(cells, wrapCells ? ' ' : '\n'))
    return {least, width: Math.min(room, widest([head, ...cells], '\n'))}
  })
  if (columns.reduce((sum, {least}) => sum + least, 0) > room) return
  for (let excess = columns.reduce((sum, one) => sum + one.width, 0) - room; excess > 0; excess--) {
    columns.filter((one) => one.width > one.least).reduce((a, b) => (b.width > a.width ? b : a)).width--
  }

  const [head = [], ...body] = [header, ...rows].map((row) => {
    return toLines(row.map(({text}, index) => wrap(text, columns[index]?.width ?? room)))
  })
  if (head.length > MAX_HEADER_LINES || body.some((row) => row.length > (wrapCells ? MAX_ROW_LINES : 1))) return

  // Where a row takes several lines, only a gap shows where the next one starts.
  const spaced = body.some((row) => row.length > 1)
  const lines = body.flatMap((row, index) => (spaced && index > 0 ? [[], ...row] : row))
  const sides = align.map(
    (side, index) => (side !== 'center' && side) || (isNumeric(column(rows, index)) ? 'right' : null)
  )
  const code = grid([...head, ...lines], sides)
  const [first = '', rule = '', ...rest] = code.value.split('\n')
  const top = header.some(({text}) => text) ? [first, ...rest.slice(0, head.length - 1), rule] : []
  const value = [...top, ...rest.slice(head.length - 1)].join('\n')
  return {...code, value, data: {...code.data, headerLines: top.length}}
}

/** The width of the longest line, or of the longest word. */
function widest(cells: Cell[], by: ' ' | '\n'): number {
  let most = 1
  for (const {text} of cells) {
    for (const piece of text.split(by === ' ' ? /[ \n]/ : by)) most = Math.max(most, displayWidth(piece))
  }
  return most
}

function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((line) => {
    if (displayWidth(line) <= width) return line
    const lines: string[] = []
    for (const word of line.split(' ').filter(Boolean)) {
      const longer = `${lines.at(-1)} ${word}`
      if (lines.length > 0 && displayWidth(longer) <= width) lines[lines.length - 1] = longer
      else lines.push(word)
    }
    return lines
  })
}

function toLines(cells: string[][]): string[][] {
  const length = cells.reduce((most, lines) => Math.max(most, lines.length), 1)
  return Array.from({length}, (_, index) => cells.map((lines) => lines[index] ?? ''))
}
