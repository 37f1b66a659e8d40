import {widthOf} from '../screen/width.js'

/** Scripts that are written without spaces, and their punctuation. */
export const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\u3000-\u303f\u30fb\u30fc\uff01-\uff60]/u

export function firstWord(text: string): string {
  const space = text.indexOf(' ')
  return space < 0 ? text : text.slice(0, space)
}

export const lastWord = (text: string): string => text.slice(text.lastIndexOf(' ') + 1)

/** Whether `above` left no room in `limit` columns for the first character of `below`. */
export const isFull = (above: string, below: string, limit: number): boolean =>
  widthOf(above) + Math.max(widthOf([...below.slice(0, 2)][0] ?? ''), 1) > limit

/**
 * Whether a word was cut between two rows. That happens only to a word that is wider than a row, `room`.
 * `below` comes without its indentation.
 */
export function cutsWord(above: string, below: string, limit: number, room: number): boolean {
  if (!isFull(above, below, limit) || /^https?:\/\//.test(below)) return false
  if (UNSPACED.test(above.slice(-1)) && UNSPACED.test(below.charAt(0))) return true
  return widthOf(lastWord(above)) + widthOf(firstWord(below)) > room
}
