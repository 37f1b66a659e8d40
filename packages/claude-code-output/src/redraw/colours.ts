import {inked, type Line, type Style} from '../screen/line.js'
import {textScore} from './code-signs.js'

/** The themes that keep to the terminal's 16 colours draw inline code in one of these, and keywords too. */
const BLUES = ['4', '12']

/** Work out what each colour stands for. Each theme has one colour for inline code; any other is syntax highlighting. */
export function assignRoles(lines: Line[], textColour: string | undefined, hasTheme: boolean): Line[] {
  const labels = new Set(lines.filter((_, index) => namesLanguage(lines, index, textColour)))
  const others = lines.filter((line) => !labels.has(line))
  const accents = hasTheme ? [themeAccent(others, textColour)] : BLUES
  const withRole = (style: Style): Style => {
    if (!style.colour || style.colour === textColour || style.link) return style
    return {...style, role: accents.includes(style.colour) ? 'code' : 'token'}
  }
  return lines.map((line) => ({
    text: line.text,
    spans: line.spans.map(({text, style}) => ({
      text,
      style: labels.has(line) ? {...style, role: 'token', isLabel: true} : withRole(style)
    }))
  }))
}

/**
 * Above a block in a language that it cannot highlight, 2.1 writes the language's name in grey, or dimmed.
 * A word of a comment may be grey too, but then so is the text next to it.
 */
function namesLanguage(lines: Line[], index: number, textColour: string | undefined): boolean {
  const line = lines[index] as Line
  const below = lines[index + 1]
  if (!below?.text || !/^\.?[a-z][\w+#.-]{0,20}$/i.test(line.text)) return false
  const beside = [inked(lines[index - 1] ?? below).at(-1), inked(below)[0]]
  return inked(line).every(({colour, dim, bold, italic}) => {
    if (bold || italic) return false
    if (!colour) return dim && !beside.some((style) => style?.dim)
    return isGrey(colour) && colour !== textColour && !beside.some((style) => style?.colour === colour)
  })
}

function isGrey(colour: string): boolean {
  const [mode, first = 0, green, blue] = colour.split(';').map(Number)
  if (!colour.includes(';')) return colour === '8'
  // The 256 colours end in a ramp of greys, and every 43rd of their cube is one.
  return mode === 5 ? first >= 232 || (first - 16) % 43 === 0 : first === green && green === blue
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
