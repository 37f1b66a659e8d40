import type {BlockContent} from 'mdast'
import {displayWidth, type Embed, embed, embedField, type Inline, list, paragraph, plainText, subtext} from 'mdast-chat'
import {joined, withoutStyles} from 'mdast-chat/internal'
import {cellBlocks, cellList} from './cell-list.js'
import {after, splitNumber, withoutNumbers} from './numbered.js'
import {asLabel, concat, type Detail, detailNodes, detailText, type Records, withColon} from './records.js'
import {type Cell, column, DOT, fits, hasBold, holdsOnly, ITEM_LINE, type Table} from './table.js'

type Row = Records['rows'][number]
/** The rows of all the tables that should look alike. */
type Peers = Pick<Records, 'labelled' | 'sentences' | 'rows'>
export type Style = (peers: Peers) => (records: Records) => BlockContent[]

const BLURPLE = 0x5865f2
/** About how much prose a phone shows on a line. */
const PHONE_LINE = 36
/** Two lines on a phone, one on a desktop. */
const LINE = 80
/** Marks a row as a part of the one above. */
const SUB_BULLET = /^[‣◦▪•] +/
/** A field's name can be styled, but cannot link to anything. */
const NAME_NODES = ['text', 'strong', 'emphasis', 'delete', 'inlineCode', 'underline', 'spoiler', 'timestamp'] as const

export function fitsLines({rows}: Peers, width = LINE): boolean {
  return rows.every(({title, details}) => fits(`${title.text}: ${details.map(detailText).join(DOT)}`, width))
}

/** `**Title**: value`, a row to a line. Where lines wrap, bullets show where each row starts. */
export const lines: Style = (peers) => {
  if (!fitsLines(peers, PHONE_LINE)) return recordList(peers)
  const write = lineWriter(peers)
  return (records) => {
    if (withoutNumbers(records)) return listOf(write)(records)
    const all = records.rows.map((row) => write(row, records))
    return withHeaders(records, [paragraph(joined(all, '\n'))])
  }
}

export function fitsCard({rows, sentences}: Peers): boolean {
  return !sentences && rows.every(({title}) => title.text)
}

/** Whether each row of a card would take one line under its name. */
export function hasShortFields(peers: Peers): boolean {
  const pack = packer(peers)
  const isOneLine = (details: Detail[]) => !peers.labelled || pack(details).length < 2
  return peers.rows.every(({details}) => isOneLine(details) && fits(details.map(detailText).join(DOT), ITEM_LINE))
}

/** Small print that ends the blocks becomes the card's footer, if it is plain text, as a footer must be. */
export function inCard(blocks: Embed['children']): BlockContent[] {
  const last = blocks.at(-1)
  if (last?.type !== 'subtext' || last.children.some(({type}) => type !== 'text'))
    return [embed({kind: 'table', color: BLURPLE}, blocks)]
  return [embed({kind: 'table', color: BLURPLE, footer: plainText(last)}, blocks.slice(0, -1))]
}

/** An embed with a field for each row. */
export const card: Style = (peers) => {
  const blocksOf = bodyWriter(peers)
  const asList = recordList(peers)
  return (records) => {
    const {rows, labelled} = records
    // A bare number makes a poor name for a field.
    if (!labelled && withoutNumbers(records)?.every(({title}) => !title.text)) return inCard(asList(records))
    // A field cannot be empty, or have a link for a name. Bold lines stand in for the fields, and look the same.
    if (!rows.every(({title, details}) => details.length > 0 && holdsOnly(title, NAME_NODES)))
      return inCard(sectionsOf(blocksOf)(records))
    // A field's name is bold already.
    const nameOf = ({nodes}: Cell) => (labelled ? withoutStyles(nodes, 'strong') : nodes)
    const fields = rows.map(({title, details}) => embedField(nameOf(title), blocksOf(details)))
    return inCard(withHeaders(records, fields))
  }
}

