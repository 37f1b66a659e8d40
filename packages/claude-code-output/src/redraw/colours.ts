import type {Line, Style} from '../screen/line.js'
import {textScore} from './code-signs.js'

/** The themes that keep to the terminal's 16 colours draw inline code in one of these, and keywords too. */
const BLUES = ['4', '12']

/** Work out what each colour stands for. Each theme has one colour for inline code; any other is syntax highlighting. */
export function assignRoles(lines: Line[], textColour: string | undefined, hasTheme: boolean): Line[] {
  const accents = hasTheme ? [themeAccent(lines, textColour)] : BLUES
  const withRole = (style: Style): Style => {
    if (!style.colour || style.colour === textColour || style.link) return style
    return {...style, role: accents.includes(style.colour) ? 'code' : 'token'}
  }
  return lines.map(({text, spans}) => ({
    text,
    spans: spans.map((span) => ({text: span.text, style: withRole(span.style)}))
  }))
}

/** Of the theme's own colours, the one that turns up in prose. Highlighting mostly keeps to the terminal's 16. */
function themeAccent(lines: Line[], textColour: string | undefined): string | undefined {
  const votes = new Map<string, number>()
  for (const line of lines) {
    const colours = new Set(line.spans.flatMap(({style}) => style.colour ?? []))
    for (const colour of colours) {
      if (colour === textColour || !colour.includes(';')) continue
      votes.set(colour, (votes.get(colour) ?? 0) + (colours.size === 1 && textScore(line.text) < 0 ? 1 : 0))
    }
  }
  const [[best, count] = ['', 0]] = [...votes].sort((a, b) => b[1] - a[1])
  return count > 0 || votes.size === 1 ? best : undefined
}
