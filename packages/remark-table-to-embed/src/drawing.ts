import type {BlockContent, TableRow} from 'mdast'
import type {Drawing} from 'mdast-chat'
import {toCsv} from 'mdast-chat/internal'
import {type Cell, cellsOf, type Table} from './table.js'

/** A table that would be better as a picture, with the form that it takes if none is drawn. */
export function toDrawing(table: Table, children: BlockContent[]): Drawing {
  const rowOf = (cells: Cell[]): TableRow => ({
    type: 'tableRow',
    children: cells.map(({nodes}) => ({type: 'tableCell', children: nodes}))
  })
  return {
    type: 'drawing',
    lang: 'table',
    value: toCsv(cellsOf(table)),
    table: {type: 'table', align: table.align, children: [table.header, ...table.rows].map(rowOf)},
    children
  }
}
