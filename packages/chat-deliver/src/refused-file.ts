import {isUtf8} from 'node:buffer'
import {extname} from 'node:path'
import type {Say} from 'chat-sentences'
import type {Substitute} from './adapter.js'
import type {Line} from './card.js'

/** Dozens of messages: more would bury the chat. */
const maxBytes = 100_000

interface File {
  name?: string
  attachment: unknown
  contentType?: string
  description?: string
  fallback?: string
}

/**
 * What to send for files that a chat refused: each as text, or else a line that says so. `write` turns each file's lines
 * into messages that take one request each, and `carry` gives a message of one file, for a later try.
 */
export function withoutFiles<Message, Given extends File>(
  files: readonly Given[],
  {say, write, carry}: {say: Say; write(files: Line[][]): readonly Message[]; carry(file: Given): Message}
): Substitute<Message> {
  const texts = files.map(asLines)
  const shown = files.map(({name = 'file', description = name}, index) => {
    const alt = description === name ? [] : [{text: description}]
    return texts[index] ?? [{text: `⚠️ ${say('notAttached', {file: name})}`}, ...alt]
  })
  return {after: write(shown.filter(({length}) => length > 0)), unsent: files.filter((_, at) => !texts[at]).map(carry)}
}

/** A picture as its text, or a file as its name and code. Nothing if it is binary or too long. */
function asLines(file: File): Line[] | undefined {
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
