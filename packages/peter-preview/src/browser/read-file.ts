import {legacyHookDecode} from '@exodus/bytes/encoding-browser.js'

const MAX_BYTES = 32 * 2 ** 20

/** A file's text, as the `peter` command reads it: UTF-8, or UTF-16 with a byte order mark. */
export async function readFile(file: File): Promise<string> {
  if (file.size > MAX_BYTES) throw new Error(`${file.name} is over the limit of 32 MiB: pass one turn at a time.`)
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(`Cannot read ${file.name}: it is a folder, or it has moved.`)
  })
  try {
    return new TextDecoder('utf-8', {fatal: true}).decode(buffer)
  } catch {
    // U+FFFD stands for bytes that are not text. At the very end it is a character that was cut in half.
    const text = legacyHookDecode(new Uint8Array(buffer)).replace(/\ufffd$/, '')
    if (text.includes('\ufffd')) throw new Error(`${file.name} is not UTF-8 text: save it as UTF-8.`)
    return text
  }
}
