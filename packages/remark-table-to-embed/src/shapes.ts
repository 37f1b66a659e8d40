import type {Root, RootContent} from 'mdast'
import {mapBlocks} from 'mdast-chat/internal'
import {shapeOf} from './layout.js'
import {readTable, type Table} from './table.js'

export interface Found {
  node: RootContent
  table: Table
  /** In a list, a quote or a card. */
  nested: boolean
}

/** A reply's tables, in groups that should look alike: those with the same headers, or the same kinds of column. */
export function tablesByShape(tree: Root): Found[][] {
  const shapes = new Map<string, string>()
  const groups = new Map<string, Found[]>()
  mapBlocks(
    tree.children,
    (node, {nested}): undefined => {
      if (node.type !== 'table') return
      const table = readTable(node)
      const headers = JSON.stringify(table.header.map(({text}) => text))
      if (!shapes.has(headers)) shapes.set(headers, shapeOf(table))
      const shape = (table.rows.length > 0 && shapes.get(headers)) || 'no rows'
      if (!groups.has(shape)) groups.set(shape, [])
      groups.get(shape)?.push({node, table, nested})
    },
    {cards: true}
  )
  return [...groups.values()]
}
