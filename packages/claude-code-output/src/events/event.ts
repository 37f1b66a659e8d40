import {isObject, type JsonObject, parseJson} from '../json.js'
import {stripEscapes} from '../text/escapes.js'

/** Whether a value is one of Claude Code's events, and not just JSON with a `type`. */
export function isEvent(value: unknown): value is JsonObject {
  if (!isObject(value) || typeof value.type !== 'string') return false
  const {type, subtype, message} = value
  if (typeof value.session_id === 'string' && (typeof value.uuid === 'string' || type === 'system')) return true
  if (type === 'system') return subtype === 'init'
  if (type === 'stream_event') return isObject(value.event)
  if (type === 'assistant' || type === 'user') return isObject(message) && 'content' in message
  if (type !== 'result') return false
  return (
    'is_error' in value ||
    'session_id' in value ||
    /^(?:success$|error_)/.test(typeof subtype === 'string' ? subtype : '')
  )
}

/** The event on a line of stream-json. A terminal or a shell may have put escapes or a BOM around it. */
export function parseEventLine(line: string): JsonObject | undefined {
  const text = (line.includes('\x1b') ? stripEscapes(line) : line).trim()
  // A failed parse is slow, so most noise is turned away before it.
  if (!text.startsWith('{') || !text.endsWith('}') || !text.includes('"type"')) return undefined
  const value = parseJson(text)
  return isEvent(value) ? value : undefined
}
