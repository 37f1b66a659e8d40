import {displayWidth} from 'mdast-chat'
import {PHONE_WIDTH, widest} from 'mdast-chat/internal'
import {GAP} from './factor.js'
import {BOLD, Unfaithful} from './joins.js'

/** A matrix, an array or cases. */
export interface Grid {
  rows: string[][]
  open: string
  close: string
  /** An array's columns, as in `rr|l`. Cases are set to the left, and a matrix to the right. */
  columns: string
}

/** Until a formula is laid out, a grid is one of Unicode's 32 noncharacters, which gives its number. */
export const GRID = /[\ufdd0-\ufdef]/g
const FIRST = 0xfdd0
export const MAX_GRIDS = 32
export const markFor = (number: number): string => String.fromCharCode(FIRST + number)
const gridAt = (mark: string, grids: Grid[]): Grid => grids[mark.charCodeAt(0) - FIRST] as Grid

/** The top, the side, the middle and the bottom of a tall bracket. */
const TALL: Record<string, string> = {
  '(': '⎛⎜⎜⎝',
  ')': '⎞⎟⎟⎠',
  '[': '⎡⎢⎢⎣',
  ']': '⎤⎥⎥⎦',
  '{': '⎧⎪⎨⎩',
  '}': '⎫⎪⎬⎭',
  '|': '││││',
  '‖': '║║║║'
}
const RAISED = /[²³¹⁰⁴-ⁿᵀᵃ-ᵛʰ-ʸˡ-ˣᶜᶠᶻ†′]+|\^(?:\([^()]*\)|[^\s(])/u
const LOWERED = /[₀-ₜᵢ-ᵥⱼ]+|_(?:\([^()]*\)|[\p{L}\p{N}]+)|[.,](?!\S)/u
const SCRIPT = new RegExp(`${RAISED.source}|${LOWERED.source}`, 'gu')
/** A grid with its scripts and the stop that ends its sentence. */
const PIECE = new RegExp(`(${GRID.source}(?:${SCRIPT.source})*)`, 'u')
const OUTSIDE_BRACKETS = String.raw`(?![^()]{0,80}\))`
const AFTER_SIGN = new RegExp(`(?<=(?:\\S |${GRID.source})[+−×·⊗-])(?= |${GRID.source})${OUTSIDE_BRACKETS}`)
/** Where a line may end, from the best place: between formulas, after a relation, after a sign, and within a product. */
const BREAKS = [new RegExp(`(?<=${GAP}|,(?= )${OUTSIDE_BRACKETS})`), /(?<=[=≈≡∼→⟶⇒⇔])(?![=>])/, AFTER_SIGN]
const PRODUCT = new RegExp(`${PIECE.source} ?(?=${GRID.source})`, 'gu')

const isCases = ({open, close}: Grid): boolean => open === '{' && !close

/** Each grid on the line, with commas between its entries and semicolons between its rows. */
export function inOneLine(text: string, grids: Grid[]): string {
  return text.replace(GRID, (mark) => {
    const grid = gridAt(mark, grids)
    const body = grid.rows.map((row) => row.join(', ')).join('; ')
    if (isCases(grid)) return `{ ${body.replace(/,(?=[,;])/g, '')} }`
    const isUnclear = (entry: string) => !entry || /[,;]/.test(entry.replace(/\([^()]*\)/g, ''))
    if (!grid.open || !grid.close || grid.columns.includes('|') || grid.rows.flat().some(isUnclear))
      throw new Unfaithful()
    return grid.open + body + grid.close
  })
}

/** A formula for a font of fixed width, with its grids as aligned rows. Nothing if it has no grid of several rows. */
export function inRows(text: string, grids: Grid[]): string | undefined {
  if (!text.match(GRID)?.some((mark) => gridAt(mark, grids).rows.length > 1)) return
  const fits = (line: string) => draw(line, grids).every((row) => displayWidth(row) <= PHONE_WIDTH)
  const wrap = (line: string, level: number): string[] => {
    if (fits(line)) return [line]
    const place = BREAKS[level]
    if (!place) return line.replace(PRODUCT, '$1 ·\n').split('\n')
    return fill(line.split(place), fits).flatMap((one) => wrap(one, level + 1))
  }
  const lines = text
    .replaceAll(BOLD, '')
    .split('\n')
    .flatMap((line) => wrap(line, 0))
    .filter((line) => line.trim())
  const blocks = lines.map((line) => draw(line, grids))
  return blocks
    .map((rows, at) => (rows.length > 1 && (blocks[at - 1]?.length ?? 0) > 1 ? '\n' : '') + rows.join('\n'))
    .join('\n')
}

/** The pieces of a line side by side, around their middle rows. A grid's exponent stands by its first row, and its index by its last. */
function draw(line: string, grids: Grid[]): string[] {
  const pieces = line.split(PIECE).map((piece) => piece.trim())
  const blocks = pieces.flatMap((piece, at) => {
    if (at % 2 === 0) return piece ? [[piece.replaceAll(GAP, '  ')]] : []
    const grid = gridAt(piece, grids)
    // Without a bracket, nothing would part the rows from what is beside them.
    if (!grid.open && !grid.close && pieces.some((other, index) => index !== at && /[^.,]/.test(other)))
      throw new Unfaithful()
    const rows = rowsOf(grid)
    for (const script of piece.match(SCRIPT) ?? []) rows[script.search(RAISED) === 0 ? 0 : rows.length - 1] += script
    return [rows]
  })
  const middle = (rows: string[]) => (rows.length - 1) >> 1
  const tallest = blocks.reduce((most, rows) => (rows.length > most.length ? rows : most), [])
  const widths = blocks.map(widest)
  return tallest.map((_, row) =>
    blocks
      .map((rows, at) => pad(rows[row - middle(tallest) + middle(rows)] ?? '', widths[at] ?? 0, 'l'))
      .join(' ')
      .trimEnd()
  )
}

function rowsOf(grid: Grid): string[] {
  const {rows, open, close} = grid
  const count = Math.max(...rows.map(({length}) => length))
  const columns = grid.columns.match(/\|?[lcr]/g) ?? []
  const widths = Array.from({length: count}, (_, at) => widest(rows.map((row) => row[at] ?? '')))
  const cell = (row: string[], at: number) =>
    (at === 0 ? '' : columns[at]?.startsWith('|') ? ' │ ' : '  ') +
    pad(row[at] ?? '', widths[at] ?? 0, columns[at]?.at(-1) ?? (isCases(grid) ? 'l' : 'r'))
  let lines = rows.map((row) => widths.map((_, at) => cell(row, at)).join(''))
  // A condition that has no room beside its value goes under it.
  if (
    isCases(grid) &&
    count === 2 &&
    widest(lines) + 2 > PHONE_WIDTH &&
    !rows.some(([, after]) => /^[=<>≤≥]/.test(after ?? ''))
  )
    lines = rows.flatMap(([value = '', condition]) => [
      ...fill(value.split(AFTER_SIGN), (line) => displayWidth(line) + 2 <= PHONE_WIDTH),
      ...(condition ? [`    ${condition}`] : [])
    ])
  const last = lines.length - 1
  const side = (bracket: string, at: number) =>
    last === 0 ? bracket : (TALL[bracket]?.[at === 0 ? 0 : at === last ? 3 : at === last >> 1 ? 2 : 1] ?? '')
  return lines.map((line, at) => `${side(open, at)}${open && ' '}${line}${close && ' '}${side(close, at)}`.trimEnd())
}

/** Parts joined into as few lines as fit. */
function fill(parts: string[], fits: (line: string) => boolean): string[] {
  const lines: string[] = []
  for (const part of parts) lines.push(lines.length > 0 && fits(lines.at(-1) + part) ? lines.pop() + part : part)
  return lines
}

function pad(text: string, width: number, side: string): string {
  const space = ' '.repeat(width - displayWidth(text))
  return side === 'l' ? text + space : space + text
}
