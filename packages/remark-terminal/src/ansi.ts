import {type Color, PALETTE} from './palette.js'
import {harmless, type Row, type Span, type Style} from './row.js'

/** By SGR code, from 30. Drawings use black for grey, as chats do, and white would be lost on a light theme. */
const BASIC: (Color | undefined)[] = ['grey', 'red', 'green', 'yellow', 'blue', 'violet', 'cyan', undefined]

const OPENERS = Object.fromEntries(Object.entries(PALETTE).map(([color, code]) => [color, `\x1b[38;5;${code}m`]))

/** A span with its escape codes. Each closes itself, so that a row can stand alone. */
export function paint({text, color, background, bold, italic, underline, strike}: Span): string {
  if (!(bold || italic || underline || strike || background))
    return color && text ? `${OPENERS[color]}${text}\x1b[0m` : text
  const codes = [bold && 1, italic && 3, underline && 4, strike && 9, color && `38;5;${PALETTE[color]}`, background]
  const opener = codes.filter(Boolean).join(';')
  return opener && text ? `\x1b[${opener}m${text}\x1b[0m` : text
}

/** A line that a plugin coloured with the basic codes, in the palette's colours. */
export function readAnsi(line: string): Row {
  let style: Style = {}
  return line.split(/\x1b\[([\d;]*)m/).flatMap((part, index) => {
    if (index % 2 === 0) return part ? {...style, text: harmless(part)} : []
    for (const code of part.split(';').map(Number)) {
      if (code === 0) style = {}
      else if (code === 1) style.bold = true
      else if (code === 4) style.underline = true
      else if (code >= 30 && code <= 39) style.color = BASIC[code - 30]
      else if (code >= 40 && code <= 49) style.background = code < 48 ? code : undefined
    }
    return []
  })
}
