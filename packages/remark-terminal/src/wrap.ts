import {characters, displayWidth, LINE_BREAK} from 'mdast-chat'
import {type Row, textOf} from './row.js'

/** Where a row starts and ends in its line's text. */
type Range = [from: number, to: number]

/**
 * A line as rows within `width`. A wider word is cut, but outside a box not one with an address in it: the terminal
 * wraps that by itself, and it can then still be opened and copied.
 */
export function wrap(line: Row, width: number, boxed = false): Row[] {
  const text = textOf(line)
  // No character of one code unit is wider than two cells.
  if (text.length * 2 <= width && text === text.trimEnd() && line.every((span) => span.text)) return [line]
  const ranges: Range[] = [[0, 0]]
  let [at, used] = [0, 0]
  for (const word of text.split(LINE_BREAK)) {
    const bare = word.trimEnd()
    const whole = displayWidth(bare)
    const isCut = whole > width && (boxed || !/https?:\/\//.test(bare))
    for (const part of isCut ? characters(bare) : [bare]) {
      const needed = isCut ? displayWidth(part) : whole
      if (used > 0 && used + needed > width) {
        ranges.push([at, at])
        used = 0
      }
      at += part.length
      used += needed
      ;(ranges.at(-1) as Range)[1] = at
    }
    at += word.length - bare.length
    if (bare !== word) used += displayWidth(word.slice(bare.length))
  }
  return slice(line, ranges)
}

/** A row of a drawing, in which every space counts, as rows within `width`. The later ones are `indent` narrower. */
export function fold(row: Row, width: number, indent: number): Row[] {
  const text = textOf(row)
  if (displayWidth(text) <= width) return [row]
  const ranges: Range[] = [[0, 0]]
  let [at, used] = [0, 0]
  for (const character of characters(text)) {
    const needed = displayWidth(character)
    if (used + needed > width) {
      ranges.push([at, at])
      used = indent
    }
    at += character.length
    used += needed
    ;(ranges.at(-1) as Range)[1] = at
  }
  return slice(row, ranges)
}

export function widestWord(line: Row): number {
  return textOf(line)
    .split(LINE_BREAK)
    .reduce((most, word) => Math.max(most, displayWidth(word.trimEnd())), 0)
}

function slice(line: Row, ranges: Range[]): Row[] {
  let [index, start] = [0, 0]
  return ranges.map(([from, to]) => {
    const row: Row = []
    for (let span = line[index]; span && start < to; span = line[index]) {
      const text = span.text.slice(Math.max(from - start, 0), to - start)
      if (text) row.push(text === span.text ? span : {...span, text, address: false})
      if (start + span.text.length > to) break
      start += span.text.length
      index++
    }
    return row
  })
}
