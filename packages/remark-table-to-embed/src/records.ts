import type {PhrasingContent} from 'mdast'
import type {Inline} from 'mdast-chat'
import {withoutStyles} from 'mdast-chat/internal'
import {clone} from './clone.js'
import {withoutDashes} from './gaps.js'
import {areSelfEvident} from './self-evident.js'
import {type Cell, column, DOT, EMPTY, fits, hasBold, isNumeric, MARK, type Table} from './table.js'
import {hasTotal, isBold} from './total.js'

/** A value, and the header that names it unless the value explains itself. */
export interface Detail {
  label: Cell
  value: Cell
}

/** A table read row by row: what each row is about, and what it says of that. */
export interface Records {
  /** Small print over the rows, which they cannot be read without: what figures measure, and the longest labels. */
  caption: Cell[]
  /** Small print under the rows: the other headers that no row says. */
  footer: Cell[]
  /** Values carry their headers, since they would be unclear alone. */
  labelled: boolean
  /** Some titles are sentences, which are too long to be bold. */
  sentences: boolean
  /** Otherwise titles keep the styles that they have. */
  boldTitles: boolean
  rows: {title: Cell; details: Detail[]}[]
}

/** Values longer than this are hard to pick out when they share a line. */
export const SHORT_VALUE = 32
/** A longer first cell is a sentence, not a name. */
const TITLE_WIDTH = 80
/** A longer header would crowd the title that it names. */
const TITLE_LABEL = 24
/** A longer header is said once, in a note, and its values are labelled with a number. */
const LABEL_LENGTH = 120
/** A year, an id, a version, a share, a range of them, or a lone capital. */
const FIGURE = /^(?:\d{1,10}(?:[.,–-]\d{1,4}){0,2}%?|[A-Z])$/
const ISO_DATE = /^\d{4}-\d\d/
const RANK = /^(?:(?:\p{L}+ )?(?:#|№|no\.?|number)|rank|step|番号|順位|序号|排名|번호|순위|)$/iu

/** With `withLabels`, values carry their headers even if they need none. */
export function toRecords(table: Table, withLabels = false): Records {
  const {header} = table
  const [first = EMPTY] = header
  const totalAt = hasTotal(table) ? table.rows.length - 1 : undefined
  const filledFrom = (start: number, rows: Cell[][]) =>
    [...header.keys()].filter((index) => index >= start && column(rows, index).some(({text}) => text))

  const written = table.rows.slice(0, totalAt)
  const joint = jointOf(table, written)
  const numberedSentences = Boolean(joint) && !areTitles(column(table.rows, 1))
  const sentences = numberedSentences || !areTitles(column(table.rows, 0))
  const labelled =
    withLabels || numberedSentences || needLabels(table, written, filledFrom(joint ? 2 : 1, table.rows), sentences)
  const {rows} = labelled ? withoutDashes(table) : table
  const body = rows.slice(0, totalAt)
  const total = rows[totalAt ?? rows.length]
  // Numbers under no header are the side of a matrix, whose columns are equals.
  const start = joint && !(labelled && joint === '. ' && !first.text) ? 2 : 1
  const filled = filledFrom(start, rows)
  const names = column(body, start - 1)

  // A bare number makes a poor title: "Week 3" reads better than "3".
  const figures = start === 1 && names.every(({text}) => FIGURE.test(text) && !ISO_DATE.test(text))
  const counts = names.every(({text}, index) => text === String(index + 1))
  const counted =
    figures && first.text !== '' && fits(flat(first.text), TITLE_LABEL) && (labelled || (!counts && filled.length > 1))
  const isSaid = ({text}: Cell, index: number) =>
    !text ||
    (start === 2 && index === 0 && /^[#✓✗✅❌/ ]+$/.test(text)) ||
    (labelled && column(body, index).every((cell) => cell.text.startsWith(`${text} `)))
  const footer = counted ? [] : header.slice(0, start).filter((cell, index) => !isSaid(cell, index))
  const caption: Cell[] = []
  const labels = filled.map((index) => {
    const cell = header[index] ?? EMPTY
    if (labelled && cell.text.length <= LABEL_LENGTH) return {index, label: asLabel(cell)}
    const label = labelled ? concat(`(${index + 1})`) : EMPTY
    if (labelled) caption.push(concat(label, ' ', cell))
    else if (cell.text) footer.push(cell)
    return {index, label}
  })
  if (!labelled && filled.some((index) => isNumeric(column(body, index)))) caption.push(...footer.splice(0))
  for (const [index, cell] of header.entries()) {
    if (index >= start && cell.text && !filled.includes(index)) footer.push(concat(asLabel(cell), ': —'))
  }

  const mayBold = !rows.some((row) => row.some(hasBold))
  // Bold titles would drown one that the author singled out, and so a best figure, or a value with no label.
  const standsOut = (cells: Cell[]) => cells.some(isHighlight) && (!labelled || isNumeric(cells))
  const drowns = names.some(hasBold) || filled.some((index) => standsOut(column(body, index)))
  const boldTitles = !sentences && (!drowns || names.every((cell) => !cell.text || isBold(cell)))

  function titleOf(row: Cell[]): Cell {
    const [one = EMPTY, two = EMPTY] = row
    const gap = !one.text || !two.text ? '' : row === total ? ' ' : (joint ?? '')
    // In one node, `2. ` is seen by a serializer, which keeps it from opening a list that would be renumbered.
    const mark = one.nodes.every(({type}) => type === 'text') ? concat(one.text + gap) : concat(one, gap)
    const name = start === 2 ? concat(mark, two) : one
    const title = concat(counted && row !== total && one.text ? concat(asLabel(first), ' ') : '', name)
    return sentences ? title : boldTitles ? withoutBold(oneLine(title)) : oneLine(title)
  }

  function detailsOf(row: Cell[]): Detail[] {
    const all = labels.map(({index, label}) => ({label, value: row[index] ?? EMPTY}))
    if (labelled) return all.filter(({value}) => value.text)
    // After a sentence, it is the value that stands out.
    const stands = mayBold && (row === total || (sentences && all.length === 1))
    // Under no headers, a dash keeps the place of a missing value.
    return all.slice(0, all.findLastIndex(({value}) => value.text) + 1).map(({label, value}) => ({
      label,
      value: value.text ? (stands ? inBold(value) : value) : concat('—')
    }))
  }

  return {
    caption,
    footer,
    labelled,
    sentences,
    boldTitles,
    rows: rows.map((row) => ({title: titleOf(row), details: detailsOf(row)}))
  }
}

function isHighlight({nodes}: Cell): boolean {
  return nodes.length === 1 && nodes[0]?.type === 'strong'
}

function areTitles(cells: Cell[]): boolean {
  return cells.every(({text}) => fits(flat(text), TITLE_WIDTH))
}

/** What joins the first two cells of a row into its title, where the first is only a number, a time or a tick. */
function jointOf(table: Table, body: Cell[][]): string | undefined {
  const {header, rows} = table
  if (header.length < 3) return
  const firsts = column(body, 0).map(({text}) => text)
  if (RANK.test(header[0]?.text ?? '') && firsts.every((text) => /^\d{1,4}$/.test(text))) return '. '
  if (!areTitles(column(rows, 1))) return
  if (firsts.every((text, index) => text === String(index + 1)) && isNameAndNote(table)) return '. '
  // A time or a code says when or which, and a bold cell beside it says what.
  if (firsts.every((text) => /\d/.test(text) && fits(text, 12)) && column(rows, 1).every(isBold)) return DOT
  return firsts.every((text) => MARK.test(text)) ? ' ' : undefined
}

function needLabels({header}: Table, body: Cell[][], indexes: number[], sentences: boolean): boolean {
  const values = indexes.map((index) => column(body, index))
  const hasHeader = indexes.map((index) => Boolean(header[index]?.text))
  // One sentence would run on into the next.
  const runsOn = sentences && !values.flat().every(({text}) => fits(text, SHORT_VALUE))
  return runsOn || (hasHeader.includes(true) && (hasHeader.includes(false) || !areSelfEvident(values)))
}

/** Whether the second of three columns names each row in words, and the last says more of it. */
function isNameAndNote({header, rows}: Table): boolean {
  const length = (index: number) => column(rows, index).reduce((sum, {text}) => sum + text.length, 0)
  const isName = ({text}: Cell) => /^\D+$/.test(text) && fits(text, SHORT_VALUE)
  return header.length === 3 && column(rows, 1).every(isName) && length(2) >= length(1) * 1.5
}

/** A table of one row, whose cells are equals: each header is the title of its value. */
export function toPairs({header, rows: [row = []]}: Table): Records {
  const rows = header.map((cell, index) => {
    const value = row[index]?.text ? row[index] : concat('—')
    return {title: asLabel(cell), details: [{label: EMPTY, value}]}
  })
  return {caption: [], footer: [], labelled: false, sentences: false, boldTitles: !row.some(hasBold), rows}
}

export function detailText({label, value}: Detail): string {
  return label.text ? `${label.text}: ${value.text}` : value.text
}

export function detailNodes({label, value}: Detail): Inline[] {
  if (!label.text) return value.nodes
  return [...withColon(label).nodes, value.text.includes('\n') ? '\n' : ' ', ...value.nodes]
}

/** A label with its colon, which a question needs none of. */
export function withColon(label: Cell): Cell {
  return concat(label, /[?？]$/.test(label.text) ? '' : ':')
}

/** A header as it stands before a value or in small print: on one line, and not bold like the titles. */
export function asLabel(cell: Cell): Cell {
  const {nodes, text} = withoutBold(oneLine(cell))
  const last = nodes.at(-1)
  if (last?.type !== 'text' || text.length < 2) return {nodes, text}
  return {nodes: nodes.with(-1, {...last, value: last.value.replace(/[:：]$/, '')}), text: text.replace(/[:：]$/, '')}
}

function inBold(cell: Cell): Cell {
  return {nodes: [{type: 'strong', children: withoutBold(cell).nodes}], text: cell.text}
}

function withoutBold({nodes, text}: Cell): Cell {
  return {nodes: withoutStyles(nodes, 'strong'), text}
}

function oneLine({nodes, text}: Cell): Cell {
  const unbroken = (node: PhrasingContent): PhrasingContent => {
    if (node.type === 'strong') return {...node, children: node.children.map(unbroken)}
    return node.type === 'break' ? {type: 'text', value: ' '} : node
  }
  return {nodes: nodes.map(unbroken), text: flat(text)}
}

function flat(text: string): string {
  return text.replaceAll('\n', ' ')
}

export function concat(...parts: (Cell | string)[]): Cell {
  const cells = parts.map((part): Cell => {
    return typeof part === 'string' ? {nodes: part ? [{type: 'text', value: part}] : [], text: part} : part
  })
  return {nodes: clone(cells.flatMap((cell) => cell.nodes)), text: cells.map((cell) => cell.text).join('')}
}
