import type {Line} from '../card.js'

/** More than this, and the buttons are a long way from the start on a phone. */
const maxLines = 30
const maxCharacters = 1800
const cutLines = 15

export const wholeText = (lines: readonly Line[]): string => `${lines.map(({text}) => text).join('\n\n')}\n`

export function isShort(lines: readonly Line[]): boolean {
  const text = lines.map((line) => line.text).join('\n')
  return text.length <= maxCharacters && text.split('\n').length <= maxLines
}

/** The start of `lines`, within `size` characters. A line that is cut ends with an ellipsis. */
export function shorten(lines: readonly Line[], size: number): Line[] {
  const kept: Line[] = []
  let [characters, rows] = [size, cutLines]
  for (const line of lines) {
    const start = line.text
      .slice(0, characters)
      .replace(/[\ud800-\udbff]$/, '')
      .split('\n')
      .slice(0, rows)
    const text = start.join('\n')
    if (text !== line.text) return text.trim() ? [...kept, {...line, text: `${text}…`}] : kept
    kept.push(line)
    characters -= text.length
    rows -= start.length
  }
  return kept
}
