import {concat, indentOf, type Line, plainLine} from '../screen/line.js'
import {widthOf} from '../screen/width.js'
import {firstWord} from './seam.js'

/** What the rest of the screen says about how its messages were drawn. */
export interface Layout {
  columns: number | undefined
  /** Columns left free on the right. */
  margin: number
  /** Claude Code's input box, dialog or closing line is in view, so this is a real screen. */
  framed: boolean
  /** The screen has colours beyond the terminal's own 16. */
  hasTheme: boolean
}

/** Where the width has to be guessed, shorter rows than this may be verse. */
const NARROWEST = 55

/** Join rows that the terminal itself cut. They go on in column 0, where no row of a message starts. */
export function joinTerminalWraps(rows: Line[], columns: number | undefined): Line[] {
  const isCut = (row: Line | undefined): boolean => row !== undefined && row.text !== '' && indentOf(row) < 2
  if (!rows.some((row, index) => index > 0 && isCut(row))) return rows
  const width = columns ?? rows.reduce((widest, {text}) => Math.max(widest, widthOf(text)), 0)
  const groups: Line[][] = []
  rows.forEach((row, index) => {
    const above = rows[index - 1]?.text
    const group = groups.at(-1)
    if (!above || !group || !isCut(row)) {
      groups.push([row])
      return
    }
    // A capture drops the spaces at the end of a row. A wide character that did not fit leaves a cell empty too.
    const room = width - widthOf(above) - (widthOf([...row.text.slice(0, 2)][0] ?? '') - 1)
    const endsSentence = room === 0 && /\p{sc=Hangul}[.,?!]$/u.test(above.slice(-2)) && widthOf(above) < width
    if ((room > 0 || endsSentence) && !row.text.startsWith(' ')) group.push(plainLine(' '))
    group.push(row)
  })
  return groups.map(concat)
}

/** The width at which a message was wrapped at words, or `Infinity` if it was not. */
export function wrapLimit(rows: Line[], {columns, margin}: Layout): number {
  const widths = rows.map(({text}) => (/^ *[│┌├└─]/.test(text) ? 0 : widthOf(text.replaceAll('\ufe0f ', '\ufe0f'))))
  const widest = widths.reduce((a, b) => Math.max(a, b), 0)
  // Rows that stop in mid-sentence, just where the next word would have made them the widest.
  const signs = rows.filter(({text}, index) => {
    const below = rows[index + 1]?.text.trimStart() ?? ''
    const width = widths[index] ?? 0
    const broken =
      /[\p{L}\p{M}\d,、，]$/u.test(text) && /^[\p{Ll}\p{Lo}]/u.test(below) && /\p{L} \p{L}+ \p{L}|\p{Lo}{4}/u.test(text)
    return broken && width > widest * 0.7 && width + 1 + widthOf(firstWord(below)) > widest
  }).length

  if (columns === undefined) return widest >= NARROWEST && (signs > 0 || endsFlush(widths, widest)) ? widest : Infinity
  const stated = columns - margin
  // The window may have been resized since the message was drawn.
  if (widest > columns + 2) return signs > 1 ? widest : Infinity
  if (widest < stated - 6 && widest >= NARROWEST + 10 && signs > 0) return widest
  return widest > columns ? columns : Math.max(stated, widest)
}

/** A long URL is cut into rows of just the same width. */
const endsFlush = (widths: number[], widest: number): boolean =>
  widths.some((width, index) => width === widest && widths[index + 1] === widest)
