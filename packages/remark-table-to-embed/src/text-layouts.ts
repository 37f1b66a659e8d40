import type {BlockContent} from 'mdast'
import {displayWidth, embed, embedField, type Inline, list, paragraph} from 'mdast-chat'
import {joined} from 'mdast-chat/internal'
import {cellBlocks, cellList} from './cell-list.js'
import {clone} from './clone.js'
import {withoutNumbers} from './numbered.js'
import {asLabel, type Detail, detailNodes, detailText, inBold, type Records, SHORT_VALUE} from './records.js'
import {type Cell, column, DOT, fits, holdsOnly, ITEM_LINE, type Table} from './table.js'

type Row = Records['rows'][number]

const BLURPLE = 0x5865f2
/** About how much prose a phone shows on a line. */
export const PHONE_LINE = 42
/** Two lines on a phone, one on a desktop. */
const LINE = 80
/** A field's name can be styled, but cannot link to anything. */
const NAME_NODES = ['text', 'strong', 'emphasis', 'delete', 'inlineCode', 'underline', 'spoiler', 'timestamp'] as const

export function fitsLines({rows}: Records, width = LINE): boolean {
  return rows.every(({title, details}) => fits(`${title.text}: ${details.map(detailText).join(DOT)}`, width))
}

/** `**Title**: value`, a row to a line. Where lines wrap, bullets show where each row starts. */
export function lines(records: Records): BlockContent[] {
  if (!fitsLines(records, PHONE_LINE) || withoutNumbers(records)) return recordList(records)
  return [...captionOf(records), paragraph(joined(records.rows.map(lineWriter(records)), '\n'))]
}

export function fitsCard({rows, sentences}: Records): boolean {
  return !sentences && rows.every(({title}) => title.text)
}

/** An embed with a line for each row if all are short, or else a field. */
export function card(records: Records): BlockContent[] {
  const {rows, labelled, keyed} = records
  const look = {kind: 'table', color: BLURPLE}
  if (!labelled && fitsLines(records, PHONE_LINE)) return [embed(look, lines(records))]

  // A bare number makes a poor name for a field.
  if (!labelled && !hasBreaks(records) && withoutNumbers(records)?.every(({title}) => !title.text))
    return [embed(look, recordList(records))]

  const wraps = rows.some(({details}) => details.length > 1 && details.some((one) => !fits(detailText(one), ITEM_LINE)))
  const blocksOf = (details: Detail[]): BlockContent[] => {
    if (details.length === 0) return [paragraph('—')]
    if (keyed) return [paragraph(joined(details.map(detailNodes), '\n'))]
    if (!labelled && endsInList(details)) return lineAndList(details)
    if (details.length === 1 && !wraps) return details.flatMap(detailBlocks)
    if (!labelled && !hasBreaks(records)) return [paragraph(joined(details.map(detailNodes), DOT))]
    const asList = wraps || details.some(({value}) => cellList(value))
    return [asList ? bullets(details) : paragraph(joined(details.map(detailNodes), '\n'))]
  }
  // Where names are links, bold lines stand in for the fields, and look the same.
  const body = rows.every(({title}) => holdsOnly(title, NAME_NODES))
    ? rows.map(({title, details}) => embedField(title.nodes, blocksOf(details)))
    : rows.flatMap(({title, details}) => [paragraph(bold(title)), ...blocksOf(details)])
  return [embed(look, [...captionOf(records), ...body])]
}

