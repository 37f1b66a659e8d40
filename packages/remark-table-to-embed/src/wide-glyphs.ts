import type {AlignType} from 'mdast'
import {displayWidth} from 'mdast-chat'

const WIDE = /[\p{sc=Han}\u3000-\u30ff\uac00-\ud7a3\uff01-\uff60]/gu
const WIDE_SPACE = '\u3000'

export function countWide(text: string): number {
  return text.match(WIDE)?.length ?? 0
}

/**
 * Pad cells with ideographic spaces, so that those of a column hold the same number of CJK glyphs where they can.
 * A phone takes these glyphs from another font, in which one is narrower than two spaces.
 */
export function evenOutWide(lines: string[][], sides: AlignType[]): string[][] {
  const columns = sides.map((_, index) => {
    const cells = lines.map((line) => line[index] ?? '')
    const most = (measure: (text: string) => number) => cells.reduce((max, text) => Math.max(max, measure(text)), 0)
    const width = most(displayWidth)
    // A cell full of digits has room for no more, so aim at a count that most cells can reach.
    const reach = cells.map((text) => countWide(text) + ((width - displayWidth(text)) >> 1)).sort((a, b) => a - b)
    return {wide: Math.min(most(countWide), reach[(reach.length - 1) >> 1] ?? 0), width}
  })
  return lines.map((line) =>
    columns.map(({wide, width}, index) => {
      const text = line[index] ?? ''
      const padding = WIDE_SPACE.repeat(
        Math.min(Math.max(wide - countWide(text), 0), (width - displayWidth(text)) >> 1)
      )
      return sides[index] === 'right' ? padding + text : text + padding
    })
  )
}
