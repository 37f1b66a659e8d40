import {MAX_LINES} from './guards.js'
import {peek, putBack, type Repair, take} from './scan.js'

/** Lines whose first sign is part of the text, each with what comes before that sign as its first group. */
const LITERAL_STARTS = [
  // "More than": `>90%`, `>= 18`.
  /^( {0,12}(?:[-*+] |\d{1,9}\. )?)(?=>(?:[\d=$£€]|\.\d))/,
  // Python's prompt.
  /^( {0,3})(?=>>> (?:import |from |[^\n]{0,200}[=(+*/[]))/,
  // `[PASS]: login` defines no link.
  /^( {0,3})(?=\[[^\]^]{1,100}\]: *[^\s/.:#<]{1,100}\.?(?: |$))/
]

/** Escape a sign that markdown would take for a quote, a definition or a bullet, and so hide. */
export const leadingSign: Repair = (line, scan) => {
  const start = /^[-*+\d. ]{0,23}[>[]/.test(line) && LITERAL_STARTS.find((pattern) => pattern.test(line))
  if (!start) return plusAndMinus(line, scan)
  take(scan, 1)
  putBack(scan, [line.replace(start, '$1\\')])
  return true
}

const FIGURE = /^ *(?:[+-] +)?\p{Sc}?\d[\d,. ]*%?$/u

/** Where lines start with both `+` and `-`, as pros and cons or a diff do, or are a sum under a figure, the sign is the point. */
const plusAndMinus: Repair = (line, scan) => {
  const indent = /^( *)[+-] /.exec(line)?.[1]
  const isSigned = (other = ''): boolean => other.startsWith(`${indent}+ `) || other.startsWith(`${indent}- `)
  if (indent === undefined || isSigned(scan.out.skeleton.at(-1))) return false
  let count = 1
  let isMixed = false
  for (; count < MAX_LINES && isSigned(peek(scan, count)); count++)
    isMixed ||= peek(scan, count)?.[indent.length] !== line[indent.length]
  const isSum =
    FIGURE.test(scan.out.skeleton.at(-1) ?? '') && scan.ahead.slice(-count).every((other) => FIGURE.test(other))
  if (!isMixed && !isSum) return false
  putBack(
    scan,
    take(scan, count).map((other) => `${indent}\\${other.trimStart()}`)
  )
  return true
}
