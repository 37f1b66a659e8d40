// A mask on a request must never hide what would run, so these rules err towards showing.
import {replaceEach} from './long-text.js'
import {isPlaceholder} from './placeholder.js'
import {isRandom} from './random.js'
import {MASK} from './rule.js'

/** A run of characters in which no shell finds a second word, a second command or an expansion, and `sed` no next part. */
const INERT = /[^\s"'`\\$;&|<>(){}/]+/g

/** An escape, a comment, a whole string, or (captured) the first thing whose end only a real shell could find. */
const TOKEN =
  /\\[\s\S]|(?<![^\s;&|(])#.*|'[^']*'|"[^"\\`$]*(?:(?:\\[\s\S]|\$(?![({]))[^"\\`$]*){0,500}"|(["'`]|<<|\$')/g

/** A 1 wherever a shell would certainly open a string. In `echo "token="; reboot; echo ""`, the second quote opens none. */
export function openingQuotes(text: string): Uint8Array {
  const starts = new Uint8Array(text.length)
  for (const {0: token, 1: unclear, index} of text.matchAll(TOKEN)) {
    if (unclear) break
    if (/^["']/.test(token)) starts[index] = 1
  }
  return starts
}

const MOST_VARIABLES = 100_000

/** Tells whether the text reads a variable. One with too many to list may read any. */
export function variablesIn(text: string): Pick<Set<string>, 'has'> {
  const names = new Set<string>()
  for (const [, name] of text.matchAll(/\$\{?(\w+)/g))
    if (names.add(name as string).size > MOST_VARIABLES) return {has: () => true}
  return names
}

/** No command or variable is named like this. */
const isNoName = (piece: string): boolean => /[A-Z]/.test(piece) && !/[_=]/.test(piece) && isRandom(piece)

/** A value that a shell may read: it is masked up to its first sign, and after that only where it is random. */
export function maskInert(value: string): string {
  if (/^[A-Za-z\d+/]{20,2000}=*$/.test(value) && isRandom(value)) return MASK
  return replaceEach(value, INERT, (piece, at: number) =>
    (at === 0 && !isPlaceholder(piece)) || isNoName(piece) ? MASK : piece
  )
}
