export {displayWidth as cellsOf} from 'mdast-chat'

const graphemes = new Intl.Segmenter()
/** Node's segmenter takes the square of a text's length, so a long one is read a piece at a time. */
const PIECE = 256

/** The characters as a reader counts them. */
export function* characters(text: string): Generator<string> {
  if (/^[ -~]*$/.test(text)) return yield* text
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
