import type {Inline} from 'mdast-chat'
import {childrenOf, type Json, type Key, link, type Say, type Scalar} from 'mdast-chat/internal'

const LITERALS: Record<string, Key> = {true: 'yes', false: 'no'}
const ACRONYM = /^(?:id|url|uri|uuid|api|ip|cpu|ram|sku|eta|uv|utc|gbp|usd|eur|http)$/
const UNIT = /^(?:kg|g|mg|km|cm|mm|ml|ms|mph|kph|kmh|kwh|kcal|mb|gb|pct|GBP|USD|EUR)$/
/** Not `iPhone`, `notes.md` or `remark-gfm`: a key can be a name, which must keep its spelling. */
const IDENTIFIER = /^(?![a-z][A-Z][a-z])[a-zA-Z][a-zA-Z\d]*(?:_[a-zA-Z\d]+)*$/
/** Items longer than this are too hard to tell apart on one line. */
const SHORT_ITEM = 40

/** `wind_speed_mph` as "Wind speed (mph)". */
export function labelOf(key: string): string {
  if (key.length === 1 || key.length > 80 || !IDENTIFIER.test(key)) return printable(key).trim() || '""'
  const isName = /^[A-Z]/.test(key) || key.includes('_')
  const words = key.split(isName ? '_' : /(?<=[a-z\d])(?=[A-Z])/).map((word) => {
    const lower = !isName && /^[A-Z][a-z\d]*$/.test(word) ? word.toLowerCase() : word
    return ACRONYM.test(lower) ? lower.toUpperCase() : lower
  })
  const last = words.at(-1) ?? ''
  if (words.length > 1 && /^[cf]$/.test(last) && /temp|feels|high|low/i.test(key)) {
    words.splice(-1, 1, `(°${last.toUpperCase()})`)
  } else if (words.length > 1 && UNIT.test(last) && words.at(-2) !== 'per') {
    words.splice(-1, 1, `(${last})`)
  }
  const label = words.join(' ')
  return label.charAt(0).toUpperCase() + label.slice(1)
}

/** A value as words on one line, if it is simple enough: a scalar, nothing, or a row of short scalars. */
export function phraseOf(json: Json, say: Say): Inline[] | undefined {
  if ('text' in json) return scalar(json, say)
  if (childrenOf(json).length === 0) return [say('none')]
  if (json.type === 'object') return
  const short = json.items.filter((item): item is Scalar => {
    return 'text' in item && (item.text.length <= SHORT_ITEM || json.items.length === 1)
  })
  if (short.length < json.items.length) return
  const separator = short.some(({text}) => text.includes(',')) ? '; ' : ', '
  return short.flatMap((item, index) => (index > 0 ? [separator, ...scalar(item, say)] : scalar(item, say)))
}

function scalar({type, text}: Scalar, say: Say): Inline[] {
  if (type === 'literal') return [say(LITERALS[text] ?? 'none')]
  const value = printable(text).trim()
  if (/^https?:\/\/[^\s<>]+$/.test(value)) return [link(value)]
  return [value || '—']
}

/** An escape can spell what no chat accepts: a control character, or half of a surrogate pair. */
function printable(text: string): string {
  return text
    .toWellFormed()
    .replace(/\r\n?/g, '\n')
    .replace(/\x1b\[[\d;]*m|[\0-\x08\x0b-\x1f\x7f]/g, '')
}
