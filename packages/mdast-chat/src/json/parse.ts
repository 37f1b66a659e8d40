/** JSON as it was written: keys keep their order and their repeats, and numbers their digits. */
export type Json = Scalar | {type: 'array'; items: Json[]} | {type: 'object'; entries: Entry[]}
export type Entry = [key: string, value: Json]
export interface Scalar {
  type: 'string' | 'number' | 'literal'
  text: string
}

export type JsonValue = string | number | boolean | null | JsonValue[] | {[key: string]: JsonValue}

export interface Whole {
  json: Json
  /** It was several values in a row. */
  lines: boolean
}

interface Reading {
  /** Missing when the text is not JSON. */
  json: Json | undefined
  /** Where the value ends or, if there is none, the first place where another could start. */
  end: number
  /** It began as only JSON does, so what it encloses is a part of it even if it is broken. */
  committed: boolean
}

const MAX_DEPTH = 256
const SPACE = /\s*/y
const ATOM = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y
const PLAIN = /[^"\\\0-\x1f]*/y
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y

/** Read one value from `start`, whatever follows it. A comma before a closing bracket is forgiven. */
export function readJson(source: string, start: number): Reading {
  let at = start
  let committed = false
  /** The last token, if it was a string. In prose such as `the "{" in {"a": 1}` it hides the real start. */
  let stringStart: number | undefined

  function skip(pattern: RegExp): boolean {
    pattern.lastIndex = at
    const found = pattern.test(source)
    if (found) at = pattern.lastIndex
    return found
  }

  function take(character: string): boolean {
    // Printable ASCII is no space.
    const code = source.charCodeAt(at)
    if (code < 33 || code > 126) skip(SPACE)
    if (source[at] !== character) return false
    stringStart = character === '"' ? at : undefined
    at++
    return true
  }

  function string(): string | undefined {
    if (!take('"')) return
    const from = at - 1
    skip(PLAIN)
    if (source[at] === '"') return source.slice(from + 1, at++)
    while (skip(ESCAPE)) skip(PLAIN)
    return source[at] === '"' ? JSON.parse(source.slice(from, ++at)) : undefined
  }

  function members<T>(close: string, member: () => T | undefined): T[] | undefined {
    const all: T[] = []
    while (!take(close)) {
      const one = member()
      if (one === undefined) return
      all.push(one)
      // A list that has been pushed to keeps room for sixteen more, and its copy does not.
      if (!take(',')) return take(close) ? all.slice() : undefined
    }
    return all
  }

  function entry(depth: number): Entry | undefined {
    const key = string()
    if (key === undefined || !take(':')) return
    committed = true
    const json = value(depth)
    return json && [key, json]
  }

  function value(depth: number): Json | undefined {
    if (depth > MAX_DEPTH) {
      committed = true
      return
    }
    if (take('{')) {
      const entries = members('}', () => entry(depth + 1))
      return entries && {type: 'object', entries}
    }
    if (take('[')) {
      const items = members(']', () => value(depth + 1))
      return items && {type: 'array', items}
    }
    if (source[at] === '"') {
      const text = string()
      return text === undefined ? text : {type: 'string', text}
    }
    const from = at
    if (!skip(ATOM)) return
    const text = source.slice(from, at)
    return {type: text >= 'a' ? 'literal' : 'number', text}
  }

  const json = value(0)
  return {json, end: json || stringStart === undefined ? at : stringStart + 1, committed}
}

/** The object or array that is all of `source`. Several in a row, as in JSON Lines, are read as an array. */
export function parseWhole(source: string): Whole | undefined {
  const text = source.trim()
  const items: Json[] = []
  for (let at = 0; at < text.length; ) {
    const {json, end} = readJson(text, at)
    if (!json || 'text' in json) return
    items.push(json)
    at = end
  }
  const [first] = items
  return first && (items.length > 1 ? {json: {type: 'array', items}, lines: true} : {json: first, lines: false})
}

export function childrenOf(json: Json): Json[] {
  if (json.type === 'object') return json.entries.map(([, value]) => value)
  return json.type === 'array' ? json.items : []
}

/** Whether there is a key anywhere. Without one, brackets may be a citation, an interval or a task's box. */
export function hasKeys(json: Json): boolean {
  return json.type === 'object' ? json.entries.length > 0 : json.type === 'array' && json.items.some(hasKeys)
}

/** As `JSON.parse` would give it, but a number that would lose digits stays a string. */
export function toValue(json: Json): JsonValue {
  if (json.type === 'array') return json.items.map(toValue)
  if (json.type === 'object') return Object.fromEntries(json.entries.map(([key, value]) => [key, toValue(value)]))
  if (json.type === 'string') return json.text
  const value = JSON.parse(json.text)
  const inexact = /^-?\d+$/.test(json.text) ? !Number.isSafeInteger(value) : Math.abs(value) === Infinity
  return inexact ? json.text : value
}

/** A plain value's members, or none if it is no object. */
export function fields(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {}
}
