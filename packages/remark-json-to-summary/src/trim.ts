import {childrenOf, type Json, parseWhole} from 'mdast-chat/internal'

/** How many values a reader would be shown. An empty array or object is one: "none". */
export function countValues(json: Json): number {
  if ('text' in json) return 1
  return childrenOf(json).reduce((sum, child) => sum + countValues(child), 0) || 1
}

export function depthOf(json: Json): number {
  if ('text' in json) return 0
  return childrenOf(json).reduce((most, child) => Math.max(most, depthOf(child) + 1), 0)
}

/** The first values, `limit` at most. Of an array's items, only the first is ever shown in part. */
export function firstValues(json: Json, limit: number): Json {
  if ('text' in json) return json
  const kept: Json[] = []
  let room = limit
  for (const child of childrenOf(json)) {
    const count = countValues(child)
    if (count > room) {
      if (room >= 1 && (json.type === 'object' || kept.length === 0)) kept.push(firstValues(child, room))
      break
    }
    kept.push(child)
    room -= count
  }
  return withChildren(json, kept)
}

/** Tools often return JSON as a string in other JSON. */
export function decodeNested(json: Json): Json {
  if (json.type === 'string') {
    const inner = /^\[?\s*\{\s*"/.test(json.text) && parseWhole(json.text)
    return inner ? decodeNested(inner.json) : json
  }
  if ('text' in json) return json
  const children = childrenOf(json)
  const decoded = children.map(decodeNested)
  return decoded.every((child, index) => child === children[index]) ? json : withChildren(json, decoded)
}

function withChildren(json: Json, children: Json[]): Json {
  if (json.type === 'array') return {type: 'array', items: children}
  if (json.type !== 'object') return json
  return {type: 'object', entries: children.map((child, index) => [json.entries[index]?.[0] ?? '', child])}
}
