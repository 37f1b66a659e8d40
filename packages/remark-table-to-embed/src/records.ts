import type {PhrasingContent} from 'mdast'
import type {Inline} from 'mdast-chat'
import {withoutStyles} from 'mdast-chat/internal'
import {type Cell, column, EMPTY, fits, type Table} from './table.js'

/** A value, and the header that names it unless that is in the caption. */
export interface Detail {
  label: Cell
  value: Cell
}

/** A table read row by row: what each row is about, and what it says of that. */
export interface Records {
  /** The headers that are not labels. */
  caption: Cell[]
  /** The headers that are. */
  labels: Cell[]
  rows: {title: Cell; details: Detail[]}[]
}

/** A longer first cell is a sentence, not a name. */
const TITLE_WIDTH = 80
/** A longer header is said once, in the caption, and its values are labelled with a number. */
const LABEL_LENGTH = 120
/** A tick or an emoji names no row by itself. */
const MARK = /^[\p{Extended_Pictographic}✓✗]\ufe0f?$/u
/** A year, an id, a version or a range of them. */
const FIGURE = /^\d{1,10}(?:[.–-]\d{1,4}){0,2}$/
const ISO_DATE = /^\d{4}-\d\d/
const RANK = /^(?:#|№|no\.?|rank|step|)$/i

export function toRecords({header, rows}: Table): Records {
  const [first = EMPTY] = header
  const isTitle = (index: number) => column(rows, index).every(({text}) => fits(text, TITLE_WIDTH))
  const counted = column(rows, 0).every(({text}) => /^\d{1,4}$/.test(text))
  const ranked = counted && header.length > 2 && RANK.test(first.text) && isTitle(1)
  const marked = header.length > 2 && column(rows, 0).every(({text}) => MARK.test(text)) && isTitle(1)
  const start = ranked || marked ? 2 : isTitle(0) ? 1 : 0
  const labelled = header.length - start > 1
  // A bare number makes a poor title: "Week 3" reads better than "3" under the caption "Week".
  const figures = column(rows, 0).every(({text}) => FIGURE.test(text) && !ISO_DATE.test(text))
  const named = figures && !ranked && labelled && first.text !== '' && fits(first.text, 16)

  const caption = header.slice(ranked && first.text === '#' ? 1 : 0, named ? 0 : start)
  const filled = new Set(rows.flatMap((row) => row.flatMap(({text}, index) => (text ? index : []))))
  const labels = header.map((cell, index) => {
    if (index < start || !cell.text) return EMPTY
    if (!labelled) caption.push(cell)
    else if (!filled.has(index)) caption.push(concat(asLabel(cell), ': —'))
    else if (cell.text.length <= LABEL_LENGTH) return asLabel(cell)
    else {
      caption.push(concat(`(${index + 1}) `, cell))
      return concat(`(${index + 1})`)
    }
    return EMPTY
  })

  function titleOf([one = EMPTY, two = EMPTY]: Cell[]): Cell {
    if (start === 2) return concat(one, ranked ? '. ' : ' ', two)
    if (named) return concat(first, ' ', one)
    return start === 1 ? one : EMPTY
  }

  return {
    caption: caption.filter((cell) => cell.text),
    labels: labels.filter((cell) => cell.text),
    rows: rows.map((row) => {
      const details = row.map((value, index) => ({label: labels[index] ?? EMPTY, value}))
      return {title: withoutBold(titleOf(row)), details: details.slice(start).filter(({value}) => value.text)}
    })
  }
}

/** The same rows with their labels said once, in the caption. A dash keeps the place of a missing value. */
export function withoutLabels(records: Records): Records {
  const {labels} = records
  if (labels.length === 0 || records.rows.some(({details}) => details.some(({label}) => !label.text))) return records
  const rows = records.rows.map(({title, details}) => {
    const values = labels.map((wanted) => details.find(({label}) => label === wanted)?.value ?? concat('—'))
    return {title, details: values.map((value) => ({label: EMPTY, value}))}
  })
  return {caption: [...records.caption, ...labels], labels: [], rows}
}

export function detailText({label, value}: Detail): string {
  return label.text ? `${label.text}: ${value.text}` : value.text
}

export function detailNodes({label, value}: Detail): Inline[] {
  if (!label.text) return value.nodes
  // The label is used in every row, and later plugins may change nodes in place.
  const nodes = label.nodes.map((node) => (node.type === 'text' ? {...node} : structuredClone(node)))
  return [...nodes, /[?？]$/.test(label.text) ? '' : ':', value.text.includes('\n') ? '\n' : ' ', ...value.nodes]
}

/** A header as it stands before a value or in a caption: on one line, and not bold like the titles. */
export function asLabel(cell: Cell): Cell {
  const {nodes, text} = withoutBold(cell)
  const flat = nodes.map((node): PhrasingContent => (node.type === 'break' ? {type: 'text', value: ' '} : node))
  const last = flat.at(-1)
  if (last?.type === 'text' && text.length > 1)
    flat[flat.length - 1] = {...last, value: last.value.replace(/[:：]$/, '')}
  return {nodes: flat, text: text.replaceAll('\n', ' ')}
}

function withoutBold({nodes, text}: Cell): Cell {
  return {nodes: withoutStyles(nodes, 'strong'), text}
}

function concat(...parts: (Cell | string)[]): Cell {
  const cells = parts.map((part): Cell => {
    return typeof part === 'string' ? {nodes: [{type: 'text', value: part}], text: part} : part
  })
  return {nodes: structuredClone(cells.flatMap((cell) => cell.nodes)), text: cells.map((cell) => cell.text).join('')}
}
