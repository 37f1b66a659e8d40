import {inspect} from 'node:util'

const SOURCES = ['auto', 'markdown', 'terminal', 'json', 'stream-json'] as const
const MAX_BYTES = 32 * 1024 * 1024
export const MIN_COLUMNS = 20
export const MAX_COLUMNS = 1000

export interface Options {
  /** What the input is (default: `auto`). `markdown` is what `claude -p` prints. */
  from?: (typeof SOURCES)[number] | undefined
  /** The terminal's width, from 20 to 1,000 (default: inferred from the capture). */
  columns?: number | undefined
}

const show = (value: unknown): string => inspect(value, {breakLength: Infinity, depth: 0, maxStringLength: 40})

export function checkOptions({from = 'auto', columns}: Options): undefined {
  if (!SOURCES.includes(from)) throw new Error(`"from" must be one of ${SOURCES.join(', ')}, not ${show(from)}`)
  if (columns !== undefined && !(Number.isInteger(columns) && columns >= MIN_COLUMNS && columns <= MAX_COLUMNS)) {
    throw new Error(`"columns" must be a whole number from ${MIN_COLUMNS} to ${MAX_COLUMNS}, not ${show(columns)}`)
  }
}

export function checkSize(bytes: number): undefined {
  if (bytes > MAX_BYTES) throw new Error('The input is over the limit of 32 MiB: pass one turn at a time')
}

export function checkInput(raw: unknown): undefined {
  if (typeof raw !== 'string') throw new Error(`The input must be a string, not ${raw === null ? 'null' : typeof raw}`)
  checkSize(Buffer.byteLength(raw))
}
