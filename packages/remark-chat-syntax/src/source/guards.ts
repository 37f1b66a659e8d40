import {dedent, indentOf, peek, type Repair, type Scan, take} from './scan.js'

/** How much markdown is parsed: more than a chat can show. */
export const MAX_PARSED = 64 * 1024
export const MAX_LINES = 5000
export const MAX_DEPTH = 32

const CONTAINER = /[ \t]*(?:>|(?:[-*+]|\d{1,9}[.)])(?=[ \t]|$))/y
const ITEM = /^[ \t]*(?:[-*+]|\d{1,9}[.)]) +/

/** Follow the nesting of lists and quotes. Past the limit a marker is escaped, and so shown as text. */
export function withinDepth(line: string, {items, out}: Scan): string {
  if (!line.trim()) return ''
  const indent = indentOf(line)
  const item = ITEM.exec(line)?.[0]
  if (item || !out.skeleton.at(-1)) while (indent < (items.at(-1) ?? 0)) items.pop()

  let offset = 0
  for (let depth = items.length; ; depth++) {
    CONTAINER.lastIndex = offset
    const marker = CONTAINER.exec(line)?.[0]
    if (!marker) break
    offset += marker.length
    if (depth >= MAX_DEPTH)
      return dedent(`${line.slice(0, offset - 1)}\\${line.slice(offset - 1)}`, indent - (items.at(-1) ?? 0))
  }
  if (item) items.push(indent + item.trimStart().length)
  return line
}

const MARKERS = /\*+|_+|~+|`+|[[\]<$\\!&]/g
const STARTS_BLOCK = /^[ \t>]*(?:$|#{1,6} |[-*+] |1\. |```)/

// The parser's time on one paragraph grows with the square of its markers. This much takes about 0.1 s.
export const MARKER_BUDGET = 2_000_000
export const FREE_MARKERS = 50

export const countMarkers = (text: string): number => text.match(MARKERS)?.length ?? 0

/** Whether there is time for a paragraph or cell with this many markers. If so, that time is spent. */
export function affords(markers: number, scan: Scan): boolean {
  if (markers <= FREE_MARKERS) return true
  if (markers ** 2 > scan.markerBudget) return false
  scan.markerBudget -= markers ** 2
  return true
}

/** Show a paragraph as written once the markers of the reply's paragraphs would take too long to pair up. */
export function markerGuard(): Repair {
  /** The lines that remain of the paragraph last counted. */
  let until = Infinity

  return (line, scan) => {
    if (scan.ahead.length > until) return false
    const inList = scan.items.length > 0 || ITEM.test(line)
    let count = 0
    let markers = 0
    for (let next: string | undefined = line; next !== undefined && count < MAX_LINES; next = peek(scan, count)) {
      if (
        count > 0 &&
        (STARTS_BLOCK.test(next) || (inList && ITEM.test(next)) || /^[ \t>]*\|?[ :]*-[-|: ]*$/.test(next.slice(0, 100)))
      )
        break
      markers += countMarkers(next)
      count++
    }
    until = scan.ahead.length - count
    if (affords(markers, scan)) return false
    scan.out.fence('', '', take(scan, count), 'text')
    return true
  }
}
