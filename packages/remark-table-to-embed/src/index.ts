import type {BlockContent, Root, RootContent} from 'mdast'
import {attachment, excerpt, registerFallbacks, targetOf} from 'mdast-chat'
import {drawsPictures, MESSAGE_CHARS, mapBlocks, toCsv, wishesOf} from 'mdast-chat/internal'
import type {Processor} from 'unified'
import type {VFile} from 'vfile'
import {layOut} from './layout.js'
import {tablesByShape} from './shapes.js'
import {isSplitByCard, lengthOf} from './split.js'
import {cellsOf, type Table} from './table.js'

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
    const groups = tablesByShape(tree)
    if (groups.length === 0) return
    const cap = wishes.whole ? Infinity : maxRows
    const setting = {width, wish: wishes.layout, pictures: drawsPictures(this)}

    const withTables = (mayBeCards: boolean): RootContent[] => {
      const layouts = new Map<RootContent, {table: Table; blocks: BlockContent[]}>()
      for (const group of groups) {
        const shown = group.map(({table}) => ({...table, rows: table.rows.slice(0, cap)}))
        const all = layOut(shown, {...setting, cards: mayBeCards && !group.some(({nested}) => nested)})
        for (const [index, {node, table}] of group.entries()) layouts.set(node, {table, blocks: all[index] ?? []})
      }
      let files = 0
      const replace = (node: RootContent): BlockContent[] | undefined => {
        const {table, blocks} = layouts.get(node) ?? {}
        if (!table || table.rows.length <= cap) return blocks
        const csv = attachment(++files === 1 ? 'table.csv' : `table-${files}.csv`, toCsv(cellsOf(table)))
        // With no chat's compiler, the tree may be written as markdown, which has no files.
        const whole = this.data('target') ? undefined : layOut([table], {...setting, cards: false})[0]
        return [excerpt({of: 'rows', shown: Math.floor(cap), total: table.rows.length, file: csv, whole}, blocks)]
      }
      return mapBlocks(tree.children, replace, {cards: true})
    }

    const carded = withTables(true)
    const flat = isSplitByCard(carded.filter((node) => node !== file.data.signOff)) && withTables(false)
    tree.children = flat && lengthOf(flat) <= (target.maxChars ?? MESSAGE_CHARS) ? flat : carded
  }
}
