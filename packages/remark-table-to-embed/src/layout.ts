import type {BlockContent, Code} from 'mdast'
import {type LayoutWish, PHONE_WIDTH} from 'mdast-chat/internal'
import {withoutLoneBullets} from './cell-list.js'
import {toDrawing} from './drawing.js'
import {drawGrid, drawHalves, isPlain, suitsGrid, type Wrap} from './grid-layout.js'
import {groupList, hasGroups} from './groups.js'
import {type Records, toPairs, toRecords} from './records.js'
import {areBare} from './self-evident.js'
import {withStatusFirst} from './status.js'
import {column, fits, hasValue, isFigureOrMark, isNumeric, type Table, turned} from './table.js'
import {
  card,
  columnLists,
  fitsCard,
  fitsLines,
  hasShortFields,
  headerOnly,
  inCard,
  lines,
  recordList,
  type Style
} from './text-layouts.js'
import {isBold} from './total.js'

export interface Setting {
  width: number
  wish: LayoutWish | undefined
  /** A card would not cut a list, a quote or a short reply in two. */
  cards: boolean
  /** A later plugin draws pictures. */
  pictures?: boolean
}

/** The blocks of each table. */
type Layouts = BlockContent[][]

const CARD_COLUMNS = 4
const CARD_ROWS = 6
const LABEL_WIDTH = 80
const OPPOSITES = /^(?:pros? cons?|advantages disadvantages|strengths weaknesses|do(?:['’]?s)? don['’]?ts?)$/

/** The best form for tables of one shape. The first that suits them all wins. */
export function layOut(tables: Table[], {width, wish, cards, pictures}: Setting): Layouts {
  const columns = tables[0]?.header.length ?? 0
  const narrow = Math.min(width, PHONE_WIDTH)
  const grids = (draw: (table: Table) => Code | Code[] | false | undefined): Layouts | undefined => {
    const drawn = tables.map(draw)
    return drawn.every(Boolean) ? drawn.map((codes) => [codes as Code | Code[]].flat()) : undefined
  }
  const gridOf = (table: Table, room: number, wrap: Wrap) => suitsGrid(table) && drawGrid(table, room, wrap)
  const orPictures = (texts: Layouts): Layouts =>
    pictures ? tables.map((table, index) => [toDrawing(table, texts[index] ?? [])]) : texts
  if (tables.every(({rows}) => rows.length === 0)) return tables.map(headerOnly)

  if (wish === 'table') {
    const neat = grids((table) => gridOf(table, width, 'none'))
    const forced = neat ?? grids((table) => isPlain(table) && drawGrid(table, width, 'any'))
    if (forced) return neat ?? orPictures(forced)
  }
  if (columns === 1 || tables.every(isTwoLists)) return tables.map(columnLists)
  const small = cards && columns <= CARD_COLUMNS && tables.every(({rows}) => rows.length <= CARD_ROWS)

  if (tables.every(isOneRecord)) {
    const pairs = tables.map(toPairs)
    if (wish === 'list') return written(pairs, recordList)
    const row = columns > CARD_COLUMNS && grids((table) => isAllNumeric(table) && gridOf(table, narrow, 'none'))
    return row || (small && columns > 2 ? written(pairs, lines).map(inCard) : written(pairs, lines))
  }

  const records = recordsOf(tables)
  const grouped = tables.some(hasGroups)
  const asList = () => (grouped ? tables.map(groupList) : written(records, recordList))
  if (wish === 'list') return asList()

  const isSeries = (table: Table) => isAllNumeric(table) || areBare(column(table.rows, 1))
  const series = columns === 2 && grids((table) => isSeries(table) && gridOf(table, narrow, 'none'))
  if (series) return series

  const labelled = records.some((one) => one.labelled)
  const mayBeProse = wish !== 'table' && !grouped && (columns === 2 || (columns === 3 && wish === 'compare'))
  if (mayBeProse && !labelled && records.every((one) => fitsLines(one))) return written(records, lines)

  const isCard = small && records.every(fitsCard)
  const grid = grids((table) => {
    const isFigures = isMostlyNumeric(table)
    if (isCard && !isFigures && !repeatsHeaders(table) && !isRawData(table) && !(labelled && hasFigures(table))) return
    const room = isCard ? narrow : width
    const wraps = columns > 2 && (isFigures || !isCard)
    const turns = isFigures && (columns > table.rows.length + 1 || isRawData(table))
    return (
      gridOf(table, room, wraps ? 'one column' : 'none') ||
      (turns && suitsGrid(table) && drawGrid(turned(table), room, 'one column'))
    )
  })
  if (grid) return grid
  // Such rows have no names to be records under, so their grid is kept even where a header must break.
  const raw = grids((table) => isRawData(table) && isMostlyNumeric(table) && gridOf(table, width, 'any'))
  if (raw) return orPictures(raw)
  if (isCard) return records.every(hasShortFields) ? written(records, card) : orPictures(written(records, card))

  // The last resort: no form in text keeps these columns together.
  return orPictures(
    grids((table) => suitsGrid(table) && isMostlyNumeric(table) && drawHalves(table, width)) ?? asList()
  )
}

/** What each column holds. */
export function shapeOf(table: Table): string {
  if (isTwoLists(table)) return 'two lists'
  return table.header.map((_, index) => (isNumeric(column(table.rows, index)) ? 'figures' : 'text')).join()
}

/** If the values of one table need labels, those of the others get them too. */
function recordsOf(tables: Table[]): Records[] {
  const tidy = tables.map(withoutLoneBullets)
  const bare = tidy.map((table) => toRecords(withStatusFirst(table)))
  return bare.some(({labelled}) => labelled) ? tidy.map((table) => toRecords(table, true)) : bare
}

/** A style sees the rows of all the tables before it writes those of each. */
function written(records: Records[], style: Style): Layouts {
  const write = style({
    labelled: records.some(({labelled}) => labelled),
    sentences: records.some(({sentences}) => sentences),
    rows: records.flatMap(({rows}) => rows)
  })
  return records.map(write)
}

/** One row under a full header. Its first cell is no more a title than the others, unless it alone is bold. */
function isOneRecord(table: Table): boolean {
  const [name, ...values] = table.rows[0] ?? []
  if (name && isBold(name) && values.length > 1 && !values.some(isBold)) return false
  return (
    table.rows.length === 1 && table.header.every(({text}) => text && fits(text, LABEL_WIDTH)) && !repeatsHeaders(table)
  )
}

/** Pros beside cons: the cells of a row have nothing to do with each other. */
function isTwoLists({header}: Table): boolean {
  const names = header.map(({text}) => text.replace(/[^\p{L}'’]/gu, '').toLowerCase())
  return OPPOSITES.test(names.join(' '))
}

/** Such a first row is data, as in a chord chart, and would make no labels. */
function repeatsHeaders({header}: Table): boolean {
  const names = header.map(({text}) => text).filter(Boolean)
  return new Set(names).size < names.length
}

/** Figures beside a first column that repeats, and so names no row, as in the result of a query. */
function isRawData({header, rows}: Table): boolean {
  const names = new Set(column(rows, 0).map(({text}) => text))
  return names.size < rows.length && header.some((_, index) => isNumeric(column(rows, index)))
}

/** Whether a column or a row has figures or marks to compare. */
function hasFigures({header, rows}: Table): boolean {
  const lines = [...header.map((_, index) => column(rows, index)).slice(1), ...rows.map((row) => row.slice(1))]
  return lines.some((cells) => cells.some(isFigureOrMark) && cells.filter(hasValue).every(isFigureOrMark))
}

function isMostlyNumeric({header, rows}: Table): boolean {
  const numeric = header.map((_, index) => isNumeric(column(rows, index)))
  // A first column of names is not data.
  const data = numeric[0] ? numeric : numeric.slice(1)
  return data.filter(Boolean).length > data.length / 2
}

function isAllNumeric({header, rows}: Table): boolean {
  return header.every((_, index) => isNumeric(column(rows, index)))
}
