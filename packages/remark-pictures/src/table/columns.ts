import {LEGIBLE} from '../legible.js'
import {TYPE, WIDTH} from '../look.js'

/** The width of a cell's longest word, and of all its text on one line. */
export interface Extent {
  word: number
  line: number
}

export const CELL_PADDING = 14
export const EDGE_PADDING = 7
export const ROW_PADDING = 13
const LINE_HEIGHT = TYPE * 1.3
const WIDTHS = [WIDTH, 880, 960, LEGIBLE.width]
/** Text up to this wide, such as `12 ms` or four Chinese characters, is not wrapped. */
export const SHORT = 140
/** A word that is wider, such as an address, may be broken. */
const LONG_WORD = 440
/** With more lines than this to a row, the cells are paragraphs, which read better as text. */
const MAX_LINES = 5

/** The width of each column's text, if any reads well: in the fewest pictures, and then the narrowest, whose type is largest. */
export function columnWidths(rows: Extent[][]): number[] | undefined {
  const columns = (rows[0] ?? []).map((_, index) => {
    const cells = rows.map((row) => row[index] ?? {word: 0, line: 0})
    const least = cells.map(({word, line}, row) =>
      Math.max(Math.min(word, LONG_WORD), Math.min(line, row > 0 || word < SHORT / 3 ? SHORT : 0))
    )
    const lines = cells.map(({line}) => line)
    return {least: Math.max(...least) + 1, most: Math.max(...lines) + 1, weight: (sum(lines) / lines.length) ** 0.7}
  })
  const layouts = WIDTHS.flatMap((width) => {
    const room = width - 2 * EDGE_PADDING - 2 * CELL_PADDING * columns.length
    if (sum(columns.map(({least}) => least)) > room) return []
    const widths = share(room, columns)
    const heights = rows.map((row) => Math.max(...row.map(({line}, at) => linesOf(line, widths[at] ?? 1))))
    const lines = sum(heights) / rows.length
    const pages = Math.ceil((rows.length * (lines * LINE_HEIGHT + 2 * ROW_PADDING)) / heightFor(width))
    return {widths, lines, pages, cost: width * (lines + 1.5) ** 0.65}
  })
  const [best] = layouts.filter(({lines}) => lines <= MAX_LINES).sort((a, b) => a.pages - b.pages || a.cost - b.cost)
  return best?.widths
}

/** A chat shrinks or crops a picture that is much taller than it is wide. */
export const heightFor = (width: number): number => Math.min(width * 1.25, LEGIBLE.height)

export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0)

/** Wrapping wastes about a sixth of each line. */
const linesOf = (text: number, width: number): number => (text <= width ? 1 : Math.ceil((text * 1.15) / width))

/** Columns with more text get more room, and what none needs is spread evenly. */
function share(room: number, columns: {least: number; most: number; weight: number}[]): number[] {
  const at = (scale: number) => columns.map(({least, most, weight}) => Math.max(least, Math.min(most, weight * scale)))
  let [low, high] = [0, room]
  while (high - low > 0.01) {
    const middle = (low + high) / 2
    if (sum(at(middle)) > room) high = middle
    else low = middle
  }
  const spare = (room - sum(at(low))) / columns.length
  return at(low).map((width) => Math.floor(width + spare))
}
