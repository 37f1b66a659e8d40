import {MAX_DEPTH, MAX_LINES} from './guards.js'
import {indentOf, peek, putBack, type Repair, take} from './scan.js'

const BULLET = /^\s*([•◦▪‣](?=\s)|·(?=\s+\p{L})|・(?!・))\s*(?=\S)/u
/** Indented under a bullet, these are bullets too. Before a digit, a dash may be a minus. */
const SUB_BULLET = /^\s+(○|–(?!\s+\d))\s+(?=\S)/
const NUMBERED = /^ *\d{1,9}[.)] +/
/** What would open a block of its own after a list marker. The escape goes where the match ends. */
const OPENS_BLOCK = /^(?:\d{1,9}(?=[.)](?: |$))|(?=[-+*](?: |$)|#{1,6} |>|[-*_]{3,} *$|~~~|\[[^\]]{1,999}\]:))/

/** Models also indent with em spaces and ideographic ones, which markdown takes for text. */
const depthOf = (line: string): number => indentOf(line.replace(/^\s+/, (space) => space.replace(/[^ \t]/g, '  ')))

/** Make a list of typed bullets, so that a wrapped line hangs under its text. */
export const typedBullets: Repair = (line, scan) => {
  const mark = BULLET.exec(line)?.[1]
  if (!mark) return false
  const depth = depthOf(line)
  const belongs = (other = ''): boolean =>
    /\S/.test(other) &&
    !other.includes('```') &&
    (BULLET.test(other) || depthOf(other) > depth || /^\p{Ll}/u.test(other))
  let count = 0
  while (count < MAX_LINES && belongs(peek(scan, count))) count++
  if (count === 0) return false

  const under = NUMBERED.exec(scan.out.skeleton.at(-1) ?? '')?.[0].length ?? 0
  const margin = Math.min(Math.max(under, indentOf(line)), 4 * MAX_DEPTH)
  /** How far in each open level was typed. */
  const levels: number[] = []
  const items = take(scan, count).map((other) => {
    const [bullet, kind] = BULLET.exec(other) ?? SUB_BULLET.exec(other) ?? []
    if (!bullet)
      return ' '.repeat(margin + 2) + other.slice(Math.min(other.search(/\S/), depth + 2)).replace(/^[^\S ]+/, '')
    // A hollow bullet under a solid one is a level down, indented or not.
    const own = depthOf(other) + (mark === '•' && kind !== mark ? 0.5 : 0)
    while ((levels.at(-1) ?? -1) >= own) levels.pop()
    const indent = ' '.repeat(margin + 2 * Math.min(levels.length, MAX_DEPTH))
    levels.push(own)
    return `${indent}- ${other.slice(bullet.length).replace(OPENS_BLOCK, '$&\\')}`
  })
  // Markdown would join the next line to the last item.
  putBack(scan, peek(scan, 0)?.trim() ? [...items, ''] : items)
  return true
}
