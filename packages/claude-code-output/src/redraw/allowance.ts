import {type Line, trimLines} from '../screen/line.js'
import {fenced} from './blocks.js'

/** Twice the characters that a chat formats of one reply, and as many lines. */
const MOST_CHARACTERS = 128 * 1024
const MOST_ROWS = 5000
/** What a message costs apart from its text, in rows. */
const EACH_MESSAGE = 1

/** How many rows of each message of a turn are redrawn. The answer is the last, so it is served first. */
export function allowances(messages: Line[][]): Map<Line[], number> {
  const allowed = new Map<Line[], number>()
  let [characters, rows] = [MOST_CHARACTERS, MOST_ROWS]
  for (const lines of messages.toReversed()) {
    let count = 0
    for (; count < lines.length && count < rows && characters > 0; count++)
      characters -= (lines[count] as Line).text.length
    rows -= count + EACH_MESSAGE
    // A block is not cut in two if a gap is near.
    const gap = count < lines.length ? lines.slice(0, count).findLastIndex(({text}) => !text) : count
    allowed.set(lines, gap > count / 2 ? gap : count)
  }
  return allowed
}

/** Rows that are not redrawn, in a fence, where no sign in them means anything. */
export function asDrawn(rows: Line[]): string {
  const lines = trimLines(rows)
  return lines.length > 0 ? fenced(lines).join('\n') : ''
}
