import {isUtf8} from 'node:buffer'
import {createReadStream} from 'node:fs'
import {getSystemErrorMap} from 'node:util'
import {legacyHookDecode} from '@exodus/bytes/encoding-lite.js'
import {UsageError} from './arguments.js'

const MAX_BYTES = 32 * 2 ** 20

/** The text of a file, or of standard input without one or for `-`. */
export async function readInput(path?: string): Promise<string> {
  const parts: Buffer[] = []
  let size = 0
  for await (const part of readBytes(path)) {
    size += part.length
    if (size > MAX_BYTES) throw tooLarge()
    parts.push(part)
  }
  return decode(Buffer.concat(parts))
}

/** Each line of the input as it arrives, as a function that gives its text or throws. */
export async function* readLines(path?: string): AsyncGenerator<() => string> {
  let parts: Buffer[] = []
  let size = 0
  const add = (part: Buffer): void => {
    size += part.length
    if (size <= MAX_BYTES) parts.push(part)
  }
  const finish = (): (() => string) => {
    const bytes = size <= MAX_BYTES ? Buffer.concat(parts) : undefined
    parts = []
    size = 0
    return () => {
      if (!bytes) throw tooLarge()
      if (!isUtf8(bytes)) throw new Error('The line is not UTF-8 text: save the requests as UTF-8.')
      return decode(bytes)
    }
  }

  for await (const part of readBytes(path)) {
    let start = 0
    for (let end = part.indexOf('\n'); end >= 0; end = part.indexOf('\n', start)) {
      add(part.subarray(start, end))
      yield finish()
      start = end + 1
    }
    add(part.subarray(start))
  }
  yield finish()
}

async function* readBytes(path = '-'): AsyncGenerator<Buffer> {
  if (path === '-' && process.stdin.isTTY)
    throw new UsageError("No input: name a file, or pipe Claude Code's output in.")
  try {
    yield* path === '-' ? process.stdin : createReadStream(path)
  } catch (error) {
    const {errno = 0, message} = error as NodeJS.ErrnoException
    throw new Error(`Cannot read ${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`)
  }
}

/** UTF-8, or UTF-16 with a byte order mark, which is what `>` writes in Windows PowerShell. */
function decode(bytes: Buffer): string {
  const text = legacyHookDecode(bytes)
  if (isUtf8(bytes)) return text
  // U+FFFD stands for bytes that are not text. At the very end it is a character that was cut in half.
  const whole = text.replace(/\ufffd$/, '')
  if (whole.includes('\ufffd')) throw new Error('The input is not UTF-8 text: save it as UTF-8.')
  return whole
}

function tooLarge(): Error {
  return new Error('The input is over the limit of 32 MiB: pass one turn at a time.')
}