/** A list item for each row or, where values are long, a bold title over a list of them. */
export function recordList(records: Records): BlockContent[] {
  const {rows, labelled, keyed, sentences} = records
  const numbered = withoutNumbers(records)
  const items = (draw: (row: Row) => Inline[]) => [
    ...captionOf(records),
    list(
      (numbered ?? rows).map((row) => [paragraph(draw(row))]),
      numbered && 1
    )
  ]
  const under = (separator: string) => items((row) => titled(row, sentences, '\n', separator))
  const every = (test: (details: Detail[]) => boolean) => rows.every(({details}) => test(details))

  // As one list, since its caption is then repeated in each message that it runs on to.
  if (keyed) return under('\n')
  const hasLists = !every((details) => !details.some(({value}) => cellList(value)))
  const single =
    !labelled && !hasLists && !(hasBreaks(records) && fitsCard(records)) && every((details) => details.length < 2)
  if (single || fitsLines(records, labelled ? PHONE_LINE : LINE)) return items(lineWriter(records))
  if (!labelled && !hasBreaks(records)) return under(DOT)
  const short = every((details) => details.every(({value}) => fits(value.text, SHORT_VALUE)))
  if (short && labelled) return items(packedWriter(records))
  if (!fitsCard(records)) return under('\n')
  const blocks = rows.flatMap(({title, details}) => {
    if (details.length === 0) return [paragraph(bold(title), ': —')]
    if (!labelled && endsInList(details)) return [paragraph(bold(title)), ...lineAndList(details)]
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

/** How to write labelled values a few to a line, so that none wraps away from its label. All rows break alike. */
function packedWriter({rows, sentences}: Records): (row: Row) => Inline[] {
  const widths = new Map<Cell, number>()
  for (const detail of rows.flatMap(({details}) => details)) {
    widths.set(detail.label, Math.max(widths.get(detail.label) ?? 0, displayWidth(detailText(detail))))
  }
  return ({title, details}) => {
    const parts: Inline[] = titled({title, details: []}, sentences, '', '')
    let used = Infinity
    for (const detail of details) {
      const width = widths.get(detail.label) ?? 0
      const shares = used + DOT.length + width <= ITEM_LINE
      used = shares ? used + DOT.length + width : width
      parts.push(shares ? DOT : parts.length > 0 ? '\n' : '', ...detailNodes(detail))
    }
    return parts
  }
}

function hasBreaks({rows}: Records): boolean {
  return rows.some(({details}) => details.some(({value}) => value.text.includes('\n')))
}

/** How to write a row on one line. All the rows of a table are written alike. */
function lineWriter({rows, labelled, sentences}: Records): (row: Row) => Inline[] {
  // After a colon, "12:01" and "30" would read as one time.
  const clashes = rows.some(({title, details}) => {
    const value = details[0]?.value.text ?? ''
    return /\d:\d\d/.test(title.text) || /^\d+\n\d|\d\n\d+:\d\d/.test(`${title.text}\n${value}`)
  })
  return ({title, details}) => {
    if (details.some(({value}) => value.text.includes('\n'))) return titled({title, details}, sentences, '\n', '\n')
    if (labelled) return titled({title, details}, sentences, ' — ', DOT)
    const closed = (sentences ? /[.!。:：?？]$/ : /[:：?？]$/).test(title.text)
    // After a sentence, it is the value that stands out.
    const shown = sentences ? details.map(({label, value}) => ({label, value: inBold(value)})) : details
    return titled({title, details: shown}, sentences, closed ? ' ' : clashes ? DOT : ': ', DOT)
  }
}

function titled({title, details}: Row, sentence: boolean, afterTitle: string, separator: string): Inline[] {
  const parts = [!title.text || sentence ? title.nodes : [bold(title)], joined(details.map(detailNodes), separator)]
  return joined(
    parts.filter((part) => part.length > 0),
    afterTitle
  )
}

function endsInList([line, last, ...rest]: Detail[]): boolean {
  return Boolean(line && last && rest.length === 0 && !cellList(line.value) && cellList(last.value))
}

function lineAndList(details: Detail[]): BlockContent[] {
  return details
    .flatMap(detailBlocks)
    .map((block) => (block.type === 'list' ? {...block, data: {continues: true}} : block))
}

function bullets(details: Detail[]): BlockContent {
  return list(details.map(detailBlocks))
}

function detailBlocks(detail: Detail): BlockContent[] {
  const items = cellList(detail.value)
  if (!items && !detail.label.text) return cellBlocks(detail.value)
  if (!items) return [paragraph(detailNodes(detail))]
  return detail.label.text ? [paragraph([...clone(detail.label.nodes), ':']), items] : [items]
}

/** The headers, in small print. */
export function captionOf({caption}: Records): BlockContent[] {
  if (caption.length === 0) return []
  const parts = caption.map((cell) => clone(asLabel(cell).nodes))
  const {children} = paragraph(joined(parts, DOT))
  return [{type: 'subtext', caption: true, children}]
}

function bold({nodes}: Cell): Inline {
  return {type: 'strong', children: nodes}
}
