import type {Root} from 'mdast'
import {attachment, excerpt, registerFallbacks, targetOf} from 'mdast-chat'
import {drawsPictures, mapBlocks, toCsv, wishesOf} from 'mdast-chat/internal'
import type {Processor} from 'unified'
import type {VFile} from 'vfile'
import {layOut} from './layout.js'
import {cellsOf, readTable} from './table.js'

export interface Options {
  /** The widest grid to draw, in columns (default: the chat's). */
  width?: number
  /** The most rows to show. A longer table is also attached whole (default: 40, or all in a chat without files). */
  maxRows?: number
}

const MAX_ROWS = 40

/** Turn each table into lines, an embed, a grid or a list of records: whichever reads best in a chat. */
export default function remarkTableToEmbed(this: Processor, options?: Options) {
  for (const name of ['width', 'maxRows'] as const) {
    const {[name]: value = 1} = options ?? {}
    if (!(value >= 1)) throw new RangeError(`remark-table-to-embed: \`${name}\` must be 1 or more, not ${value}`)
  }
  registerFallbacks(this)

  return (tree: Root, file: VFile): undefined => {
    const target = targetOf(this)
    if (target.tables && !options) return
    const {width = target.width, maxRows = target.files ? MAX_ROWS : Infinity} = options ?? {}
    const wishes = wishesOf(file)
    let files = 0

    tree.children = mapBlocks(
      tree.children,
      (node, {nested}) => {
        if (node.type !== 'table') return
        const table = readTable(node)
        const setting = {width, nested, wish: wishes.layout, pictures: drawsPictures(this)}
        if (table.rows.length <= maxRows || wishes.whole) return layOut(table, setting)

        const csv = attachment(++files === 1 ? 'table.csv' : `table-${files}.csv`, toCsv(cellsOf(table)))
        const rows = table.rows.slice(0, maxRows)
        return [
          excerpt(
            {of: 'rows', shown: rows.length, total: table.rows.length, file: csv},
            layOut({...table, rows}, setting)
          )
        ]
      },
      {cards: true}
    )
  }
}
