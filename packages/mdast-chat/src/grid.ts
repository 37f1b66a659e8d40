import type {AlignType, Code} from 'mdast'
import stringWidth from 'string-width'
import {PHONE_WIDTH} from './target.js'

/** How many cells of a monospaced font a line takes: CJK characters and emoji take two. */
export function displayWidth(line: string): number {
  // Latin, Greek, Cyrillic, common signs and box drawing are one cell each, and segmenting them is slow.
  if (/^[ -~£°€–—‘’“”•…→✓✗\u00c0-\u024f\u0391-\u03c9\u0400-\u045f\u2500-\u259f]*$/.test(line)) return line.length
  return /^[\u3041-\u3096\u30a1-\u30fa\u4e00-\u9fff]+$/.test(line) ? 2 * line.length : stringWidth(line)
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
