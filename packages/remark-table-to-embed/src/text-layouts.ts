import type {BlockContent, Paragraph} from 'mdast'
import {embed, embedField, type Inline, list, paragraph} from 'mdast-chat'
import {cellList} from './cell-list.js'
import {asLabel, type Detail, detailNodes, detailText, joined, type Records} from './records.js'
import {type Cell, column, fits, holdsOnly, type Table} from './table.js'

type Row = Records['rows'][number]

const BLURPLE = 0x5865f2
const DOT = ' · '
/** Two lines on a phone, one on a desktop. */
const LINE = 80
/** Values longer than this are hard to pick out when they share a line. */
const SHORT_VALUE = 32
/** A field's name can be styled, but cannot link to anything. */
const NAME_NODES = ['text', 'strong', 'emphasis', 'delete', 'inlineCode', 'underline', 'spoiler', 'timestamp'] as const

export function fitsLines({rows}: Records): boolean {
  return rows.every(({title, details}) => fits(`${title.text}: ${details.map(detailText).join(DOT)}`, LINE))
}

/** `**Title**: value`, a row to a line. */
export function lines({caption, rows}: Records): BlockContent[] {
  return [...captionOf(caption), paragraphOf(joined(rows.map(line), '\n'))]
}

export function fitsCard({rows}: Records): boolean {
  return rows.every(({title}) => title.text && holdsOnly(title, NAME_NODES))
}

/** An embed with a field for each row. */
export function card({caption, rows}: Records): BlockContent[] {
  const wraps = rows.some(({details}) => details.length > 1 && details.some((one) => !fits(detailText(one), LINE)))
  const fields = rows.map(({title, details}) => {
    if (details.length === 0) return embedField(title.nodes, [paragraph('—')])
    if (details.length === 1 && !wraps) return embedField(title.nodes, details.flatMap(detailBlocks))
    const asList = wraps || details.some(({value}) => cellList(value))
    return embedField(title.nodes, [asList ? bullets(details) : paragraphOf(joined(details.map(detailNodes), '\n'))])
  })
  return [embed({kind: 'table', color: BLURPLE}, [...captionOf(caption), ...fields])]
}

/** A list item for each row or, where values are long, a bold title over a list of them. */
export function recordList(records: Records): BlockContent[] {
  const {caption, rows} = records
  const items = (draw: (row: Row) => Inline[]) => [
    ...captionOf(caption),
    list(rows.map((row) => [paragraphOf(draw(row))]))
  ]
  const hasLists = rows.some(({details}) => details.some(({value}) => cellList(value)))
  if ((!hasLists && rows.every(({details}) => details.length < 2)) || fitsLines(records)) return items(line)
  if (rows.every(({details}) => details.every(({value}) => fits(value.text, SHORT_VALUE)))) {
    return items((row) => titled(row, '\n', DOT))
  }
  if (rows.some(({title}) => !title.text)) return items((row) => titled(row, '\n', '\n'))
  const blocks = rows.flatMap(({title, details}) => {
    if (details.length === 0) return [paragraph(bold(title), ': —')]
    const only = details.length === 1 && !details[0]?.label.text
    return [paragraph(bold(title)), ...(only ? details.flatMap(detailBlocks) : [bullets(details)])]
  })
  return [...captionOf(caption), ...blocks]
}

/** A list for each column, for a table whose rows mean nothing. */
export function columnLists({header, rows}: Table): BlockContent[] {
  return header.flatMap((cell, index) => {
    const values = column(rows, index).filter(({text}) => text)
    const blocks: BlockContent[] = cell.text ? [paragraph(bold(asLabel(cell)))] : []
    return values.length > 0 ? [...blocks, list(values.map(({nodes}) => [paragraphOf(nodes)]))] : blocks
  })
}

export function headerOnly({header}: Table): BlockContent[] {
  return header.length > 0
    ? [
        paragraphOf(
          joined(
            header.map(({nodes}) => nodes),
            DOT
          )
        )
      ]
    : []
}

function line(row: Row): Inline[] {
  const {title, details} = row
  if (details.some(({value}) => value.text.includes('\n'))) return titled(row, '\n', '\n')
  if (details.some(({label}) => label.text)) return titled(row, ' — ', DOT)
  return titled(row, /[:：?？]$/.test(title.text) ? ' ' : ': ', DOT)
}

function titled({title, details}: Row, afterTitle: string, separator: string): Inline[] {
  const parts = [title.text ? [bold(title)] : [], joined(details.map(detailNodes), separator)]
  return joined(
    parts.filter((part) => part.length > 0),
    afterTitle
  )
}

function bullets(details: Detail[]): BlockContent {
  return list(details.map(detailBlocks))
}

function detailBlocks(detail: Detail): BlockContent[] {
  const items = cellList(detail.value)
  if (!items) return [paragraphOf(detailNodes(detail))]
  return detail.label.text ? [paragraphOf([...structuredClone(detail.label.nodes), ':']), items] : [items]
}

function captionOf(headers: Cell[]): BlockContent[] {
  if (headers.length === 0) return []
  const {children} = paragraphOf(
    joined(
      headers.map((cell) => asLabel(cell).nodes),
      DOT
    )
  )
  return [{type: 'subtext', caption: true, children}]
}

function bold({nodes}: Cell): Inline {
  return {type: 'strong', children: nodes}
}

/** Like `paragraph`, for more parts than a call can take. */
function paragraphOf(parts: Inline[]): Paragraph {
  return {type: 'paragraph', children: parts.flatMap((part) => paragraph(part).children)}
}
