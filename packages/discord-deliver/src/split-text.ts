import {maxContent} from './message.js'

const fence = '```'
const info = /^[\w+.#-]{1,20}$/
// Leaves room to reopen and close a fence around the longest line.
const maxLine = maxContent - 40

/**
 * Cut Discord markdown into messages, between lines where it can, closing and reopening a code block at each cut.
 * This is for fallbacks, whose text is already in Discord's dialect. Content that fits is never cut again.
 */
export function splitText(text: string): string[] {
  if (text.length <= maxContent) return [text]
  const pieces: string[] = []
  let lines: string[] = []
  let size = 0
  let opener: string | undefined

  for (const line of text.split('\n')) {
    for (const [index, part] of cutLine(line).entries()) {
      const next = openerAfter(part, opener)
      if (index > 0 || size + part.length + (next ? fence.length + 1 : 0) > maxContent) {
        // A block that has only just opened moves to the next message whole.
        if (opener && lines.at(-1) === opener) lines.pop()
        else if (opener) lines.push(fence)
        pieces.push(lines.join('\n'))
        lines = opener ? [opener] : []
        size = opener ? opener.length + 1 : 0
      }
      lines.push(part)
      size += part.length + 1
      opener = next
    }
  }
  pieces.push(lines.join('\n'))
  return pieces.filter((piece) => piece.trim())
}

/** In Discord, the next three backticks anywhere close a block. */
function openerAfter(line: string, opener: string | undefined): string | undefined {
  const parts = line.split(fence)
  if (parts.length === 1) return opener
  if ((parts.length % 2 === 0) === (opener !== undefined)) return undefined
  const language = parts.at(-1) ?? ''
  return fence + (info.test(language) ? language : '')
}

function cutLine(line: string): string[] {
  const parts: string[] = []
  let start = 0
  while (line.length - start > maxLine) {
    const window = line.slice(start, start + maxLine)
    const end = window.lastIndexOf(' ') + 1 || new Intl.Segmenter().segment(window).containing(maxLine - 1)?.index
    parts.push(window.slice(0, end || maxLine))
    start += end || maxLine
  }
  parts.push(line.slice(start))
  return parts
}
