import type {AlignType} from 'mdast'
import {displayWidth} from 'mdast-chat'

// A phone takes CJK glyphs from another font, in which one is about five thirds of a space wide, not two.
const WIDE = /[\p{sc=Han}\u3000-\u30ff\uac00-\ud7a3\uff01-\uff60]/gu
const WIDE_SPACE = '\u3000'
const SHORTFALL = 1 / 3

export function countWide(text: string): number {
  return text.match(WIDE)?.length ?? 0
}

/** How many spaces a line is as wide as, on a phone. */
export function drawnWidth(line: string): number {
  return Math.round(displayWidth(line) - countWide(line) * SHORTFALL)
}

/**
 * Pad cells with ideographic spaces until those of a column hold the same number of CJK glyphs, and so line up in
 * any font. A column grows until that is so for the lines that are models. The others get what they have room for.
 */
export function evenOutWide(lines: string[][], sides: AlignType[], isModel: (line: number) => boolean): string[][] {
  const columns = sides.map((side, index) => {
    const cells = lines.map((line) => line[index] ?? '')
    // Nothing stands to the right of it that could be pushed out of line.
    if (index === sides.length - 1 && side !== 'right') return cells
    const models = cells.filter((_, line) => isModel(line))
    const narrow = most(models, (text) => displayWidth(text) - 2 * countWide(text))
    const least = most(models, countWide)
    const width = Math.max(most(cells, displayWidth), narrow + 2 * least)
    const wide = Math.max(least, Math.min(most(cells, countWide), (width - narrow) >> 1))
    return cells.map((text) => {
      const padding = WIDE_SPACE.repeat(
        Math.max(Math.min(wide - countWide(text), (width - displayWidth(text)) >> 1), 0)
      )
      return side === 'right' ? padding + text : text + padding
    })
  })
  return lines.map((_, line) => columns.map((cells) => cells[line] ?? ''))
}

/** How far, in spaces, a phone draws a column of these lines out of line at worst. */
export function driftOf(lines: string[][], sides: AlignType[]): number {
  const before = lines.map(() => 0)
  let worst = 0
  sides.forEach((side, index) => {
    const edges: number[] = []
    lines.forEach((line, place) => {
      const [start = 0, own] = [before[place], countWide(line[index] ?? '')]
      if (line[index]?.trim()) edges.push(side === 'right' ? start + own : start)
      before[place] = start + own
    })
    edges.sort((a, b) => a - b)
    worst = Math.max(worst, (edges.at(-1) ?? 0) - (edges[0] ?? 0))
  })
  return worst * SHORTFALL
}

function most(cells: string[], measure: (text: string) => number): number {
  return cells.reduce((max, text) => Math.max(max, measure(text)), 0)
}
