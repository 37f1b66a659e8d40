export interface Style {
  bold?: boolean
  dim?: boolean
  italic?: boolean
  underline?: boolean
  strike?: boolean
  /** One of the terminal's 16 colours as its number, or else `5;n` or `2;r;g;b`. */
  colour?: string | undefined
  link?: string | undefined
  /** What the colour stands for: inline code or an untagged block, or a highlighted token in a tagged one. */
  role?: 'code' | 'token'
  /** The token is the name of the language of the block below it. */
  isLabel?: boolean
}

export interface Span {
  text: string
  style: Style
}

/** A line of styled text. `text` is its spans' text together. */
export interface Line {
  text: string
  spans: Span[]
}

export const PLAIN: Style = {}

export const plainLine = (text: string): Line => ({text, spans: text ? [{text, style: PLAIN}] : []})

export const indentOf = ({text}: Line): number => Math.max(text.search(/[^ ]/), 0)

export const leastIndent = (lines: Line[]): number =>
  lines.reduce((least, line) => (line.text ? Math.min(least, indentOf(line)) : least), Infinity)

export function slice(line: Line, start: number, end = line.text.length): Line {
  if (start === 0 && end === line.text.length) return line
  const spans: Span[] = []
  let offset = 0
  for (const {text, style} of line.spans) {
    const part = text.slice(Math.max(start - offset, 0), Math.max(end - offset, 0))
    if (part) spans.push({text: part, style})
    offset += text.length
  }
  return {text: line.text.slice(start, end), spans}
}

export const trim = (line: Line): Line => slice(line, indentOf(line), line.text.trimEnd().length)

/** Take off up to `count` leading spaces. */
export const dedent = (line: Line, count: number): Line => slice(line, Math.min(indentOf(line), count))

export function concat(lines: Line[]): Line {
  if (lines.length === 1) return lines[0] as Line
  return {text: lines.map(({text}) => text).join(''), spans: lines.flatMap(({spans}) => spans)}
}

/** Cut a line at each `separator`, which is one character. */
export function split(line: Line, separator: string): Line[] {
  let current: Line = {text: '', spans: []}
  const parts = [current]
  for (const span of line.spans) {
    span.text.split(separator).forEach((text, index) => {
      if (index > 0) {
        current = {text: '', spans: []}
        parts.push(current)
      }
      if (text) current.spans.push({text, style: span.style})
      current.text += text
    })
  }
  return parts
}

/** The styles of the text that shows. Claude Code does not always style the spaces between words. */
export const inked = (line: Line): Style[] => line.spans.filter(({text}) => text.trim()).map(({style}) => style)

export const textOf = (lines: Line[]): string => lines.map(({text}) => text).join('\n')

/** The lines without the blank ones at either end. */
export const trimLines = (lines: Line[]): Line[] =>
  lines.slice(
    Math.max(
      lines.findIndex(({text}) => text),
      0
    ),
    lines.findLastIndex(({text}) => text) + 1
  )
