import type {AlignType, Code} from 'mdast'
import stringWidth from 'string-width'
import {PHONE_WIDTH} from './target.js'

// Segmenting is slow, and these need none. Latin, Greek, Cyrillic, common signs and box drawing are one cell each.
const NARROW = String.raw` -~\xa0-\xac\xae-\u024f\u0391-\u03c9\u0400-\u045f\u2010-\u2027\u20ac\u2190-\u22ff\u2500-\u259f✓✗`
const WIDE = String.raw`\u3000-\u3029\u3041-\u3096\u30a0-\u30ff\u4e00-\u9fff\uac00-\ud7a3\uff01-\uff60\p{Emoji_Presentation}`
const NOT_NARROW = new RegExp(`[^${NARROW}]`, 'gu')
const NEEDS_SEGMENTS = new RegExp(String.raw`[^${NARROW}${WIDE}]|[\p{Emoji_Modifier}\p{Regional_Indicator}]`, 'u')
/** A sign such as ⚠, with the selector that makes it as wide as any emoji. */
const WIDENED = /(?!\p{Emoji_Presentation})(?=\p{Emoji})\p{Extended_Pictographic}\ufe0f/gu
/** Going through a text's segments takes V8 the square of its length. */
const SLICE = 256

let segmenter: Intl.Segmenter | undefined

/** How many cells of a monospaced font a line takes: CJK characters and emoji take two. */
export function displayWidth(line: string): number {
  if (line.search(NOT_NARROW) < 0) return line.length
  const plain = line.replace(WIDENED, '🌱')
  if (!NEEDS_SEGMENTS.test(plain)) return plain.replace(NOT_NARROW, '..').length
  if (line.length <= SLICE) return stringWidth(line)
  segmenter ??= new Intl.Segmenter()
  let width = 0
  for (let start = 0; start < line.length; ) {
    const slice = line.slice(start, start + SLICE)
    // The slice may end within a character.
    const length = (slice.length === SLICE && segmenter.segment(slice).containing(SLICE - 2)?.index) || slice.length
    width += displayWidth(slice.slice(0, length))
    start += length
  }
  return width
}

/**
 * Terminals disagree on whether U+FE0F widens a sign such as ⚠ to two cells. Without it they all give the sign one,
 * so a box around it closes in each.
 */
export function withSteadyWidths(text: string): string {
  return text.replace(/(?<=(?<!\u200d)\p{Extended_Pictographic})\ufe0f(?!\u200d)/gu, '')
}

/** A line can break after a space, or before a Chinese or Japanese character. */
export const LINE_BREAK = /(?<= )(?=[^ ])|(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/u

export function widest(texts: string[]): number {
  return texts.reduce((most, text) => Math.max(most, displayWidth(text)), 0)
}

/** Draw rows of one-line cells as aligned columns. The first row is the header, and is repeated after a split. */
export function grid(rows: string[][], align: readonly (AlignType | undefined)[] = []): Code {
  const cellWidths = rows.map((row) => row.map(displayWidth))
  const widths: number[] = []
  for (const row of cellWidths) {
    row.forEach((width, column) => {
      widths[column] = Math.max(widths[column] ?? 1, width)
    })
  }

  const span = (gap: number): number => widths.reduce((sum, width) => sum + width + gap, -gap)
  const gap = span(2) > PHONE_WIDTH && span(1) <= PHONE_WIDTH ? ' ' : '  '
  const lines = rows.map((row, index) =>
    widths
      .map((width, column) => {
        const room = width - (cellWidths[index]?.[column] ?? 0)
        const before = align[column] === 'right' ? room : align[column] === 'center' ? room >> 1 : 0
        return ' '.repeat(before) + (row[column] ?? '') + ' '.repeat(room - before)
      })
      .join(gap)
      .trimEnd()
  )
  lines.splice(1, 0, widths.map((width) => '─'.repeat(width)).join(gap))
  return {type: 'code', value: lines.join('\n'), data: {drawn: true, headerLines: 2}}
}
