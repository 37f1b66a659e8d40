import type {BlockContent} from 'mdast'
import {type LayoutWish, PHONE_WIDTH} from 'mdast-chat/internal'
import {drawGrid, hasHighlights, isPlain} from './grid-layout.js'
import {toRecords, withoutLabels} from './records.js'
import {column, isNumeric, type Table} from './table.js'
import {card, columnLists, fitsCard, fitsLines, headerOnly, lines, recordList} from './text-layouts.js'

export interface Setting {
  width: number
  wish: LayoutWish | undefined
  /** In a list or a quote, which a card would cut in two. */
  nested: boolean
}

const CARD_COLUMNS = 4
const CARD_ROWS = 6
const OPPOSITES = /^(?:pros? cons?|advantages disadvantages|strengths weaknesses|do(?:['’]?s)? don['’]?ts?)$/

/** The best form for a table. The first that suits it wins. */
export function layOut(table: Table, {width, wish, nested}: Setting): BlockContent[] {
  const columns = table.header.length
  if (table.rows.length === 0) return headerOnly(table)

  const askedGrid = wish === 'table' && isPlain(table) && drawGrid(table, width, true)
  if (askedGrid) return [askedGrid]
  if (columns === 1 || isTwoLists(table)) return columnLists(table)

  const records = toRecords(table)
  if (wish === 'list') return recordList(records)
  const inLines = wish !== 'table' && (columns === 2 || (columns === 3 && wish === 'compare'))
  if (inLines && fitsLines(records)) return lines(withoutLabels(records))

  const gridWithin = (room: number) => {
    const grid = isPlain(table) && drawGrid(table, room)
    return grid && !hasHighlights(table) && grid
  }
  if (!nested && columns <= CARD_COLUMNS && table.rows.length <= CARD_ROWS && fitsCard(records)) {
    const figures = (isMostlyNumeric(table) || repeatsHeaders(table)) && gridWithin(Math.min(width, PHONE_WIDTH))
    return figures ? [figures] : card(records)
  }
  const grid = gridWithin(width)
  return grid ? [grid] : recordList(records)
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

function isMostlyNumeric({header, rows}: Table): boolean {
  const numeric = header.map((_, index) => isNumeric(column(rows, index)))
  // A first column of names is not data.
  const data = numeric[0] ? numeric : numeric.slice(1)
  return data.filter(Boolean).length > data.length / 2
}
