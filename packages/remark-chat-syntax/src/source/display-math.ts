import {closerOf} from '../math/span.js'
import {putBack, type Repair, reach, take} from './scan.js'

const OPENER = /\$\$|(?<!\\)\\\[|\\begin\{[a-zA-Z]+\*?\}/g
const MOST_LINES = 60

/** Put maths that spans lines on one, so that a row starting with `-` or `=` is no list or heading. */
export const displayMath: Repair = (line, scan) => {
  if (!line.includes('$$') && !line.includes('\\')) return false
  const closer = awaitedCloser(line.replace(/`[^`]*`/g, ''))
  if (!closer) return false
  const count = reach(scan, (other, distance) => {
    if (distance > MOST_LINES || other.includes('```') || (!other.trim() && !/^(?:\$\$|\\)/.test(line.trim())))
      return 'never'
    return distance > 0 && other.includes(closer)
  })
  if (count === 0) return false
  const [first, ...rest] = take(scan, count)
  const quoted = /^\s*>/.test(line)
  const joined = [
    first?.trimEnd(),
    ...rest.map((other) => (quoted ? other.replace(/^[\s>]*/, '') : other).trim())
  ].join(' ')
  // The joined line is looked at again, which must not go on for ever.
  scan.patience -= joined.length
  putBack(scan, [joined])
  return true
}

/** The closer of the first opener that this line leaves open. Prices such as `$$` for "dear" open nothing. */
function awaitedCloser(line: string): string | undefined {
  OPENER.lastIndex = 0
  for (let match = OPENER.exec(line); match; match = OPENER.exec(line)) {
    const closer = closerOf(match[0])
    const end = line.indexOf(closer, OPENER.lastIndex)
    if (end >= 0) OPENER.lastIndex = end + closer.length
    else {
      const alone =
        /^[\s>]*$/.test(line.slice(0, match.index)) ||
        /[:：] *$/.test(line.slice(Math.max(0, match.index - 3), match.index))
      const rest = line.slice(OPENER.lastIndex)
      return match[0].startsWith('\\b') || /\\[a-z]/.test(rest) || (alone && (!rest.trim() || /[=^]/.test(rest)))
        ? closer
        : undefined
    }
  }
  return undefined
}
