// A mask on a request must never hide what would run, so these rules err towards showing.
import {isPlaceholder} from './placeholder.js'
import {isRandom} from './random.js'
import {MASK} from './rule.js'

/** A run of characters in which no shell finds a second word, a second command or an expansion, and `sed` no next part. */
const INERT = /[^\s"'`\\$;&|<>(){}/]+/g

/** An escape, a comment, a whole string, or (captured) the first thing whose end only a real shell could find. */
const TOKEN =
  /\\[\s\S]|(?<![^\s;&|(])#.*|'[^']*'|"[^"\\`$]*(?:(?:\\[\s\S]|\$(?![({]))[^"\\`$]*){0,500}"|(["'`]|<<|\$')/g

/** Where a shell would certainly open a string. In `echo "token="; reboot; echo ""`, the second quote opens none. */
export function openingQuotes(text: string): Set<number> {
  const starts = new Set<number>()
  for (const {0: token, 1: unclear, index} of text.matchAll(TOKEN)) {
    if (unclear) break
    if (/^["']/.test(token)) starts.add(index)
  }
  return starts
}

export const variablesIn = (text: string): Set<string> =>
  new Set(Array.from(text.matchAll(/\$\{?(\w+)/g), ([, name]) => name as string))

/** No command or variable is named like this. */
const isNoName = (piece: string): boolean => /[A-Z]/.test(piece) && !/[_=]/.test(piece) && isRandom(piece)

/** A value that a shell may read: it is masked up to its first sign, and after that only where it is random. */
export function maskInert(value: string): string {
  if (/^[A-Za-z\d+/]{20,2000}=*$/.test(value) && isRandom(value)) return MASK
  return value.replace(INERT, (piece, at) => ((at === 0 && !isPlaceholder(piece)) || isNoName(piece) ? MASK : piece))
}
