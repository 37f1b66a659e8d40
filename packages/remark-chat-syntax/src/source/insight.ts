import {putBack, type Repair, reach, take} from './scan.js'

const OPENER = /^ {0,3}`?([★✶] [\p{L} ]{0,30}\p{L}) ?─{3,}`? *$/u
const CLOSER = /^[ \t]*`?─{3,}`? *$/

/** Claude Code's Explanatory style draws a box of two rules, which are wider than a phone. It becomes a quote. */
export const insightBox: Repair = (line, scan) => {
  const title = OPENER.exec(line)?.[1]
  if (!title) return false
  take(scan, 1)
  // With no closer, nobody knows where the box ends, so it is only labelled.
  const count = reach(scan, (other) => (OPENER.test(other) ? 'never' : CLOSER.test(other)))
  const lines = [`**${title}**`, '', ...take(scan, count).slice(0, -1)]
  putBack(scan, ['', ...(count > 0 ? lines.map((other) => `> ${other}`) : lines), ''])
  return true
}
