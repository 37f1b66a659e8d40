import type {AlignType} from 'mdast'
import {displayWidth} from 'mdast-chat'

const WIDE = /[\p{sc=Han}\u3000-\u30ff\uac00-\ud7a3\uff01-\uff60]/gu
const WIDE_SPACE = '\u3000'

export function countWide(text: string): number {
  return text.match(WIDE)?.length ?? 0
}

/**
 * Pad cells with ideographic spaces, so that those of a column hold as many CJK glyphs as its width allows.
 * A phone takes these glyphs from another font, in which one is narrower than two spaces.
 */
export function evenOutWide(lines: string[][], sides: AlignType[]): string[][] {
  const columns = sides.map((_, index) => {
    const most = (measure: (text: string) => number) =>
      lines.reduce((max, line) => Math.max(max, measure(line[index] ?? '')), 0)
    return {wide: most(countWide), width: most(displayWidth)}
  })
  return lines.map((line) =>
    columns.map(({wide, width}, index) => {
      const text = line[index] ?? ''
      const padding = WIDE_SPACE.repeat(Math.min(wide - countWide(text), (width - displayWidth(text)) >> 1))
      return sides[index] === 'right' ? padding + text : text + padding
    })
  )
}
