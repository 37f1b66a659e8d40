import type {BlockContent} from 'mdast'
import {embed, embedField, type Inline, list, paragraph} from 'mdast-chat'
import {joined} from 'mdast-chat/internal'
import {cellList} from './cell-list.js'
import {asLabel, type Detail, detailNodes, detailText, type Records} from './records.js'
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
export function lines(records: Records): BlockContent[] {
  return [...captionOf(records), paragraph(joined(records.rows.map(line), '\n'))]
}

export function fitsCard({rows}: Records): boolean {
  return rows.every(({title}) => title.text)
}

/** An embed with a field for each row. */
export function card(records: Records): BlockContent[] {
  const {caption, rows} = records
  const wraps = rows.some(({details}) => details.length > 1 && details.some((one) => !fits(detailText(one), LINE)))
  const blocksOf = (details: Detail[]): BlockContent[] => {
    if (details.length === 0) return [paragraph('—')]
    if (details.length === 1 && !wraps) return details.flatMap(detailBlocks)
    const asList = wraps || details.some(({value}) => cellList(value))
    return [asList ? bullets(details) : paragraph(joined(details.map(detailNodes), '\n'))]
  }
  // Where names are links, bold lines stand in for the fields, and look the same.
  const body = rows.every(({title}) => holdsOnly(title, NAME_NODES))
    ? rows.map(({title, details}) => embedField(title.nodes, blocksOf(details)))
    : rows.flatMap(({title, details}) => [paragraph(bold(title)), ...blocksOf(details)])

  const [only] = caption
  const look = {kind: 'table', color: BLURPLE}
  if (only && caption.length === 1 && holdsOnly(only, ['text', 'strong']) && fits(only.text, LINE)) {
    return [embed({...look, title: only.text.replace(/(?<=.)[:：]$/, '')}, body)]
  }
  return [embed(look, [...captionOf(records), ...body])]
}

/** A list item for each row or, where values are long, a bold title over a list of them. */
export function recordList(records: Records): BlockContent[] {
  const {rows} = records
  const items = (draw: (row: Row) => Inline[]) => [
    ...captionOf(records),
    list(rows.map((row) => [paragraph(draw(row))]))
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
  return [...captionOf(records), ...blocks]
}

/** A list for each column, for a table whose rows mean nothing. */
export function columnLists({header, rows}: Table): BlockContent[] {
  return header.flatMap((cell, index) => {
    const values = column(rows, index).filter(({text}) => text)
    const blocks: BlockContent[] = cell.text ? [paragraph(bold(asLabel(cell)))] : []
    return values.length > 0 ? [...blocks, list(values.map(({nodes}) => [paragraph(nodes)]))] : blocks
  })
}

export function headerOnly({header}: Table): BlockContent[] {
  const names = header.map(({nodes}) => nodes)
  return names.length > 0 ? [paragraph(joined(names, DOT))] : []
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
  if (!items) return [paragraph(detailNodes(detail))]
  return detail.label.text ? [paragraph([...structuredClone(detail.label.nodes), ':']), items] : [items]
}

/** A lone header would float above the rows, so the others join it in a header line, or else a colon ties it to them. */
function captionOf({caption, labels}: Records): BlockContent[] {
  if (caption.length === 0) return []
  const all = [...caption, ...labels]
  const headers = caption.length === 1 && fits(all.map(({text}) => text).join(DOT), LINE) ? all : caption
  const parts = headers.map((cell) => structuredClone(asLabel(cell).nodes))
  const colon = headers.length === 1 && labels.length > 0 && !/[?？]$/.test(headers[0]?.text ?? '')
  const {children} = paragraph([...joined(parts, DOT), colon ? ':' : ''])
  return [{type: 'subtext', caption: true, children}]
}

function bold({nodes}: Cell): Inline {
  return {type: 'strong', children: nodes}
}
