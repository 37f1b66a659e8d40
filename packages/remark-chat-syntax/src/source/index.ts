import {followsList} from './after-list.js'
import {bareCode, indentedBlock} from './bare-code.js'
import {bareJson} from './bare-json.js'
import {typedBullets} from './bullets.js'
import {displayMath} from './display-math.js'
import {fence} from './fences.js'
import {MARKER_BUDGET, MAX_LINES, MAX_PARSED, markerGuard, withinDepth} from './guards.js'
import {htmlBlock} from './html-blocks.js'
import {insightBox} from './insight.js'
import {bareRows, runTogether} from './loose-tables.js'
import {type Lifted, Output} from './output.js'
import {withoutShown} from './rest.js'
import {longRule} from './rules.js'
import {type Fold, peek, type Repair, type Scan, take, unread} from './scan.js'
import {leadingSign} from './signs.js'
import {spacedPath} from './spaced-path.js'
import {table} from './tables.js'
import {tightMarker} from './tight-markers.js'

/** How much is read at all. The bodies of fences count here only, since the parser never sees them. */
const MAX_READ = 1024 * 1024

export interface Prepared {
  /** The repaired markdown without the bodies of fences: what the parser gets. */
  skeleton: string
  lifted: Map<number, Lifted>
  comments: string[]
  folds: Fold[]
  /** The answer in two parts, if only the skeleton's first `length` characters are parsed. */
  upTo: (length: number) => Divided
}

interface Divided {
  /** The repaired markdown. */
  text: string
  lifted: Map<number, Lifted>
  /** The end of the answer that is not in it, or `''`. Where a repair hides the spot, it starts early, never late. */
  rest: string
}

/** Repair what models get wrong and the parser would make worse, and bound the parser's work. */
export function prepare(answer: string, math: boolean): Prepared {
  const source = cut(answer, MAX_READ)
  const out = new Output()
  const input = source.split('\n').reverse()
  const scan: Scan = {
    ahead: [...input],
    input,
    intact: input.length,
    out,
    items: [],
    comments: [],
    disclosures: [],
    folds: [],
    math,
    markerBudget: MARKER_BUDGET,
    patience: 4 * source.length + 10_000
  }
  const repairs: Repair[] = [
    fence,
    bareJson,
    htmlBlock,
    insightBox,
    longRule,
    typedBullets,
    spacedPath,
    runTogether,
    table,
    bareRows,
    ...(math ? [displayMath] : []),
    bareCode,
    indentedBlock,
    tightMarker,
    leadingSign,
    markerGuard()
  ]

  while (scan.ahead.length > 0 && out.size <= MAX_PARSED && out.skeleton.length + out.asWritten < MAX_LINES) {
    out.mark(unread(scan))
    const line = peek(scan, 0) as string
    if (line && repairs.some((repair) => repair(line, scan))) continue
    take(scan, 1)
    if (startsAfresh(line, out.skeleton) || followsList(line, out.skeleton, peek(scan, 0))) out.separate()
    if (line.trim() || out.skeleton.at(-1)) out.add(withinDepth(line, scan))
  }
  out.mark(unread(scan))

  const skeleton = cut(out.skeleton.join('\n'), MAX_PARSED)
  function upTo(length: number): Divided {
    const lifted = new Map([...out.lifted].filter(([, body]) => body.offset <= length))
    const text = out.whole.join('\n').slice(0, length + ([...lifted.values()].at(-1)?.charactersSoFar ?? 0))

    const mark = out.marks.findLast(({size}) => size <= length + 1) as Output['marks'][number]
    let read = 0
    for (let index = input.length - 1; index >= mark.unread; index--) read += (input[index] as string).length + 1
    const after = answer.slice(Math.min(read, source.length))
    // The skeleton may end within a line.
    return {text, lifted, rest: withoutShown(after, skeleton.slice(mark.size, length)).trim()}
  }
  return {skeleton, lifted: out.lifted, comments: scan.comments, folds: scan.folds, upTo}
}

/** Whether a line would wrongly join the block above it. */
function startsAfresh(line: string, above: string[]): boolean {
  if (line.startsWith('-# ')) return true
  // Dashes under a title underline it, but under a sentence, a lead-in, a file or a second line they are a rule.
  if (!/^-{3,} *$/.test(line)) return false
  const previous = above.at(-1)?.trim() ?? ''
  return previous.length > 60 || /[.!?。:：]$|MEDIA:/.test(previous) || Boolean(above.at(-2))
}

/** The start of a text, up to a block, a line or a word if one ends in the last half of `limit`. */
function cut(text: string, limit: number): string {
  if (text.length <= limit) return text
  const ends = ['\n\n', '\n', ' '].map((separator) => text.lastIndexOf(separator, limit))
  const start = text.slice(0, ends.find((end) => end > limit / 2) ?? limit)
  return start.isWellFormed() ? start : start.slice(0, -1)
}
