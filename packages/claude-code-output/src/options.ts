import {type Locale, translator} from 'chat-sentences'
import {createMask, type Secrets} from 'mask-secrets'

const SOURCES = ['auto', 'markdown', 'terminal', 'json', 'stream-json'] as const
const NOTES = ['after', 'inline', 'none'] as const
export const MAX_BYTES = 32 * 1024 * 1024
export const MIN_COLUMNS = 20
export const MAX_COLUMNS = 1000

export interface Options {
  /** What the input is (default: `auto`). `markdown` is what `claude -p` prints. */
  from?: (typeof SOURCES)[number] | undefined
  /** The terminal's width, from 20 to 1,000 (default: inferred from the capture). */
  columns?: number | undefined
  /** Where text between tool calls goes: `after` the answer (the default), `inline` in it, or `none`. */
  notes?: (typeof NOTES)[number] | undefined
  /** What the user asked. A line of token figures stays if that was about usage or cost. */
  prompt?: string | undefined
  /** The language of the notice (default: English). */
  locale?: Locale | undefined
  /** `false` leaves credentials in the texts for the reader, and `{values}` lists more to mask. */
  secrets?: Secrets | undefined
}

const show = (value: unknown): string =>
  typeof value === 'string' ? `'${JSON.stringify(value.slice(0, 40)).slice(1, -1)}'` : String(value)

export function checkOptions({from = 'auto', columns, notes = 'after', locale, secrets}: Options): undefined {
  translator(locale)
  createMask(secrets)
  if (!SOURCES.includes(from)) throw new Error(`"from" must be one of ${SOURCES.join(', ')}, not ${show(from)}`)
  if (!NOTES.includes(notes)) throw new Error(`"notes" must be one of ${NOTES.join(', ')}, not ${show(notes)}`)
  if (columns !== undefined && !(Number.isInteger(columns) && columns >= MIN_COLUMNS && columns <= MAX_COLUMNS)) {
    throw new Error(`"columns" must be a whole number from ${MIN_COLUMNS} to ${MAX_COLUMNS}, not ${show(columns)}`)
  }
}

export const byteLength = (text: string): number => new TextEncoder().encode(text).length

/** A character takes one to three bytes, so only a text near the limit has to be encoded. */
export function isOverLimit(text: string): boolean {
  return text.length > MAX_BYTES || (text.length * 3 > MAX_BYTES && byteLength(text) > MAX_BYTES)
}

export class TooLargeError extends RangeError {
  constructor() {
    super('The input is over the limit of 32 MiB: pass one turn at a time')
  }
}

export function checkSize(bytes: number): undefined {
  if (bytes > MAX_BYTES) throw new TooLargeError()
}

export function checkInput(raw: unknown): undefined {
  if (typeof raw !== 'string') throw new Error(`The input must be a string, not ${raw === null ? 'null' : typeof raw}`)
  if (isOverLimit(raw)) throw new TooLargeError()
}
