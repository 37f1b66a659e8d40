import {indentOf, type Line} from './line.js'
import {is} from './releases.js'
import {widthOf} from './width.js'

/** The column in which a tool's output starts. A message starts in column 2. */
const OUTPUT_INDENT = 5
/** A shorter row than this was not cut by the terminal. */
const NARROWEST = 30
/** A line's number in a file or a diff, or the sign on a further row of that line. */
const GUTTER = /^ *(?:\d+(?: |$)|\+|-[^ ])/

/**
 * Whether rows whose start has scrolled away may be a tool's output. The end of a deep list can look just the same,
 * and is then withheld too. `endsTurn` says that Claude stopped after them, as it mostly does after its own words.
 */
export function mayBeOutput(lines: Line[], endsTurn: boolean): boolean {
  if (is('folded', lines.at(-1)?.text ?? '')) return true
  // Trimming a capture takes the indentation from its first row, and a row that the terminal cut goes on at the edge.
  const isAtEdge = (line: Line, index: number): boolean =>
    indentOf(line) < 2 && (index === 0 || widthOf(lines[index - 1]?.text ?? '') >= NARROWEST)
  const rows = lines.filter((line, index) => line.text && !isAtEdge(line, index))
  // Before 2.1, an error's further rows start a column sooner.
  const least = endsTurn ? OUTPUT_INDENT : OUTPUT_INDENT - 1
  if (rows.length === 0 || rows.some((row) => indentOf(row) < least)) return false
  const isNumbered = rows.filter(({text}) => GUTTER.test(text)).length * 2 >= rows.length
  return !endsTurn || isNumbered || rows.some((row) => indentOf(row) === OUTPUT_INDENT)
}
