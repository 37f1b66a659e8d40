import type {Line, Style} from '../screen/line.js'
import {textScore} from './code-signs.js'

/** The themes that keep to the terminal's 16 colours draw inline code in one of these, and keywords too. */
const BLUES = ['4', '12']

/**
 * Work out what each colour stands for. Themes differ, but each has one colour for inline code, which is the one
 * that turns up in prose. Any other colour is syntax highlighting.
 */
export function assignRoles(lines: Line[], textColour: string | undefined, hasTheme: boolean): Line[] {
  const votes = new Map<string, number>()
  for (const line of lines) {
    const colours = new Set(line.spans.flatMap(({style}) => style.colour ?? []))
    for (const colour of colours) {
      if (colour === textColour || !(hasTheme ? colour.includes(';') : BLUES.includes(colour))) continue
      votes.set(colour, (votes.get(colour) ?? 0) + (colours.size === 1 && textScore(line.text) < 0 ? 1 : 0))
    }
  }
  const [[best, count] = ['', 0]] = [...votes].sort((a, b) => b[1] - a[1])
  const accent = count > 0 || (hasTheme && votes.size === 1) ? best : undefined

  const withRole = (style: Style): Style => {
    if (!style.colour || style.colour === textColour || style.link) return style
    return {...style, role: style.colour === accent ? 'code' : 'token'}
  }
  return lines.map(({text, spans}) => ({
    text,
    spans: spans.map((span) => ({text: span.text, style: withRole(span.style)}))
  }))
}
