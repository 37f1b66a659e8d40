import type {BlockContent} from 'mdast'
import {type LayoutWish, PHONE_WIDTH} from 'mdast-chat/internal'
import {withoutLoneBullets} from './cell-list.js'
import {toDrawing} from './drawing.js'
import {drawGrid, drawHalves, hasHighlights, isPlain, type Wrap} from './grid-layout.js'
import {groupList, hasGroups} from './groups.js'
import {toPairs, toRecords} from './records.js'
import {withStatusFirst} from './status.js'
import {column, fits, isNumeric, type Table, turned} from './table.js'
import {card, columnLists, fitsCard, fitsLines, headerOnly, lines, recordList} from './text-layouts.js'
import {canShareLine} from './told-apart.js'
import {isBold} from './total.js'

export interface Setting {
  width: number
  wish: LayoutWish | undefined
  /** In a list or a quote, which a card would cut in two. */
  nested: boolean
  /** A later plugin draws pictures. */
  pictures?: boolean
}

const CARD_COLUMNS = 4
const CARD_ROWS = 6
const LABEL_WIDTH = 80
const OPPOSITES = /^(?:pros? cons?|advantages disadvantages|strengths weaknesses|do(?:['’]?s)? don['’]?ts?)$/

/** The best form for a table. The first that suits it wins. */
export function layOut(table: Table, {width, wish, nested, pictures}: Setting): BlockContent[] {
  const columns = table.header.length
  if (table.rows.length === 0) return headerOnly(table)

  const askedGrid = wish === 'table' && isPlain(table) && drawGrid(table, width, 'any')
  if (askedGrid) return [askedGrid]
  if (columns === 1 || isTwoLists(table)) return columnLists(table)
  const small = !nested && columns <= CARD_COLUMNS && table.rows.length <= CARD_ROWS
  const row =
    isOneRecord(table) &&
    columns > CARD_COLUMNS &&
    wish !== 'list' &&
    isAllNumeric(table) &&
    isPlain(table) &&
    drawGrid(table, Math.min(width, PHONE_WIDTH), 'none')
  if (row) return [row]
  if (isOneRecord(table)) return (wish === 'list' ? recordList : small && columns > 2 ? card : lines)(toPairs(table))

  const records = toRecords(withStatusFirst(withoutLoneBullets(table)))
  const grouped = hasGroups(table)
  const asList = () => (grouped ? groupList(table) : recordList(records))
  if (wish === 'list') return asList()

  const suitsGrid = isPlain(table) && !hasHighlights(table)
  const gridOf = (shape: Table, room: number, wrap: Wrap) => suitsGrid && drawGrid(shape, room, wrap)
  const narrow = Math.min(width, PHONE_WIDTH)
  const series = columns === 2 && isAllNumeric(table) && gridOf(table, narrow, 'none')
  if (series) return [series]

  if (wish !== 'table' && !grouped && (columns === 2 || (columns === 3 && wish === 'compare'))) {
    const bare = toRecords(table, (values) => values.length < 2 || canShareLine(values))
    if (!bare.labelled && fitsLines(bare)) return lines(bare)
  }

  if (small && fitsCard(records)) {
    const figures =
      (isMostlyNumeric(table) || repeatsHeaders(table) || isRawData(table)) &&
      gridOf(table, narrow, columns > 2 && isMostlyNumeric(table) ? 'one column' : 'none')
    return figures ? [figures] : card(records)
  }

  const grid = gridOf(table, width, columns > 2 ? 'one column' : 'none')
  if (grid) return [grid]
  const isFigures = suitsGrid && isMostlyNumeric(table)
  const upright = isFigures && columns > table.rows.length + 1 && drawGrid(turned(table), width, 'one column')
  if (upright) return [upright]

  // The last resort: no form in text keeps this table's columns together.
  const text = (isFigures && drawHalves(table, width)) || asList()
  return pictures ? [toDrawing(table, text)] : text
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

function isMostlyNumeric({header, rows}: Table): boolean {
  const numeric = header.map((_, index) => isNumeric(column(rows, index)))
  // A first column of names is not data.
  const data = numeric[0] ? numeric : numeric.slice(1)
  return data.filter(Boolean).length > data.length / 2
}

function isAllNumeric({header, rows}: Table): boolean {
  return header.every((_, index) => isNumeric(column(rows, index)))
}
