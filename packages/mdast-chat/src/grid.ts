import type {AlignType, Code} from 'mdast'
import {PHONE_WIDTH} from './target.js'
import {displayWidth} from './width.js'

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u
const LEFT_TO_RIGHT_MARK = '\u200e'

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
        return ' '.repeat(before) + pinned(row[column] ?? '') + ' '.repeat(room - before)
      })
      .join(gap)
      .trimEnd()
  )
  lines.splice(1, 0, widths.map((width) => '─'.repeat(width)).join(gap))
  return {type: 'code', value: lines.join('\n'), data: {drawn: true, headerLines: 2}}
}

/** A client would turn the line round, or swap such a cell with its neighbours. Between marks, it stays in its column. */
function pinned(cell: string): string {
  return RIGHT_TO_LEFT.test(cell) ? LEFT_TO_RIGHT_MARK + cell + LEFT_TO_RIGHT_MARK : cell
}
