import {type Cell, fits, hasValue, isFigureOrMark, isNumeric} from './table.js'

/** After a longer value, which may fill its line, a dot would dangle. */
const PHRASE = 24
/** A line break, a dot of its own, or a sum, after which a dot would multiply. */
const BREAKS_LINE = /\n|\s[·•]\s|\d\S{0,3} [×*÷+/] \S?\d/
/** A currency, a unit or a time of day. A bare number or a share could be of anything. */
const UNIT = /[\p{Sc}\p{L}°]|\d:\d\d/u

/**
 * Whether a row's values say what they are without their headers: there is only one, or there is a measure or a link
 * beside some words, as in `£380 · New`.
 */
export function areSelfEvident(columns: Cell[][]): boolean {
  if (columns.length !== 2) return columns.length < 2
  const kinds = new Set(columns.map(kindOf))
  return kinds.size === 2 && !kinds.has(undefined) && (columns[0] ?? []).every(({text}) => fits(text, PHRASE))
}

/** Whether a column of figures or marks says nothing without its header: `3`, `✓` or `08:15`, but not `£4` or `9 kg`. */
export function areBare(cells: Cell[]): boolean {
  return cells.some(isFigureOrMark) && cells.filter(hasValue).every(({text}) => !/[\p{Sc}\p{L}°]/u.test(text))
}

function kindOf(cells: Cell[]): 'measure' | 'link' | 'words' | undefined {
  if (!cells.every((cell) => hasValue(cell) && !BREAKS_LINE.test(cell.text))) return
  if (cells.every(({nodes}) => nodes.length === 1 && nodes[0]?.type === 'link')) return 'link'
  if (isNumeric(cells)) return cells.every(({text}) => UNIT.test(text)) ? 'measure' : undefined
  // A figure among the words would be taken for a second measure, and "yes" answers a question that is not shown.
  return cells.every(({text}) => /^\P{N}*\p{L}{2}/u.test(text) && !/^(?:yes|no|true|false)\b/i.test(text))
    ? 'words'
    : undefined
}
