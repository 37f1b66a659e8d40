import {harmless, paint, type Row, type Span} from 'remark-terminal/internal'

/** Claude Code takes this for a style, and markdown for text. After it, no indent or sign can start a block. */
const RESET = '\x1b[0m'
const PUNCTUATION = /[!-/:-@[-`{-~]/g

/** A row as markdown that shows exactly that row. Claude Code parses whatever the hook returns. */
export function toMarkdown(row: Row, styled: boolean): string {
  if (row.length === 0) return ''
  return RESET + row.map((span) => (styled ? painted(span) : escaped(span.text))).join('')
}

/** Markdown that is not drawn, after a fault. A reference to a control character or an override is shown, and not read. */
export function asWritten(markdown: string): string {
  return markdown.replace(/&#(x[\da-f]+|\d+);/gi, (reference, code) => {
    const point = Number(`0${code}`)
    const character = String.fromCharCode(Math.min(point, 0xffff))
    return point < 0x20 || harmless(character) !== character ? `&\\${reference.slice(1)}` : reference
  })
}

const escaped = (text: string): string => (text.search(PUNCTUATION) < 0 ? text : text.replace(PUNCTUATION, '\\$&'))

function painted(span: Span): string {
  const text = protect(span)
  return paint(text === span.text ? span : {...span, text})
}

/** Code and addresses are left to Claude Code, so that they look and click as they do in prose. */
function protect({text, code, address}: Span): string {
  if (address && /^https?:[\w!#$%'()*+,./:;=?@~&-]+$/.test(text) && !text.includes('&#')) return `<${text}>`
  return code && !/`|^ | $/.test(text) ? `\`${text}\`` : escaped(text)
}
