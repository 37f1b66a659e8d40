// V8 keeps a record for each match of `replace`, each part of `split` and each `+=`, of many times the size of a short
// match. A text of 32 MiB can have ten million, so what goes through a whole input uses these in their place.

const BATCH = 4096
/** Up to here the built-in `replace` is quicker, and its memory does not matter. */
const SHORT = 65_536

/** A text that is put together from any number of parts, in memory that grows only with its length. */
export class TextBuilder {
  readonly #batches: string[] = []
  readonly #parts: string[] = []

  add(part: string): undefined {
    if (part && this.#parts.push(part) === BATCH) this.#batches.push(this.#parts.splice(0).join(''))
  }

  toString(): string {
    return this.#batches.concat(this.#parts).join('')
  }
}

/** `text.replace` for a global pattern. `change` gets the match, its groups and its index. */
export function replaceEach(
  text: string,
  pattern: RegExp,
  change: (match: string, ...more: never[]) => string
): string {
  if (text.length <= SHORT) return text.replace(pattern, change as (match: string) => string)
  const result = new TextBuilder()
  let from: number | undefined
  for (const match of text.matchAll(pattern)) {
    const [found, ...groups] = match
    const changed = change(found, ...(groups as never[]), match.index as never)
    if (changed === found) continue
    result.add(text.slice(from, match.index))
    result.add(changed)
    from = match.index + found.length
  }
  if (from === undefined) return text
  result.add(text.slice(from))
  return result.toString()
}

/** What `text.split('\n')` gives, one at a time. */
export function* linesOf(text: string): Generator<string> {
  let start = 0
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
    yield text.slice(start, end)
    start = end + 1
  }
  yield text.slice(start)
}
