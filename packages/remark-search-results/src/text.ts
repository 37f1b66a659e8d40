import {parseEntities} from 'parse-entities'

// Only these count as tags, so that `Array<string>` in a snippet survives.
const HIGHLIGHT = /<\/?(?:strong|b|em|i|u|mark|span|a|code|sup|sub)(?: [^<>]*)?>/gi
const LINE_TAG = /<\/?(?:br|p|div|li|ul|ol)(?: [^<>]*|\/)?>/gi
// Direction overrides can make text read as something that it is not.
const INVISIBLE = /[\0-\b\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g
// Chats turn anything that follows a scheme into a link.
const SCHEME = /\b(?:[a-z]{2,12}:\/\/)+/gi
// And they highlight these, which have no escape, even where they ping no one.
const CALL_TO_ALL = /@(?=everyone|here)/g
const PLACEHOLDER = /^(?:N\/A|undefined|null|No description available)?$/i

let segmenter: Intl.Segmenter | undefined

/** A field of a hit as one line of plain text, or nothing if it holds none. */
export function cleanText(value: unknown): string | undefined {
  if (typeof value !== 'string') return
  const text = parseEntities(value.replace(HIGHLIGHT, '').replace(LINE_TAG, ' '), {attribute: true})
    .replace(INVISIBLE, '')
    .replace(SCHEME, '')
    .replace(/:\/{2,}/g, ':/')
    .replace(CALL_TO_ALL, '@\u200b')
    .replace(/\s+/g, ' ')
    .trim()
    .toWellFormed()
  return PLACEHOLDER.test(text) ? undefined : text
}

/** Cut text to at most `max` UTF-16 units, ellipsis included: at a word if one is near, and never within a character. */
export function shorten(text: string, max: number): string {
  if (text.length <= max) return text
  segmenter ??= new Intl.Segmenter()
  const end = segmenter.segment(text.slice(0, max + 2)).containing(max - 1)?.index ?? 0
  const space = text.lastIndexOf(' ', end)
  return `${text.slice(0, space > max * 0.7 ? space : end).replace(/[ ,;:.…–—-]{1,4}$/, '')}…`
}
