import type {Removal} from '../turn.js'
import {trackFences} from './fences.js'

const REASONING = ['think', 'thinking', 'antthinking']
/** Also ordinary element names, so they count only where they open the reply. */
const OPENING_REASONING = ['thought', 'reasoning', 'scratchpad']
const TOOL_CALLS = [
  'tool_call',
  'tool_calls',
  'tool_use',
  'tool_result',
  'tool_response',
  'function_call',
  'function_calls',
  'function_results',
  'system-reminder'
]
const NAMES = [...REASONING, ...OPENING_REASONING, ...TOOL_CALLS]
const TAG = new RegExp(`<(/?)(${NAMES.join('|')})(?: [^<>\\n]{0,200})?>`, 'i')
const TAG_OR_TICKS = new RegExp(`${TAG.source}|\`+`, 'gi')
/** Words that follow a tag when it is the subject of a sentence. */
const MENTION =
  /^(?:,| (?:tags?|blocks?|elements?|tokens?|markers?|and|or|is|are|opens|starts|marks|wraps)\b| ?(?:…|\.\.\.) ?<\/)/

/**
 * Remove reasoning and tool-call blocks. Tags in code, and tags that a sentence talks about, stay.
 * While the text is still `arriving`, an open block or half a tag is held back.
 */
export function stripTags(text: string, removed: Removal[], arriving: boolean): string {
  const source = arriving ? withoutHalfTag(text) : text
  if (!TAG.test(source)) return source
  const findClosing = closingFinder(source)
  const inFence = trackFences()
  const tokens = new RegExp(TAG_OR_TICKS)
  let kept = ''
  let copied = 0
  let blank = true

  const drop = (start: number, end: number, name: string): undefined => {
    const rule = TOOL_CALLS.includes(name) ? 'strip_tool_call_tags' : 'strip_reasoning'
    removed.push({rule, text: source.slice(start, end)})
    kept += source.slice(copied, start)
    copied = end
  }

  for (let start = 0; start < source.length; ) {
    const newline = source.indexOf('\n', start)
    const end = newline < 0 ? source.length : newline
    const line = source.slice(start, end)
    if (inFence(line) === undefined) {
      let ticks = ''
      let edge = 0
      let bare = true
      tokens.lastIndex = 0
      for (let match = tokens.exec(line); match; match = tokens.exec(line)) {
        const [token, slash, tagName] = match
        const gap = line.slice(edge, match.index).trim()
        const opensLine: boolean = bare && !gap
        const from = start + match.index
        const to = from + token.length
        const name = tagName?.toLowerCase()
        edge = tokens.lastIndex
        bare = false
        if (!name) ticks = ticks === token ? '' : ticks || token
        if (!name || ticks) continue

        const first = blank && opensLine
        const next = source.slice(to, to + 20)
        if (MENTION.test(next) || (OPENING_REASONING.includes(name) && !first)) continue
        if (slash) {
          // Some chat templates put the opening tag in the prompt, so that the reply has only the closing one.
          const alone = opensLine && to === end && name === 'think'
          if (alone && copied === 0 && !/<think>/i.test(source.slice(0, from))) drop(0, to, name)
          continue
        }

        const holdsData = TOOL_CALLS.includes(name) && /^\s*[{[<]/.test(next)
        if (!opensLine && !holdsData && !/[.!?。]$/.test(gap)) continue
        const closed = findClosing(name, to)
        if (closed !== undefined) drop(from, closed, name)
        else if (arriving || holdsData) drop(from, source.length, name)
        // The reasoning cannot be told from an answer that may follow it, so only the tag goes.
        else if (first) drop(from, to, name)
        else continue
        if (copied > end) break
        bare = opensLine
        edge = tokens.lastIndex = copied - start
      }
    }
    if (copied > end) start = copied
    else {
      blank &&= !source.slice(Math.max(start, copied), end).trim()
      start = end + 1
    }
  }
  return kept + source.slice(copied)
}

/** Finds the end of the next closing tag. It remembers a miss, so that many unclosed tags cost one search. */
function closingFinder(text: string): (name: string, from: number) => number | undefined {
  const missing = new Set<string>()
  return (name, from) => {
    if (missing.has(name)) return undefined
    const closing = new RegExp(`(?<!\`)</${name}>|</${name}>(?!\`)`, 'gi')
    closing.lastIndex = from
    if (closing.test(text)) return closing.lastIndex
    missing.add(name)
    return undefined
  }
}

function withoutHalfTag(text: string): string {
  const [half, name = '', attributes] = /<\/?([\w-]*)( [^<>\n]*)?$/.exec(text.slice(-240)) ?? []
  const begins = (tag: string): boolean =>
    attributes ? tag === name.toLowerCase() : tag.startsWith(name.toLowerCase())
  return half && [...NAMES, 'cite'].some(begins) ? text.slice(0, -half.length) : text
}
