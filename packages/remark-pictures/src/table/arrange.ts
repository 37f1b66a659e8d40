import type {AlignType} from 'mdast'
import type {Painter} from '../painter.js'
import {type Row, textOf} from './cells.js'
import {type Page, toPages} from './draw.js'

const MAX_COLUMNS = 24
const MAX_ROWS = 100
const MAX_PAGES = 6
/** The most groups that columns are split into. */
const MAX_PARTS = 3

/** The pictures of a table: as it stands or, where its type would be too small, turned or split by columns. */
export async function arrange(rows: Row[], align: AlignType[], painter: Painter): Promise<Page[]> {
  const [header = [], ...body] = rows
  if (header.length > MAX_COLUMNS || body.length > MAX_ROWS)
    throw new Error(`it has over ${MAX_COLUMNS} columns or ${MAX_ROWS} rows`)
  for (const parts of arrangements(rows, align)) {
    const pages: (Page | undefined)[] = []
    for (const part of parts) pages.push(...((await toPages(...part, painter)) ?? [undefined]))
    if (pages.length <= MAX_PAGES && pages.every((page) => page !== undefined)) return pages
  }
  throw new Error(`it holds too much to read on a phone in ${MAX_PAGES} pictures`)
}

function* arrangements(rows: Row[], align: AlignType[]): Generator<[Row[], AlignType[]][]> {
  yield [[rows, align]]
  const [header = [], ...body] = rows
  if (rows.length < header.length) yield [[header.map((_, index) => rows.map((row) => row[index] ?? [])), []]]

  // Each part repeats the first column, by which a reader finds a row again.
  if (new Set(rows.map(([name = []]) => textOf(name))).size < rows.length) return
  // A row's number does not say what the row is about, so the name beside it is repeated too.
  const isNumbered = body.every(
    ([number = [], name = []], at) => Number(textOf(number)) === at + 1 && /\p{L}/u.test(textOf(name))
  )
  const names = isNumbered ? 2 : 1
  const others = header.length - names
  for (let count = 2; count <= Math.min(MAX_PARTS, (header.length - 1) / 2); count++) {
    yield Array.from({length: count}, (_, part) => {
      const keeps = (_: unknown, index: number) =>
        index < names || Math.floor(((index - names) * count) / others) === part
      return [rows.map((row) => row.filter(keeps)), align.filter(keeps)]
    })
  }
}
