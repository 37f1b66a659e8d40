import {pack, type Slot, type Tie} from './spread.js'

/** What one thing takes of a row. */
export interface Cell {
  slot: Slot
  /** Its room to the left and to the right of its slot. */
  left: number
  right: number
  height: number
  /** Half the width of the lines that run into it and out of it. A cell that has this may move to a second tier. */
  stem?: number
  isLowered?: boolean
}

export interface Row {
  cells: Cell[]
  top: number
  bottom: number
}

const TIER_GAP = 20

const isStaggered = ({cells}: Row): boolean => cells.some(({isLowered}) => isLowered)
const tierHeight = ({cells}: Row, lowered: boolean): number =>
  Math.max(0, ...cells.map(({height, isLowered = false}) => (isLowered === lowered ? height : 0)))

export const heightOf = (row: Row): number =>
  tierHeight(row, false) + (isStaggered(row) ? TIER_GAP + tierHeight(row, true) : 0)

export const middleOf = (row: Row, {isLowered}: Cell): number =>
  isLowered ? row.bottom - tierHeight(row, true) / 2 : row.top + tierHeight(row, false) / 2

/** The gaps that keep the cells of each row apart, and between two sides. */
export function gapsOf(rows: Row[]): Tie[] {
  const side = (order: number): Cell => ({slot: {order, x: 0}, left: 0, right: 0, height: 0})
  const [start, end] = [side(-Number.MAX_VALUE), side(Number.MAX_VALUE)]
  return rows.flatMap((row) => {
    const cells = [start, ...row.cells.sort((a, b) => a.slot.order - b.slot.order), end]
    return (isStaggered(row) ? [false, true] : [false]).flatMap((tier) => {
      const room = (cell: Cell, to: 'left' | 'right') =>
        (cell.isLowered ?? false) === tier ? cell[to] : (cell.stem ?? cell[to])
      return cells.slice(1).map((cell, index): Tie => {
        const before = cells[index] as Cell
        return [before.slot, cell.slot, room(before, 'right') + room(cell, 'left')]
      })
    })
  })
}

/** Lay the widest rows like bricks, every other cell on a second tier, until all fit in `width`. */
export function stagger(rows: Row[], width: number): void {
  const fits = () => pack(gapsOf(rows)) <= width
  const lower = ({cells}: Row, isOn: boolean) => {
    for (const [index, cell] of cells.filter(({stem}) => stem).entries()) cell.isLowered = isOn && index % 2 === 1
  }
  if (fits()) return
  for (const row of rows) lower(row, true)
  if (!fits()) return
  const widthOf = ({cells}: Row) => cells.reduce((sum, {left, right}) => sum + left + right, 0)
  for (const row of rows.filter(isStaggered).sort((a, b) => widthOf(a) - widthOf(b))) {
    lower(row, false)
    lower(row, !fits())
  }
}
