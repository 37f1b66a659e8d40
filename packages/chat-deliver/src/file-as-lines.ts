import {isUtf8} from 'node:buffer'
import {extname} from 'node:path'
import type {Line} from './card.js'

/** Dozens of messages: more would bury the chat. */
const maxBytes = 100_000

/** For a file that was refused: a picture as its text, or a file as its name and code. Nothing if it is binary or too long. */
export function fileAsLines(file: {
  name?: string
  attachment: unknown
  contentType?: string
  fallback?: string
}): Line[] | undefined {
  const {name = 'file', attachment, contentType, fallback} = file
  // The picture that this file repeats has a text of its own.
  if (fallback === '' && !contentType) return []
  if (fallback?.trim() && fallback.length <= maxBytes) {
    // Only code keeps columns and indentation.
    const isAligned = /^ +\S|\S {2,}\S|\t/m.test(fallback)
    return isAligned ? [{text: fallback.trimEnd(), style: 'code'}] : fallback.split('\n').map((text) => ({text}))
  }
  if (!Buffer.isBuffer(attachment) || attachment.length > maxBytes) return undefined
  // The bytes of a PDF or an SVG may be text, but not text to read.
  if (/^(?:image\/|application\/(?:pdf|rtf))/.test(contentType ?? '')) return undefined
  if (!isUtf8(attachment) || attachment.includes(0)) return undefined
  const language = /^\.(\w{1,10})$/.exec(extname(name))?.[1]
  return [{text: `📎 ${name}`}, {text: String(attachment).trimEnd(), style: 'code', language}]
}
