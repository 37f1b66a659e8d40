import type {BlockContent, PhrasingContent} from 'mdast'
import {list, paragraph, splitLines} from 'mdast-chat'
import {joined} from 'mdast-chat/internal'
import {type Cell, column, type Table} from './table.js'

const BULLET = /^[-*•] +|^[•・]/

/** A cell cannot hold a list, so models write `- a<br>- b`. This is the list that they mean, if every line is an item. */
export function cellList(cell: Cell): BlockContent | undefined {
  const lines = cellLines(cell)
  return lines && list(lines.map((nodes) => [paragraph(nodes)]))
}

/** A cell as a paragraph, and a numbered list if its last lines count up from 1. */
export function cellBlocks({nodes}: Cell): BlockContent[] {
  const lines = splitLines(nodes)
  const start = lines.findIndex(([first]) => first?.type === 'text' && first.value.startsWith('1. '))
  const items = lines.slice(Math.max(start, 0)).flatMap(([first, ...rest], index): BlockContent[][] => {
    const number = `${index + 1}. `
    if (first?.type !== 'text' || !first.value.startsWith(number)) return []
    return [[paragraph(first.value.slice(number.length), ...rest)]]
  })
  if (items.length < 2 || start + items.length !== lines.length) return [paragraph(nodes)]
  if (start === 0) return [list(items, 1)]
  return [paragraph(joined(lines.slice(0, start), '\n')), {...list(items, 1), data: {continues: true}}]
}

/** In a column of such lists, a cell with one item needs no bullet. Elsewhere its dash may be a minus. */
export function withoutLoneBullets(table: Table): Table {
  const hasLists = table.header.map((_, index) => column(table.rows, index).some(cellLines))
  const bare = (cell: Cell, index: number): Cell => {
    const [first, ...rest] = cell.nodes
    if (!hasLists[index] || first?.type !== 'text' || cell.text.includes('\n')) return cell
    return {nodes: [{...first, value: first.value.replace(BULLET, '')}, ...rest], text: cell.text.replace(BULLET, '')}
  }
  return {...table, rows: table.rows.map((row) => row.map(bare))}
}

/** The items of that list, without their bullets. */
function cellLines({nodes, text}: Cell): PhrasingContent[][] | undefined {
  if (!text.includes('\n')) return
  const lines: PhrasingContent[][] = [[]]
  for (const node of nodes) {
    if (node.type === 'break') lines.push([])
    else lines.at(-1)?.push(node)
  }
  const items = lines.flatMap(([first, ...rest]): PhrasingContent[][] => {
    if (first?.type !== 'text' || !BULLET.test(first.value)) return []
    return [[{type: 'text', value: first.value.replace(BULLET, '')}, ...rest]]
  })
  return items.length > 1 && items.length === lines.length ? items : undefined
}
