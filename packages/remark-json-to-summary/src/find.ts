import {hasKeys, type Json, readJson} from 'mdast-chat/internal'

export interface Found {
  json: Json
  start: number
  end: number
}

/**
 * Every outermost object and array in a text, in linear time. The parts of a broken one are not reported.
 * Objects on consecutive lines are JSON Lines, and are reported as one array.
 */
export function findJson(source: string, known: Found[] = []): Found[] {
  const found: Found[] = []
  const readings = new Map(known.map((one) => [one.start, {...one, committed: true}]))
  const opener = /[[{]/g
  let closers: Map<number, number> | undefined
  let lines: Json[] | undefined

  for (let match = opener.exec(source); match; match = opener.exec(source)) {
    const start = match.index
    const {json, end, committed} = readings.get(start) ?? readJson(source, start)
    opener.lastIndex = end
    if (!json) {
      if (!committed) continue
      closers ??= pairBrackets(source)
      opener.lastIndex = Math.max(end, closers.get(start) ?? 0)
      continue
    }

    const last = found.at(-1)
    const follows = last && json.type === 'object' && /^[ \t]*\r?\n[ \t]*$/.test(source.slice(last.end, start))
    if (follows && hasKeys(json) && (lines || last.json.type === 'object')) {
      lines ??= [last.json]
      lines.push(json)
      last.json = {type: 'array', items: lines}
      last.end = end
    } else {
      lines = undefined
      found.push({json, start, end})
    }
  }
  return found
}

function pairBrackets(source: string): Map<number, number> {
  const pairs = new Map<number, number>()
  const open: number[] = []
  for (const {0: bracket, index} of source.matchAll(/[[\]{}]/g)) {
    if (bracket === '[' || bracket === '{') open.push(index)
    else pairs.set(open.pop() ?? -1, index)
  }
  return pairs
}
