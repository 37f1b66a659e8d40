import {type Cell, column, EMPTY, holdsOnly, type Table} from './table.js'

const isDash = (cell: Cell) => /^[-–—]$/.test(cell.text) && holdsOnly(cell, ['text'])
const isSign = (cell: Cell) => /^[^\p{L}\p{N}]+$/u.test(cell.text) && !isDash(cell)

/** Empty the values that are a lone dash. In line with ticks or other signs, a dash means "no" or "minus", and stays. */
export function withoutDashes(table: Table): Table {
  const hasSigns = table.header.map((_, index) => column(table.rows, index).some(isSign))
  const rows = table.rows.map((row) =>
    row.some(isSign) ? row : row.map((cell, index) => (index > 0 && !hasSigns[index] && isDash(cell) ? EMPTY : cell))
  )
  return {...table, rows}
}
