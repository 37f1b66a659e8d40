import type {PhrasingContent} from 'mdast'
import {type Inline, splitLines} from 'mdast-chat'
import {joined, PHONE_WIDTH, withoutStyles} from 'mdast-chat/internal'
import {cellLines} from './cell-list.js'
import {clone} from './clone.js'
import {keysFor} from './keys.js'
import {type Cell, column, DOT, EMPTY, fits, holdsOnly, type Table} from './table.js'
import {canTellApart} from './told-apart.js'
import {hasTotal, isBold} from './total.js'

/** A value, and the header that names it unless that is in the caption. */
export interface Detail {
  label: Cell
  value: Cell
  /** The sign that stands for the header in the caption. */
  key?: string | undefined
}

/** A table read row by row: what each row is about, and what it says of that. */
export interface Records {
  /** The headers, in the order of a row. */
  caption: Cell[]
  /** Values carry their headers, since they could not be told apart without. */
  labelled: boolean
  /** Values carry signs in place of those headers. */
  keyed: boolean
  /** Some titles are sentences, which are too long to be bold. */
  sentences: boolean
  rows: {title: Cell; details: Detail[]}[]
}

/** Values longer than this are hard to pick out when they share a line. */
export const SHORT_VALUE = 32
/** A longer first cell is a sentence, not a name. */
const TITLE_WIDTH = 80
/** A longer header is said once, in the caption, and its values are labelled with a number. */
const LABEL_LENGTH = 120
/** A line of small print. */
const CAPTION_WIDTH = 42
const FEW_ROWS = 6
/** A tick or an emoji names no row by itself. */
export const MARK = /^[\p{Extended_Pictographic}✓✗]\ufe0f?$/u
/** A year, an id, a version or a range of them. */
const FIGURE = /^\d{1,10}(?:[.–-]\d{1,4}){0,2}$/
const ISO_DATE = /^\d{4}-\d\d/
const RANK = /^(?:(?:\p{L}+ )?(?:#|№|no\.?|number)|rank|step|番号|順位|序号|排名|번호|순위|)$/iu

/** `needNoLabels` says of the columns of values whether a caption is enough for them. */
export function toRecords(table: Table, needNoLabels = canTellApart, findKeys = keysFor): Records {
  const {header, rows} = table
  const [first = EMPTY] = header
  const total = hasTotal(table) ? rows.at(-1) : undefined
  const firsts = column(total ? rows.slice(0, -1) : rows, 0)
  const isTitle = (index: number) => column(rows, index).every(({text}) => fits(flat(text), TITLE_WIDTH))
  const canJoin = header.length > 2 && isTitle(1)
  const counts = firsts.every(({text}, index) => text === String(index + 1))
  const numbers = RANK.test(first.text) && firsts.every(({text}) => /^\d{1,4}$/.test(text))
  const ranked = canJoin && (numbers || (counts && isNameAndNote(table)))
  // A time or a code says when or which, and a bold cell beside it says what.
  const coded = canJoin && firsts.every(({text}) => /\d/.test(text) && fits(text, 12)) && column(rows, 1).every(isBold)
  const start = ranked || coded || (canJoin && firsts.every(({text}) => MARK.test(text))) ? 2 : 1
  const sentences = !isTitle(0)

  const indexes = [...header.keys()].slice(start)
  const filled = indexes.filter((index) => column(rows, index).some(({text}) => text))
  const heads = filled.map((index) => header[index] ?? EMPTY)
  const values = filled.map((index) => column(rows, index))
  // A caption with a gap in it would name the wrong values.
  const uneven = heads.some(({text}) => text) && heads.some(({text}) => !text)
  const runsOn = sentences && values.length === 1 && !values.flat().every(({text}) => fits(text, SHORT_VALUE))
  // Three values are hard to match with a caption that wraps, and a few rows can afford labels.
  const wordy =
    values.length > 2 && rows.length <= FEW_ROWS && !fits(heads.map(({text}) => flat(text)).join(DOT), CAPTION_WIDTH)
  const labelled = uneven || runsOn || wordy || (heads.some(({text}) => text) && !needNoLabels(values))
  // A bare number makes a poor title: "Week 3" reads better than "3" under the caption "Week".
  const figures = firsts.every(({text}) => FIGURE.test(text) && !ISO_DATE.test(text))
  const ownLine =
    labelled ||
    (!counts && values.length > 1 && !rows.every((row) => fits(row.map(({text}) => text).join(DOT), PHONE_WIDTH)))
  const named = figures && start === 1 && ownLine && first.text !== '' && fits(first.text, 16)

  const keys = labelled ? findKeys(heads, values) : undefined

  const caption = header.slice(ranked && first.text === '#' ? 1 : 0, named ? 0 : start)
  // The titles' header would be a stray word by itself, so the other headers or else the titles keep it company.
  const strays = labelled && !keys && caption.filter(({text}) => text).length === 1
  const short = fits([...caption, ...heads].map(({text}) => flat(text)).join(DOT), CAPTION_WIDTH * 1.25)
  const contents = strays && !short && start === 1 && contentsOf(first, firsts)
  const echoed = strays && !contents
  if (contents) caption[0] = contents
  const labels = heads.map((cell, index) => {
    if (keys) return EMPTY
    if (labelled && cell.text.length <= LABEL_LENGTH) {
      if (echoed) caption.push(cell)
      return asLabel(cell)
    }
    const number = labelled ? concat(`(${(filled[index] ?? 0) + 1})`) : EMPTY
    caption.push(labelled ? concat(number, ' ', cell) : cell)
    return number
  })
  if (keys) caption.splice(0, caption.length, legendOf(caption, heads, keys))
  for (const index of indexes) {
    const cell = header[index] ?? EMPTY
    if (cell.text && !filled.includes(index)) caption.push(concat(asLabel(cell), ': —'))
  }

  function titleOf(row: Cell[]): Cell {
    const [one = EMPTY, two = EMPTY] = row
    if (sentences) return one
    if (start === 2)
      return oneLine(concat(one, !one.text || !two.text ? '' : ranked && row !== total ? '. ' : coded ? DOT : ' ', two))
    if (!named || row === total || !one.text) return oneLine(one)
    return oneLine(concat(asLabel(first), ' ', one))
  }

  function detailsOf(row: Cell[]): Detail[] {
    const all = filled.map((index, place) => ({
      label: labels[place] ?? EMPTY,
      value: row[index] ?? EMPTY,
      key: keys?.[place]
    }))
    const present = all.filter(({value}) => value.text)
    if (present.length === 0 || labelled) return present
    // A dash keeps the place of a missing value, where another follows it.
    return all.slice(0, all.findLastIndex(({value}) => value.text) + 1).map(({label, value}) => ({
      label,
      value: value.text ? (row === total ? inBold(value) : value) : concat('—')
    }))
  }

  return {
    caption: caption.filter((cell) => cell.text),
    labelled,
    keyed: keys !== undefined,
    sentences,
    rows: rows.map((row) => ({title: titleOf(row), details: detailsOf(row)}))
  }
}

/** Whether the second of three columns names each row in words, and the last says more of it. */
function isNameAndNote({header, rows}: Table): boolean {
  const length = (index: number) => column(rows, index).reduce((sum, {text}) => sum + text.length, 0)
  const isName = ({text}: Cell) => /^\D+$/.test(text) && fits(text, SHORT_VALUE)
  return header.length === 3 && column(rows, 1).every(isName) && length(2) >= length(1) * 1.5
}

/** The titles' headers, then each key with its header: on one line, or else laid out like a row. */
function legendOf(titles: Cell[], heads: Cell[], keys: string[]): Cell {
  const between = (cells: Cell[], gap: string) => concat(...cells.flatMap((cell) => [gap, cell]).slice(1))
  const title = between(titles.filter(({text}) => text).map(asLabel), DOT)
  const parts = [title, ...heads.map((cell, index) => concat(`${keys[index]} `, asLabel(cell)))].filter(
    ({text}) => text
  )
  const line = between(parts, ' ')
  return fits(line.text, CAPTION_WIDTH) ? line : between(parts, '\n')
}

/** `Engine: Unity, Godot, Bevy`, or only the first and the last of many. A spoiler or a link is not said twice. */
function contentsOf(head: Cell, titles: Cell[]): Cell | undefined {
  if (!titles.every((cell) => holdsOnly(cell, ['text', 'strong', 'emphasis', 'inlineCode']))) return
  const names = [...new Set(titles.map(({text}) => text).filter(Boolean))]
  return [names.join(', '), `${names[0]} … ${names.at(-1)}`]
    .map((list) => concat(asLabel(head), ': ', list))
    .find(({text}) => names.length > 1 && fits(text, CAPTION_WIDTH * 2))
}

/** A table of one row, whose cells are equals: each header is the title of its value. */
export function toPairs({header, rows: [row = []]}: Table): Records {
  const rows = header.map((cell, index) => {
    const value = row[index]?.text ? row[index] : concat('—')
    return {title: asLabel(cell), details: [{label: EMPTY, value}]}
  })
  return {caption: [], labelled: false, keyed: false, sentences: false, rows}
}

export function detailText({label, value}: Detail): string {
  return label.text ? `${label.text}: ${value.text}` : value.text
}

export function detailNodes({label, value, key}: Detail): Inline[] {
  if (key)
    return joined(
      (cellLines(value) ?? splitLines(value.nodes)).map((nodes) => [`${key} `, ...nodes]),
      '\n'
    )
  if (!label.text) return value.nodes
  return [
    ...clone(label.nodes),
    /[?？]$/.test(label.text) ? '' : ':',
    value.text.includes('\n') ? '\n' : ' ',
    ...value.nodes
  ]
}

/** A header as it stands before a value or in a caption: on one line, and not bold like the titles. */
export function asLabel(cell: Cell): Cell {
  const {nodes, text} = oneLine(cell)
  const last = nodes.at(-1)
  if (last?.type !== 'text' || text.length < 2) return {nodes, text}
  return {nodes: nodes.with(-1, {...last, value: last.value.replace(/[:：]$/, '')}), text: text.replace(/[:：]$/, '')}
}

export function inBold({nodes, text}: Cell): Cell {
  return {nodes: [{type: 'strong', children: withoutStyles(nodes, 'strong')}], text}
}

function oneLine({nodes, text}: Cell): Cell {
  const unbroken = (node: PhrasingContent): PhrasingContent =>
    node.type === 'break' ? {type: 'text', value: ' '} : node
  return {nodes: withoutStyles(nodes, 'strong').map(unbroken), text: flat(text)}
}

function flat(text: string): string {
  return text.replaceAll('\n', ' ')
}

function concat(...parts: (Cell | string)[]): Cell {
  const cells = parts.map((part): Cell => {
    return typeof part === 'string' ? {nodes: [{type: 'text', value: part}], text: part} : part
  })
  return {nodes: clone(cells.flatMap((cell) => cell.nodes)), text: cells.map((cell) => cell.text).join('')}
}
