import {isUsage} from '../screen/entries.js'
import {plainLine} from '../screen/line.js'
import {is} from '../screen/releases.js'
import type {Removal} from '../turn.js'
import {trimBlankLines} from './clean.js'
import {trackFences} from './fences.js'

const SUSPECT =
  /^(?:[╭⎿├└✻]| {1,2}[⎿?⏵]|Total|Cost|Tokens|Input|Compacting|Session|Continuing|Allow|Approve|Press Y|mcp__| {2}mcp__)/im
const BOX_ROWS = 30

/** Remove whole blocks of Claude Code's own from the start and end of an answer, as long as an answer is left. */
export function stripEdges(text: string, removed: Removal[]): string {
  if (!SUSPECT.test(text)) return text
  const rows = text.split('\n')
  const inFence = trackFences()
  const open = rows.map((row) => (inFence(row) === undefined ? row.trimEnd() : '```'))
  const found: Removal[] = []
  let start = 0
  let end = rows.length

  while (start < end) {
    const boxEnd = sessionBoxEnd(open, start)
    const rule = boxEnd ? 'strip_cc_session_header' : ruleFor(open[start] ?? '')
    if (!rule && open[start]) break
    const next = boxEnd ?? start + 1
    if (rule) found.push({rule, text: rows.slice(start, next).join('\n')})
    start = next
  }
  while (end > start) {
    const figures = usageStart(open, end)
    const next = figures ?? end - 1
    // A row that carries on from the one above, or that a colon leads up to, is the answer's.
    const apart = !open[next - 1] && !open[next - 2]?.endsWith(':')
    // A tool's bare name at the end is an answer about tools, since a call would have been followed by more.
    const isName = /^mcp__\S+$/.test(open[next] ?? '')
    const rule = figures === undefined ? apart && !isName && ruleFor(open[next] ?? '') : 'strip_cc_token_summary'
    if (!rule && open[next]) break
    if (rule) found.push({rule, text: rows.slice(next, end).join('\n')})
    end = next
  }

  if (found.length === 0 || start >= end) return text
  for (const removal of found) removed.push(removal)
  return trimBlankLines(rows.slice(start, end).join('\n'))
}

function ruleFor(row: string): string | undefined {
  if (is('status', row) || is('done', row)) return 'strip_cc_status_lines'
  if (is('permission', row)) return 'strip_cc_permission_prompts'
  const isCall = /^ *mcp__/.test(row) && is('call', row.trim())
  const isResult =
    is('result', row) &&
    !/⎿ (?:is|means|marks|shows)\b/.test(row) &&
    /⎿|[(/.]\w|mcp__|^. ?(?:Bash|Glob|Grep|Web[SF]|Todo[RW])/.test(row)
  return isCall || isResult ? 'strip_cc_tool_indicators' : undefined
}

function sessionBoxEnd(rows: string[], start: number): number | undefined {
  if (!rows[start]?.startsWith('╭─')) return undefined
  const box = rows.slice(start, start + BOX_ROWS)
  const length = box.findIndex((row) => row.startsWith('╰')) + 1
  return box.slice(0, length).some((row) => is('banner', row)) ? start + length : undefined
}

function usageStart(rows: string[], end: number): number | undefined {
  let start = end
  while (start > Math.max(end - 8, 0) && is('figures', rows[start - 1] ?? '')) start--
  const context = Math.min(start, 2)
  return start < end && isUsage(rows.slice(start - context, end).map(plainLine), context) ? start : undefined
}