/** A list item for each row or, where values are long, a title over a list of them. */
export const recordList: Style = (peers) => {
  const {rows, labelled} = peers
  const details = rows.flatMap((row) => row.details)
  const under = (write: (details: Detail[]) => Inline[]) =>
    listOf((row, records) => titled(headingOf(row.title, records), '\n', write(row.details)))

  const hasLists = details.some(({value}) => cellList(value))
  const single =
    !labelled && !hasLists && !(hasBreaks(peers) && fitsCard(peers)) && rows.every((row) => row.details.length < 2)
  if (single || fitsLines(peers, labelled ? ITEM_LINE : LINE)) return listOf(lineWriter(peers))
  if (!labelled && !hasBreaks(peers)) return under(dotted)
  const pack = packer(peers)
  const long = details.filter((detail) => !fitsItem(detail))
  const few =
    long.length <= rows.length &&
    rows.every((row) => row.details.length <= 2 && row.details.every(({value}) => fits(value.text, LINE)))
  if (!hasBreaks(peers) && (few || long.length <= details.length / 4))
    return under((some) => joined(pack(some).map(dotted), '\n'))
  if (fitsCard(peers)) return sectionsOf(bodyWriter(peers))
  if (!rows.every(({title}) => title.text)) return under((some) => joined(some.map(detailNodes), '\n'))
  // Without a bullet, a value would run on from the sentence above it.
  return listOf(
    ({title}, records) => headingOf(title, records),
    (row) => (row.details.length > 0 ? [list(row.details.map(detailBlocks))] : [])
  )
}

/** A list for each column, for a table whose rows mean nothing. */
export function columnLists({header, rows}: Table): BlockContent[] {
  const boldTitles = header.some(hasBold) || !rows.some((row) => row.some(hasBold))
  return header.flatMap((cell, index) => {
    const values = column(rows, index).filter(({text}) => text)
    const blocks: BlockContent[] = cell.text ? [paragraph(headingOf(asLabel(cell), {boldTitles}))] : []
    return values.length > 0 ? [...blocks, list(values.map(({nodes}) => [paragraph(nodes)]))] : blocks
  })
}

export function headerOnly({header}: Table): BlockContent[] {
  const names = header.map(({nodes}) => nodes)
  return names.length > 0 ? [paragraph(joined(names, DOT))] : []
}

function listOf(
  write: (row: Row, records: Records) => Inline[],
  below = (_: Row): BlockContent[] => []
): ReturnType<Style> {
  return (records) => {
    const numbered = withoutNumbers(records)
    // A bullet before a number would be a second mark.
    if (!numbered && records.rows.every(({title}) => splitNumber(title)[0].text))
      return withHeaders(
        records,
        records.rows.flatMap((row) => [paragraph(write(row, records)), ...close(below(row))])
      )
    const items: BlockContent[][] = []
    let parent: BlockContent[] | undefined
    for (const row of numbered ?? records.rows) {
      const [bullet] = SUB_BULLET.exec(row.title.text) ?? []
      const title = bullet && after(row.title, bullet.length)
      const item = [paragraph(write(title ? {...row, title} : row, records)), ...below(row)]
      const open = parent?.at(-1)
      if (!title || !parent) items.push(item)
      else if (open?.type === 'list') open.children.push(...list([item]).children)
      else parent.push(list([item]))
      if (!title) parent = item
    }
    return withHeaders(records, [list(items, numbered && 1)])
  }
}

/** Each title on a line of its own, with its values directly under it. */
function sectionsOf(blocksOf: (details: Detail[]) => BlockContent[]): ReturnType<Style> {
  return (records) =>
    withHeaders(
      records,
      records.rows.flatMap(({title, details}) => section(headingOf(title, records), blocksOf(details)))
    )
}

function section(title: Inline[], body: BlockContent[]): BlockContent[] {
  return [{...paragraph(title), data: {introduces: body.length > 0}}, ...close(body)]
}

function close(blocks: BlockContent[]): BlockContent[] {
  return blocks.map((block, index) => (index > 0 ? block : {...block, data: {...block.data, continues: true}}))
}

