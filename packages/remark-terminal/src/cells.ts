import {displayWidth} from 'mdast-chat'

const graphemes = new Intl.Segmenter()
/** Node's segmenter takes the square of a text's length, so a long one is read a piece at a time. */
const PIECE = 256
/** Without these, each code point is a character. */
const MAY_JOIN = /[^ -~\p{Emoji_Presentation}]|[\p{Emoji_Modifier}\p{Regional_Indicator}]/u
const MOST_KNOWN = 10_000
const known = new Map<string, number>()

/** Chinese text and long words are measured a character at a time, and the same ones recur. */
export function cellsOf(text: string): number {
  if (text.length > 2) return displayWidth(text)
  let cells = known.get(text)
  if (cells === undefined) {
    cells = displayWidth(text)
    if (known.size < MOST_KNOWN) known.set(text, cells)
  }
  return cells
}

/** The characters as a reader counts them. */
export function* characters(text: string): Generator<string> {
  if (!MAY_JOIN.test(text)) return yield* text
  for (let at = 0; at < text.length; ) {
    const found = Array.from(graphemes.segment(text.slice(at, at + PIECE)), ({segment}) => segment)
    // The piece may end within a character, or between the halves of the next one.
    const sure = at + PIECE < text.length && found.length > 2 ? found.slice(0, -2) : found
    for (const character of sure) {
      at += character.length
      yield character
    }
  }
}
