/** A list marker as Claude Code draws it. Nested numbers come as letters, and below those as Roman numerals. */
export const ITEM = /^( *)(-|\d{1,9}\.|[a-z]\.|[ivx]{2,6}\.) +(?=\S)/

const MAX_DEPTH = 16
const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix']

interface Level {
  /** Where the marker stands on screen. */
  indent: number
  /** What goes before the item's further lines in markdown. */
  padding: string
  number: number | undefined
  delimiter: string
}

/** Follows the open lists down a message, and gives each line its markdown prefix. */
export class Lists {
  #levels: Level[] = []

  /** The prefix for a line that starts an item, and whether a blank line must go before it. */
  item(indent: number, marker: string): {prefix: string; apart: boolean} | undefined {
    const found = this.#levels.findIndex((level) => level.indent >= indent)
    const depth = found < 0 ? Math.min(this.#levels.length, MAX_DEPTH) : found
    const sibling = this.#levels[depth]
    const number = marker === '-' ? undefined : numberOf(marker.slice(0, -1), (sibling?.number ?? 0) + 1, depth)
    if (Number.isNaN(number)) return undefined

    // Markdown would renumber an item that is out of sequence, unless another delimiter starts a new list.
    const follows = sibling?.number !== undefined && number === sibling.number + 1
    const restarts = sibling?.number !== undefined && !follows && sibling.delimiter === '.'
    const delimiter = follows ? sibling.delimiter : restarts ? ')' : '.'
    const prefix = `${this.#levels[depth - 1]?.padding ?? ''}${number === undefined ? '-' : number + delimiter} `
    this.#levels.length = depth
    this.#levels.push({indent, padding: ' '.repeat(prefix.length), number, delimiter})
    return {prefix, apart: number !== undefined && number !== 1 && !follows}
  }

  /** The prefix for any other line. One that is `attached` to the line above stays in its item. */
  padding(indent: number, attached: boolean): string {
    const outside = this.#levels.findIndex((level) => level.indent >= indent)
    if (outside >= 0 && !attached) this.#levels.length = outside
    return this.#levels.at(-1)?.padding ?? ''
  }
}

/** `NaN` for a letter that is not the next in a nested list: it is the author's own text. */
function numberOf(label: string, expected: number, depth: number): number {
  if (/^\d/.test(label)) return Number(label)
  const roman = 'x'.repeat(Math.min(Math.floor(expected / 10), 4)) + (ROMAN[(expected % 10) - 1] ?? '')
  return depth > 0 && (label === String.fromCharCode(96 + expected) || label === roman) ? expected : Number.NaN
}
