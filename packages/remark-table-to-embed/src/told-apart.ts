import {displayWidth} from 'mdast-chat'
import {PHONE_WIDTH} from 'mdast-chat/internal'
import {cellLines} from './cell-list.js'
import {type Cell, DOT, fits, hasValue, isNumeric} from './table.js'

/** A few words, which the eye takes in at once. */
const PHRASE = 24
/** A reader can count this many values along a line, back to the caption. */
const COUNTABLE = 3
/** Two phrases any longer than this wrap on some phones, and then the dot between them is lost. */
const PAIR = 36
const MOST_VALUES = 5
const SUM = /\d\S{0,3} [×*÷+/] \S?\d/

/** Whether a reader can tell which column each value of a row is from, with the headers only in a caption. */
export function canTellApart(columns: Cell[][]): boolean {
  if (columns.length < 2 || isLineAndList(columns)) return true
  if (columns.length > MOST_VALUES || !canShareLine(columns)) return false
  const rows = (columns[0] ?? []).map((_, row) => columns.map((cells) => cells[row]?.text).join(DOT))
  const kinds = columns.map(kindOf)
  const repeated = kinds.filter((kind, index) => kinds.indexOf(kind) < index)
  const phrases = columns.filter((_, index) => kinds[index] === 'phrase')
  if (columns.length > 2 && shareAnswers(phrases)) return false
  // Places are easy to count on one line, unless like values have gaps between them.
  const countable = repeated.length === 0 || columns.every((cells) => cells.every(({text}) => text))
  const room = kinds.join() === 'phrase,phrase' ? PAIR : PHONE_WIDTH
  if (columns.length <= COUNTABLE && countable && rows.every((text) => fits(text, room))) return true

  // After a value that may fill its line, the dot would dangle.
  if (columns.length === 2 && !columns[0]?.every(({text}) => fits(text, PHRASE))) return false
  // A name and a town say what they are. Two prices or two sentences do not.
  if (!kinds.includes('prose')) return repeated.length === 0 || (repeated.join() === 'phrase' && columns.length > 2)
  // Beside prose, a phrase may be only a shorter answer to the same question.
  const mean = (kind: string) => meanWidth(columns[kinds.indexOf(kind)] ?? [])
  return repeated.length === 0 && kinds.length <= COUNTABLE && mean('prose') >= mean('phrase') * 2.5
}

/** A line of text and then a list are told apart by their forms. */
function isLineAndList([lines = [], lists = [], ...rest]: Cell[][]): boolean {
  return rest.length === 0 && lines.every(({text}) => /^.+$/.test(text)) && lists.every(cellLines)
}

/** Whether dots between the values would be the only dots, and the only breaks. After a sum, a dot would multiply. */
export function canShareLine(columns: Cell[][]): boolean {
  return columns.every((cells) => cells.every(({text}) => !/\n|\s[·•]\s/.test(text) && !SUM.test(text)))
}

/** Whether one value, such as "yes", stands in two columns, and so says nothing of which it is in. */
function shareAnswers(columns: Cell[][]): boolean {
  const answers = columns.flatMap((cells) => [...new Set(cells.filter(hasValue).map(({text}) => text))])
  return new Set(answers).size < answers.length
}

function kindOf(cells: Cell[]): string {
  const values = cells.filter(hasValue)
  // Amounts differ by their units and signs: £4, 08:15, 12 g.
  if (isNumeric(values)) return `amount ${values[0]?.text.replace(/[\d\s.,+~≈<>–−-]/g, '')}`
  if (values.every(isMostlyCode)) return 'code'
  if (values.every(({nodes}) => nodes.length === 1 && nodes[0]?.type === 'link')) return 'link'
  if (values.every(({text}) => !/[\p{L}\p{N}]/u.test(text))) return 'mark'
  return values.every(({text}) => fits(text, PHRASE)) ? 'phrase' : 'prose'
}

function isMostlyCode({nodes, text}: Cell): boolean {
  return nodes.reduce((sum, node) => sum + (node.type === 'inlineCode' ? node.value.length : 0), 0) > text.length * 0.7
}

function meanWidth(cells: Cell[]): number {
  return cells.reduce((sum, {text}) => sum + displayWidth(text), 0) / Math.max(cells.length, 1)
}