/** How to write a row's values under its title. Where they wrap, bullets show where each starts. */
function bodyWriter(peers: Peers): (details: Detail[]) => BlockContent[] {
  const several = peers.rows.some(({details}) => details.length > 1)
  const wraps = peers.rows.some(({details}) => !details.every(fitsItem))
  const pack = packer(peers)
  const hasPlaces = !peers.labelled && !hasBreaks(peers)
  return (details) => {
    if (details.length === 0) return []
    if (!several) return details.flatMap(detailBlocks)
    if (hasPlaces) return [paragraph(dotted(details))]
    if (!wraps) return [paragraph(joined(pack(details).map(dotted), '\n'))]
    return [
      list(pack(details).map((line) => (line.length > 1 ? [paragraph(dotted(line))] : line.flatMap(detailBlocks))))
    ]
  }
}

/** How to put labelled values a few to a line, so that none wraps away from its label. All rows break alike. */
function packer({rows}: Peers): (details: Detail[]) => Detail[][] {
  const widths = new Map<string, number>()
  for (const detail of rows.flatMap(({details}) => details)) {
    // A value with no label, or with a dot or a break of its own, takes a whole line.
    const shares = detail.label.text && !/\n|\s[·•]\s/.test(detail.value.text)
    const width = shares ? displayWidth(detailText(detail)) : ITEM_LINE
    widths.set(detail.label.text, Math.max(widths.get(detail.label.text) ?? 0, width))
  }
  return (details) => {
    const packed: Detail[][] = []
    let used = Infinity
    for (const detail of details) {
      const width = widths.get(detail.label.text) ?? 0
      const open = used + DOT.length + width <= ITEM_LINE ? packed.pop() : undefined
      packed.push([...(open ?? []), detail])
      used = open ? used + DOT.length + width : width
    }
    return packed
  }
}

const dotted = (details: Detail[]): Inline[] => joined(details.map(detailNodes), DOT)

const fitsItem = (detail: Detail): boolean => fits(detailText(detail), ITEM_LINE)

function hasBreaks({rows}: Peers): boolean {
  return rows.some(({details}) => details.some(({value}) => value.text.includes('\n')))
}

/** How to write a row on one line. */
function lineWriter({rows, labelled, sentences}: Peers): (row: Row, records: Records) => Inline[] {
  // After a colon, "12:01" and "30" would read as one time.
  const clashes = rows.some(({title, details}) => {
    const value = details[0]?.value.text ?? ''
    return /\d:\d\d/.test(title.text) || /^\d+\n\d|\d\n\d+:\d\d/.test(`${title.text}\n${value}`)
  })
  return ({title, details}, records) => {
    const line = (afterTitle: string, separator: string) =>
      titled(headingOf(title, records), afterTitle, joined(details.map(detailNodes), separator))
    if (details.some(({value}) => value.text.includes('\n'))) return line('\n', '\n')
    if (labelled) return line(' — ', DOT)
    const closed = (sentences ? /[.!。:：?？]$/ : /[:：?？]$/).test(title.text)
    return line(closed ? ' ' : clashes ? DOT : ': ', DOT)
  }
}

function titled(title: Inline[], gap: string, values: Inline[]): Inline[] {
  return [...title, title.length > 0 && values.length > 0 ? gap : '', ...values]
}

function detailBlocks(detail: Detail): BlockContent[] {
  const items = cellList(detail.value)
  if (!items && !detail.label.text) return cellBlocks(detail.value)
  if (!items) return [paragraph(detailNodes(detail))]
  return detail.label.text ? [paragraph(withColon(detail.label).nodes), items] : [items]
}

/** The rows, with the headers that none of them says in small print. */
export function withHeaders<Block>({caption, footer}: Records, rows: Block[]): (Block | BlockContent)[] {
  const small = (cells: Cell[]) =>
    subtext(
      ...joined(
        cells.map((cell) => concat(asLabel(cell)).nodes),
        DOT
      )
    )
  return [
    ...(caption.length > 0 ? [{...small(caption), caption: true}] : []),
    ...rows,
    ...(footer.length > 0 ? close([small(footer)]) : [])
  ]
}

export function headingOf({nodes, text}: Cell, {boldTitles}: Pick<Records, 'boldTitles'>): Inline[] {
  return text && boldTitles ? [{type: 'strong', children: nodes}] : nodes
}
