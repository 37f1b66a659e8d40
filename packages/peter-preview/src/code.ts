import type {Element} from 'hast'
import {type Child, h} from 'hastscript'
import {common, createLowlight} from 'lowlight'
import {showControls} from './verbatim.js'

const lowlight = createLowlight(common)

/** A code block. The library's own is narrower than Discord's, and would wrap lines that fit. */
export function drawCode(text: string, lang = ''): Element {
  return h('.code', lang.toLowerCase() === 'ansi' ? drawAnsi(text) : highlight(showControls(text), lang))
}

export function highlight(text: string, lang: string): Child {
  return lowlight.registered(lang) ? lowlight.highlight(lang, text) : text
}

/** Discord knows bold, underline and eight colours each of text and background, and no other escape. */
function drawAnsi(text: string): Child {
  let pen: {bold?: string; underline?: string; text?: string; background?: string} = {}
  return text.split(/\x1b\[([\d;]*)m/).map((part, index) => {
    if (index % 2 === 0) {
      const className = Object.values(pen).filter(Boolean)
      return part && className.length > 0 ? h('span', {className}, showControls(part)) : showControls(part)
    }
    for (const code of part.split(';').map(Number)) {
      const name = `ansi-${code}`
      if (code === 0) pen = {}
      else if (code === 1) pen.bold = name
      else if (code === 4) pen.underline = name
      else if (code >= 30 && code <= 39) pen.text = code <= 37 ? name : undefined
      else if (code >= 40 && code <= 49) pen.background = code <= 47 ? name : undefined
    }
    return undefined
  })
}
