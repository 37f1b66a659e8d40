import {type Cell, fits, ITEM_LINE, isNumeric} from './table.js'

/** They give no verdict, as red and green would, and a colour-blind reader can tell them apart. */
const KEYS = ['🔹', '🔸', '▫️']
const ANY_KEY = /🔹|🔸|▫/u
/** A label this short leaves most of its line to the value. */
const SHORT_LABEL = 12

/**
 * A sign for each column, to stand before its header in the caption and before each of its values.
 * Two are easy to keep in mind. Three, or keys to figures, are worth it only in place of long labels that make lines wrap.
 */
export function keysFor(heads: Cell[], columns: Cell[][]): string[] | undefined {
  if (heads.length > KEYS.length || heads.some(({text}) => !text)) return
  const isCheap = ({text}: Cell, index: number) =>
    fits(text, SHORT_LABEL) || columns[index]?.every((value) => fits(`${text}: ${value.text}`, ITEM_LINE))
  if ((heads.length === KEYS.length || columns.every(isNumeric)) && heads.every(isCheap)) return
  return [...heads, ...columns.flat()].some(({text}) => ANY_KEY.test(text)) ? undefined : KEYS
}
