import type {AlignType, Nodes, PhrasingContent, Table as TableNode} from 'mdast'
import {displayWidth, plainText} from 'mdast-chat'

export interface Cell {
  nodes: PhrasingContent[]
  /** Empty only when the cell shows nothing. */
  text: string
}

/** A table with no blank row or column, and a header cell for every column. A row may end early. */
export interface Table {
  header: Cell[]
  rows: Cell[][]
  align: AlignType[]
}

export const EMPTY: Cell = {nodes: [], text: ''}
/** Stands between values on a line. */
export const DOT = ' · '

/** What is left of a phone's line beside a bullet. */
export const ITEM_LINE = 33

/** A tick or an emoji. */
export const MARK = /^[\p{Extended_Pictographic}✓✗✕✘○◯●◎△×]\ufe0f?$/u

const AMOUNT = String.raw`[-+−±~≈<>≤≥(]{0,2} ?\p{Sc}?[-−]?\.?\d+(?:[.,:/ ]\d+)*(?: ?[\p{L}\p{Sc}%°★×/²³]{1,5})?\)?`
const NUMBER = new RegExp(`^${AMOUNT}(?: ?[-–~～] ?${AMOUNT})?$|^\\d{4}-\\d\\d-\\d\\d(?:[ T][\\d:]{5,8})?$`, 'u')
const NO_VALUE = /^(?:[-–—?…]*|\.{3}|n\/a|null)$/i

export function readTable(node: TableNode): Table {
  const [header = [], ...body] = node.children.map((row) => row.children.map((cell) => readCell(cell.children)))
  const rows = body.filter((row) => row.some((cell) => cell.text))
  const used = new Set<number>()
  for (const row of [header, ...rows]) {
    for (const [column, cell] of row.entries()) if (cell.text) used.add(column)
  }
  const columns = [...used].sort((a, b) => a - b)
  return {
    header: columns.map((column) => header[column] ?? EMPTY),
    rows: rows.map((row) => row.filter((_, column) => used.has(column))),
    align: columns.map((column) => node.align?.[column] ?? null)
  }
}

/** The inline nodes of each cell, without the header if it is blank. */
export function cellsOf({header, rows}: Table): PhrasingContent[][][] {
  return (header.some(({text}) => text) ? [header, ...rows] : rows).map((row) => row.map(({nodes}) => nodes))
}

function readCell(children: PhrasingContent[]): Cell {
  // A cell has no other way to break a line, and plain remark leaves the tag as HTML.
  const all = children.map(
    (node): PhrasingContent => (node.type === 'html' && /^<br ?\/?>$/i.test(node.value) ? {type: 'break'} : node)
  )
  const shows = (node: PhrasingContent) => node.type !== 'break' && (node.type !== 'text' || node.value.trim() !== '')
  const nodes = all.slice(Math.max(all.findIndex(shows), 0), all.findLastIndex(shows) + 1)
  nodes.forEach((node, index) => {
    if (node.type !== 'text') return
    if (nodes[index - 1]?.type === 'break') node.value = node.value.trimStart()
    if (nodes[index + 1]?.type === 'break') node.value = node.value.trimEnd()
  })
  const text = nodes.map(plainText).join('').replaceAll('\t', ' ').trim()
  // An image without alt text still fills its cell.
  return {nodes, text: text || (nodes.length > 0 ? '…' : '')}
}

export function column(rows: Cell[][], index: number): Cell[] {
  return rows.map((row) => row[index] ?? EMPTY)
}

export function hasValue({text}: Cell): boolean {
  return !NO_VALUE.test(text)
}

/** Whether cells hold amounts, times or dates, gaps aside. */
export function isNumeric(cells: Cell[]): boolean {
  const values = cells.filter(hasValue)
  const numbers = values.filter(({text}) => text.length <= 32 && NUMBER.test(text))
  return numbers.length > 0 && numbers.length >= values.length * 0.75
}

export function isFigureOrMark(cell: Cell): boolean {
  return MARK.test(cell.text) || /^[OX]$/.test(cell.text) || isNumeric([cell])
}

export function hasBold(cell: Cell): boolean {
  const bold = (node: Nodes): boolean => node.type === 'strong' || ('children' in node && node.children.some(bold))
  return cell.nodes.some(bold)
}

/** Whether every node in a cell, at any depth, is of one of the given types. */
export function holdsOnly(cell: Cell, types: readonly Nodes['type'][]): boolean {
  const allowed = (node: Nodes): boolean =>
    (types.includes(node.type) || node.type === 'inlineMath') && (!('children' in node) || node.children.every(allowed))
  return cell.nodes.every(allowed)
}

/** Whether text takes one line of at most `width` columns. */
export function fits(text: string, width: number): boolean {
  return !text.includes('\n') && displayWidth(text) <= width
}

/** The same table with its rows as columns. */
export function turned({header, rows}: Table): Table {
  const [first = [], ...rest] = header.map((cell, index) => [cell, ...column(rows, index)])
  return {header: first, rows: rest, align: first.map(() => null)}
}
