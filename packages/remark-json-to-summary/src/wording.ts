import type {Key, Say} from 'chat-sentences'
import type {Inline} from 'mdast-chat'
import {flatMap, link} from 'mdast-chat'
import {childrenOf, type Json, type Scalar} from 'mdast-chat/internal'

const LITERALS: Record<string, Key> = {true: 'yes', false: 'no'}
const WORDS: Key[] = ['yes', 'no', 'none', 'empty']
const OTHER_TYPE = /^"?(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)"?$/
/** Space around a longer string is no part of what it says. */
const PROSE_LENGTH = 80
const ACRONYM = /^(?:id|url|uri|uuid|api|ip|cpu|ram|sku|eta|uv|utc|gbp|usd|eur|http)$/
const UNIT = /^(?:kg|km|cm|mph|kph|kmh|kwh|kcal|%|GBP|USD|EUR)$/
/** These are units only after what they measure: not in `plan_g`, `region_gb` or `template_c`. */
const MEASURES: [key: RegExp, unit: string][] = [
  [/\b(?:temp|temperature|feels ?like)(?: min| max)? c$/i, '°C'],
  [/\b(?:temp|temperature|feels ?like)(?: min| max)? f$/i, '°F'],
  [/\b(?:weight|mass|protein|fat|carbs|sugar|salt|sodium|dose) m?g$/i, ''],
  [/\b(?:rain|rainfall|precip|precipitation|length|width|height|depth) mm$/i, ''],
  [/\b(?:volume|water|dose) ml$/i, ''],
  [/\b(?:time|duration|latency|timeout|delay|elapsed|ping) ms$/i, ''],
  [/\b(?:size|memory|ram|disk|storage|free|used) [mg]b$/i, '']
]
/** Not `iPhone`, `mW`, `notes.md` or `remark-gfm`: a key can be a name, which must keep its spelling. */
const IDENTIFIER = /^(?![a-z][A-Z])[a-zA-Z][a-zA-Z\d]*(?:_[a-zA-Z\d]+)*$/
/** Items longer than this are too hard to tell apart on one line. */
const SHORT_ITEM = 40

// Each record repeats the keys of the one before.
const labels = new Map<string, string>()
const MOST_LABELS = 200

/** `wind_speed_mph` as "Wind speed (mph)". */
export function labelOf(key: string): string {
  if (key.length === 1 || key.length > 80 || !IDENTIFIER.test(key)) return needsQuotes(key) ? JSON.stringify(key) : key
  if (labels.size > MOST_LABELS) labels.clear()
  if (!labels.has(key)) labels.set(key, toWords(key))
  return labels.get(key) as string
}

function toWords(key: string): string {
  const isName = /^[A-Z]/.test(key) || key.includes('_')
  const words = key.split(isName ? '_' : /(?<=[a-z\d])(?=[A-Z])/).map((word) => {
    const lower = !isName && /^[A-Z][a-z][a-z\d]*$/.test(word) ? word.toLowerCase() : word
    if (/^pct$/i.test(lower)) return '%'
    return ACRONYM.test(lower) ? lower.toUpperCase() : lower
  })
  const last = words.at(-1) ?? ''
  const phrase = words.join(' ')
  const measure = MEASURES.find(([pattern]) => pattern.test(phrase))
  if (measure || (words.length > 1 && UNIT.test(last) && words.at(-2) !== 'per'))
    words.splice(-1, 1, `(${measure?.[1] || last})`)
  const label = words.join(' ')
  return label.charAt(0).toUpperCase() + label.slice(1)
}

/** A value as words on one line, if it is simple enough: a scalar, nothing, or a row of short scalars. */
export function phraseOf(json: Json, say: Say): Inline[] | undefined {
  if ('text' in json) return scalar(json, say)
  if (childrenOf(json).length === 0) return [say('empty')]
  if (json.type === 'object') return
  const short = json.items.filter((item): item is Scalar => {
    return 'text' in item && (item.text.length <= SHORT_ITEM || json.items.length === 1)
  })
  if (short.length < json.items.length) return
  // An item that holds the separator would read as two.
  if ([',', ';'].every((mark) => short.some(({text}) => text.includes(mark)))) return
  const separator = short.some(({text}) => text.includes(',')) ? '; ' : ', '
  return flatMap(short, (item, index) => (index > 0 ? [separator, ...scalar(item, say)] : scalar(item, say)))
}

/** A string is in quotes where, without them, it would read as another value: `"80"`, `"yes"`, `""`. */
function scalar({type, text}: Scalar, say: Say): Inline[] {
  if (type === 'literal') return [say(LITERALS[text] ?? 'none')]
  if (type === 'number') return [text]
  const uncoloured = text.replace(/\x1b\[[\d;]*m/g, '').replaceAll('\r\n', '\n')
  const value = uncoloured.length > PROSE_LENGTH ? uncoloured.trim() : uncoloured
  if (needsQuotes(value) || OTHER_TYPE.test(value) || WORDS.some((word) => say(word) === value))
    return [JSON.stringify(value)]
  return [/^https?:\/\/[^\s<>]+$/.test(value) ? link(value) : value]
}

/** Space at an edge does not show, and no chat accepts a control character or half of a surrogate pair. */
function needsQuotes(text: string): boolean {
  return /^$|^\s|\s$|[\0-\x08\x0b-\x1f]/.test(text) || !text.isWellFormed()
}
