import type {Element} from 'hast'
import {h} from 'hastscript'

/** Control characters, which a browser would hide, as their Unicode pictures. */
export function showControls(text: string): string {
  return text.replace(/[\0-\x08\x0b-\x1f]/g, (control) => String.fromCharCode(0x2400 + control.charCodeAt(0)))
}

/** Text exactly as it is. Of a long one, the start and the end, where a turn's answer is. */
export function verbatim(text: string, limit = 100_000): Element {
  const show = (part: string): string => showControls(part.replaceAll('\r\n', '\n').toWellFormed())
  // Wrapping would scramble a terminal's boxes.
  const selector = /^ *[\u2500-\u257f]/m.test(text) ? '.verbatim.boxes' : '.verbatim'
  if (text.length <= limit) return h(selector, show(text))
  const gap = h('.gap', `${(text.length - limit).toLocaleString('en')} characters not shown`)
  return h(selector, show(text.slice(0, limit / 2)), gap, show(text.slice(-limit / 2)))
}
