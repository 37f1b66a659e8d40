import type {BlockContent, Parent, Root, RootContent, Table} from 'mdast'
import {asksForWhole, attachment, registerFallbacks, subtext} from 'mdast-chat'
import type {Processor} from 'unified'
import type {VFile} from 'vfile'
import {toCsv} from './csv.js'
import {layOut} from './layout.js'
import {readTable} from './table.js'
import {readWish} from './wish.js'

export interface Options {
  /** The widest grid to draw, in columns (default: 56). A phone shows about 42. */
  width?: number
  /** The most rows to show. A longer table is also attached whole (default: 40). */
  maxRows?: number
}

const CONTAINERS = new Set(['blockquote', 'list', 'listItem', 'footnoteDefinition', 'embed', 'embedField'])

/** Turn each table into lines, an embed, a grid or a list of records: whichever reads best in a chat. */
export default function remarkTableToEmbed(this: Processor, {width = 56, maxRows = 40}: Options = {}) {
  for (const [name, value] of Object.entries({width, maxRows})) {
    if (!(value >= 1)) throw new RangeError(`remark-table-to-embed: \`${name}\` must be 1 or more, not ${value}`)
  }
  registerFallbacks(this)

  return (tree: Root, file: VFile): undefined => {
    let files = 0

    function replace(node: Table, nested: boolean): BlockContent[] {
      const {prompt} = file.data
      const table = readTable(node)
      const setting = {width, nested, wish: readWish(prompt)}
      if (table.rows.length <= maxRows || asksForWhole(prompt)) return layOut(table, setting)

      const name = ++files === 1 ? 'table.csv' : `table-${files}.csv`
      const rows = table.rows.slice(0, maxRows)
      return [
        ...layOut({...table, rows}, setting),
        subtext(`First ${rows.length} of ${table.rows.length} rows. All of them are in ${name}.`),
        attachment(name, toCsv(table))
      ]
    }

    function walk(parent: Parent): undefined {
      parent.children = parent.children.flatMap((node): RootContent | RootContent[] => {
        if (CONTAINERS.has(node.type)) walk(node as Parent)
        return node.type === 'table' ? replace(node, parent !== tree) : node
      })
    }

    walk(tree)
  }
}
