import type {BlockContent} from 'mdast'
import {type Inline, list, paragraph} from 'mdast-chat'
import {joined} from 'mdast-chat/internal'
import {detailNodes, detailText, toRecords} from './records.js'
import {column, DOT, fits, ITEM_LINE, MARK, type Table} from './table.js'
import {headingOf, withHeaders} from './text-layouts.js'
import {hasTotal} from './total.js'

/** Whether rows leave their first cell empty to go on from the row above. Among ticks, a gap means "no" instead. */
export function hasGroups(table: Table): boolean {
  const names = column(hasTotal(table) ? table.rows.slice(0, -1) : table.rows, 0).map(({text}) => text)
  return Boolean(names[0]) && names.includes('') && !names.some((name) => MARK.test(name))
}

/** Each name once, over a list of the rows that share it. A total belongs to no group. */
export function groupList(table: Table): BlockContent[] {
  const records = toRecords(table)
  const {rows, labelled} = records
  const total = hasTotal(table)
  const short = rows.every(({details}) => fits(details.map(detailText).join(DOT), ITEM_LINE))
  const separator = labelled && !short ? '\n' : DOT
  // Where most names have one row, a list under each would be all gaps.
  if (labelled && short && !total && rows.filter(({title}) => title.text).length > rows.length * 0.75) {
    const items: Inline[][][] = []
    for (const {title, details} of rows) {
      if (title.text) items.push([headingOf(title, records)])
      if (details.length > 0) items.at(-1)?.push(joined(details.map(detailNodes), DOT))
    }
    return withHeaders(records, [list(items.map((lines) => [paragraph(joined(lines, '\n'))]))])
  }
  const blocks: BlockContent[] = []
  for (const [index, {title, details}] of rows.entries()) {
    const line = paragraph(joined(details.map(detailNodes), separator))
    if (title.text) blocks.push({...paragraph(headingOf(title, records)), data: {introduces: true}})
    if (details.length === 0) continue
    const open = blocks.at(-1)
    if (total && index === rows.length - 1) blocks.push(line)
    else if (open?.type === 'list') open.children.push(...list([[line]]).children)
    else blocks.push(list([[line]]))
  }
  return withHeaders(records, blocks)
}
