import type {BlockContent} from 'mdast'
import {list, paragraph} from 'mdast-chat'
import {joined} from 'mdast-chat/internal'
import {detailNodes, detailText, toRecords} from './records.js'
import {column, DOT, fits, MARK, type Table} from './table.js'
import {captionOf, headingOf, PHONE_LINE} from './text-layouts.js'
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
  const short = rows.every(({details}) => fits(details.map(detailText).join(DOT), PHONE_LINE))
  const separator = labelled && !short ? '\n' : DOT
  const blocks = captionOf(records)
  for (const [index, {title, details}] of rows.entries()) {
    const line = paragraph(joined(details.map(detailNodes), separator))
    if (title.text) blocks.push(paragraph(headingOf(title, records)))
    if (details.length === 0) continue
    const open = blocks.at(-1)
    if (total && index === rows.length - 1) blocks.push(line)
    else if (open?.type === 'list') open.children.push(...list([[line]]).children)
    else blocks.push(list([[line]]))
  }
  return blocks
}
