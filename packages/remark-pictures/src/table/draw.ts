import type {Node} from '@takumi-rs/core'
import type {AlignType} from 'mdast'
import {STRIPE, TINT} from '../look.js'
import {box, type Painter, type Size, type Style, words} from '../painter.js'
import {type Row, spansOf, textOf} from './cells.js'
import {CELL_PADDING, columnWidths, EDGE_PADDING, heightFor, ROW_PADDING, SHORT, sum} from './columns.js'

/** A picture that is laid out, and not yet painted. */
export interface Page {
  node: Node
  size: Size
  /** What it shows, with the header if that is not blank. */
  rows: Row[]
}

const FIGURE = /^[-+−±~≈<>≤≥(]{0,2} ?\p{Sc}?[-−]?\d[\d.,: ]*[\p{L}\p{Sc}%°×/]{0,5}\)?$/u
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Hebrew}\p{sc=Arabic}]/u

/** A table as one picture, or as several that each start with the header, if it can be read on a phone. */
export async function toPages(
  [header = [], ...body]: Row[],
  align: AlignType[],
  painter: Painter
): Promise<Page[] | undefined> {
  const heads = header.some(textOf) ? [header] : []
  const rows = [...heads, ...body]
  const backwards = header.filter((cell) => RIGHT_TO_LEFT.test(textOf(cell))).length > header.length / 2
  const figures = header.map((_, index) => holdsFigures(body.map((row) => textOf(row[index] ?? []))))
  // The author's own bold must stand out.
  const namesRows = !figures[0] && !body.flat(2).some(({type}) => type === 'strong')

  const cellOf = (row: Row, index: number, more: Style = {}): Node => {
    const style: Style = {
      display: 'block',
      whiteSpace: 'pre-line',
      fontWeight: row === header ? 700 : index === 0 && namesRows ? 550 : 400,
      ...(figures[index] && row !== header && {fontVariantNumeric: 'tabular-nums'}),
      ...more
    }
    const spans = spansOf(row[index] ?? [], painter.code)
    const [only] = spans
    // One node is quicker to lay out than two.
    if (spans.length === 1 && only) return words(only.text, {...style, ...only.style})
    return box(
      style,
      spans.map((span) => words(span.text, {...span.style, display: 'inline'}))
    )
  }
  /** Measuring takes as long as drawing, so like cells are measured once, and only those that get a style. */
  const measure = async (styleOf: (row: number, column: number) => Style | false) => {
    const unique = new Map<string, Node>()
    const keys = rows.map((row, nth) =>
      row.map((_, index) => {
        const style = styleOf(nth, index)
        if (!style) return ''
        const cell = cellOf(row, index, style)
        const key = JSON.stringify(cell)
        unique.set(key, cell)
        return key
      })
    )
    const sizes = await painter.measure([...unique.values()])
    const byKey = new Map([...unique.keys()].map((key, index) => [key, sizes[index]]))
    return keys.map((row) => row.map((key) => byKey.get(key)))
  }

  const lines = await measure(() => ({}))
  const lineOf = (row: number, column: number) => lines[row]?.[column]?.width ?? 0
  const longest = await measure((row, column) => (row === 0 || lineOf(row, column) > SHORT) && {width: 'min-content'})
  const widths = columnWidths(
    longest.map((row, nth) => row.map((word, at) => ({line: lineOf(nth, at), word: word?.width ?? lineOf(nth, at)})))
  )
  if (!widths) return
  const wrapping = (row: number, column: number): Style | false => {
    const width = widths[column] ?? 0
    return lineOf(row, column) > width && {width, overflowWrap: 'break-word', textWrap: 'pretty'}
  }
  const heights = (await measure(wrapping)).map(
    (row, nth) => 2 * ROW_PADDING + Math.max(...row.map((size, at) => (size ?? lines[nth]?.[at])?.height ?? 0))
  )
  const width = sum(widths) + 2 * CELL_PADDING * widths.length + 2 * EDGE_PADDING

  const rowOf = (row: Row, place: number): Node => {
    const nth = rows.indexOf(row)
    const cells = widths.map((room, index) => {
      const side = align[index] ?? (figures[index] ? 'right' : 'left')
      const textAlign = backwards && side === 'left' ? 'right' : side
      return cellOf(row, index, {width: room, flexShrink: 0, textAlign, ...wrapping(nth, index)})
    })
    const style: Style = {
      display: 'flex',
      flexShrink: 0,
      width,
      height: heights[nth],
      columnGap: 2 * CELL_PADDING,
      padding: `${ROW_PADDING}px ${CELL_PADDING + EDGE_PADDING}px`,
      ...(row === header
        ? {alignItems: 'flex-end', backgroundColor: TINT}
        : place % 2 === 1 && {backgroundColor: STRIPE})
    }
    return {...box(style, cells), dir: backwards ? 'rtl' : 'ltr'}
  }
  const top = sum(heights.slice(0, heads.length))
  const below = heights.slice(heads.length)

  const rules = widths.slice(1).map((_, index) => {
    const offset = EDGE_PADDING + sum(widths.slice(0, index + 1)) + 2 * CELL_PADDING * (index + 1) - 1
    const side = backwards ? {right: offset} : {left: offset}
    return box({position: 'absolute', top: 0, bottom: 0, ...side, width: 2, backgroundColor: '#1b1f2714'})
  })

  return paginate(below, heightFor(width) - top)?.map(([from, to]) => {
    const part = body.slice(from, to)
    const node = box({display: 'flex', flexDirection: 'column', position: 'relative'}, [
      ...heads.map(rowOf),
      ...part.map(rowOf),
      ...rules
    ])
    return {node, size: {width, height: top + sum(below.slice(from, to))}, rows: [...heads, ...part]}
  })
}

function holdsFigures(texts: string[]): boolean {
  const values = texts.filter((text) => /[\p{L}\d]/u.test(text) && !/^n\/a$/i.test(text))
  return values.length > 0 && values.every((text) => text.length < 24 && FIGURE.test(text))
}

/** The fewest runs of rows that fit, of about equal height, so that the last picture is not a stray row. */
function paginate(heights: number[], room: number): [from: number, to: number][] | undefined {
  const within = (most: number) => {
    const runs: [number, number][] = []
    let used = Infinity
    for (const [index, height] of heights.entries()) {
      const open = used + height <= most ? runs.pop() : undefined
      runs.push([open?.[0] ?? index, index + 1])
      used = open ? used + height : height
    }
    return runs
  }
  const tallest = Math.max(...heights)
  if (tallest > room) return
  const {length} = within(room)
  let most = Math.max(tallest, sum(heights) / length)
  while (within(most).length > length) most = Math.min(most + ROW_PADDING, room)
  return within(most)
}
