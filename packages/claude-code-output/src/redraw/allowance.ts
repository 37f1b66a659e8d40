import {inked, type Line, plainLine, trimLines} from '../screen/line.js'
import {fenced} from './blocks.js'
import {ITEM} from './lists.js'

/** Twice the characters that a chat formats of one reply, and as many lines. */
const MOST_CHARACTERS = 128 * 1024
const MOST_ROWS = 5000
/** What a message costs apart from its text, in rows. */
const EACH_MESSAGE = 1

/** How many rows of each message of a turn may be redrawn. The answer is the last, so it is served first. */
export function allowances(messages: Line[][]): Map<Line[], number> {
  const allowed = new Map<Line[], number>()
  let [characters, rows] = [MOST_CHARACTERS, MOST_ROWS]
  for (const lines of messages.toReversed()) {
    let count = 0
    for (; count < lines.length && count < rows && characters > 0; count++)
      characters -= (lines[count] as Line).text.length
    rows -= count + EACH_MESSAGE
    allowed.set(lines, count)
  }
  return allowed
}

/** The last row up to `most` that is certainly in no table or code, whose parts would each pass for the whole. Or 0. */
export function safeCut(rows: Line[], most: number): number {
  const isPlain = (row: Line | undefined): row is Line => row !== undefined && !inked(row).some(({colour}) => colour)
  for (let at = most; at > 1; at--) {
    const [above, gap, row] = [rows[at - 2], rows[at - 1], rows[at]]
    const endsProse = !gap?.text && isPlain(above) && /[.!?。]$/.test(above.text)
    if (isPlain(row) && (endsProse || ITEM.exec(row.text)?.[1] === '  ')) return at
  }
  return 0
}

/** Rows that are not redrawn, in a fence, where no sign in them means anything. */
export function asDrawn(rows: Line[]): string {
  const lines = trimLines(rows)
  return lines.length > 0 ? fenced(lines.map(withAddresses)).join('\n') : ''
}

function withAddresses(line: Line): Line {
  const links = new Set(line.spans.map(({style}) => style.link))
  const hidden = [...links].filter((link) => link && !line.text.includes(link))
  return hidden.length > 0 ? plainLine(`${line.text} (${hidden.join(' ')})`) : line
}
