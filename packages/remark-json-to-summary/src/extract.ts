import {childrenOf, hasKeys, type Json, type JsonValue, toValue} from 'mdast-chat/internal'
import {type Found, findJson} from './find.js'

interface Region {
  kind: 'prose' | 'json' | 'code' | 'thought'
  end: number
}

const MARK = /^[ \t]*(`{3,}(?!`)|~{3,}(?!~))([^`\n]*)$|<(\/?)(?:think|thinking|reasoning|scratchpad)>/gim

/**
 * The object or array that a model's reply gives, or `undefined` if it gives none.
 *
 * JSON in a fence is preferred to JSON on lines of its own, and that to JSON in a sentence; among equals the longest
 * wins. Thinking blocks and code in other languages are passed over. An integer too large for a number, such as a
 * Discord id, comes back as a string.
 */
export function extractJson(reply: string): JsonValue | undefined {
  const all = findJson(reply)
  const regions = readRegions(reply, all)
  let region = 0
  let best: {json: Json; score: number} | undefined

  for (const found of all) {
    while ((regions[region]?.end ?? Infinity) <= found.start) region++
    const rank = rankOf(found, regions[region]?.kind ?? 'prose', reply)
    const score = rank * reply.length + found.end - found.start
    if (rank > 0 && score >= (best?.score ?? 0)) best = {json: found.json, score}
  }
  return best && toValue(best.json)
}

function rankOf({json, start, end}: Found, kind: Region['kind'], reply: string): number {
  if (kind === 'thought' || kind === 'code') return 0
  const before = reply.slice(Math.max(start - 40, 0), start)
  const alone = /(?:^|[\n>])[^\S\n]*$/.test(before) && /^[^\S\n]*(?:$|[\n<]|```)/.test(reply.slice(end, end + 40))
  if (alone && kind === 'json') return 5
  if (hasKeys(json)) return alone ? 4 : 3
  if (alone) return 2
  // Not `[1]`, `[ ]`, `rows[0, 1]` or a link's label.
  const items = childrenOf(json)
  const isList = items.length > 1 || items[0]?.type === 'string'
  return isList && !/[\w\]]$/.test(before) && reply[end] !== '(' ? 1 : 0
}

/** Cut a reply at its fences and thinking tags, but not at those in a JSON string. */
function readRegions(reply: string, found: Found[]): Region[] {
  let regions: Region[] = []
  let kind: Region['kind'] = 'prose'
  let fence = ''
  let next = 0
  const marks = [...reply.matchAll(MARK)]
  const lastClose = marks.findLast((mark) => mark[3])?.index ?? -1

  for (const {0: mark, 1: ticks, 2: info = '', 3: closing, index} of marks) {
    while ((found[next]?.end ?? Infinity) <= index) next++
    if ((found[next]?.start ?? Infinity) < index) continue
    const was: Region['kind'] = kind
    const opensLine = /(?:^|\n)\s*$/.test(reply.slice(Math.max(index - 8, 0), index))

    if (ticks && kind === 'prose') {
      fence = ticks
      kind = /^\s*(?:$|(?:nd)?json|te?xt)/i.test(info) ? 'json' : 'code'
    } else if (ticks) {
      if (kind !== 'thought' && ticks.startsWith(fence) && !info.trim()) kind = 'prose'
    } else if (closing && kind === 'thought') {
      kind = 'prose'
    } else if (closing && kind === 'prose' && (opensLine || /[\r\n]/.test(reply.charAt(index + mark.length)))) {
      // Some servers leave out the opening tag.
      regions = [{kind: 'thought', end: index}]
    } else if (!closing && kind === 'prose' && reply[index - 1] !== '`' && (opensLine || index < lastClose)) {
      kind = 'thought'
    }
    if (kind !== was) regions.push({kind: was, end: index})
  }
  return [...regions, {kind, end: reply.length}]
}
