import stringWidth from 'string-width'
import {stripEscapes} from './escapes.js'

// These need no look-up. Latin, Greek, Cyrillic, common signs and box drawing are one cell each.
const NARROW = String.raw` -~\xa0-\xac\xae-\u024f\u0391-\u03c9\u0400-\u045f\u2010-\u2027\u20ac\u2190-\u22ff\u2500-\u259f✓✗`
const NOT_NARROW = new RegExp(`[^${NARROW}]`)
/** Thousands of these are in use, and each takes two. */
const NOT_WIDE = /[^\u4e00-\u9fff\uac00-\ud7a3]/

// `Intl.Segmenter` takes microseconds for a character, and in Node 20 the square of a text's length.
const BASE = String.raw`(?:\p{Regional_Indicator}{2}|[^])`
/** What belongs to the character before it: marks, joiners, skin tones, a flag's tags, and the ends of Korean syllables. */
const JOINS_BACK = String.raw`[\p{Grapheme_Extend}\p{Mc}\p{Emoji_Modifier}\u200d\u0e33\u0eb3\u1160-\u11ff\ud7b0-\ud7ff]`
/** What takes in the next one: a joiner, an Indic virama, the start of a Korean syllable, or a sign before a number. */
const JOINS_ON = String.raw`[\u200d\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d\u0d4e\u1039\u17d2\u1100-\u115f\ua960-\ua97f\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2]`
const CHARACTER = new RegExp(`${BASE}(?:${JOINS_BACK}|(?<=${JOINS_ON})${BASE}){0,64}`, 'gu')

const MOST_KNOWN = 20_000
const known = new Map<string, number>()

/** The characters as a reader counts them. Where two may be one, they are kept together. */
export const characters = (text: string): string[] => text.match(CHARACTER) ?? []

/** How many cells of a monospaced font a line takes: CJK characters and emoji take two. */
export function displayWidth(line: string): number {
  if (!NOT_NARROW.test(line)) return line.length
  if (!NOT_WIDE.test(line)) return 2 * line.length
  const shown = /[\x1b\x9b]/.test(line) ? stripEscapes(line) : line
  return (
    (line.length < 16 && known.get(line)) ||
    characters(shown).reduce((width, character) => width + widthOf(character), 0)
  )
}

function widthOf(character: string): number {
  let width = known.get(character)
  if (width === undefined) {
    if (known.size >= MOST_KNOWN) known.clear()
    width = NOT_WIDE.test(character) ? stringWidth(character) : 2
    known.set(character, width)
  }
  return width
}

/**
 * Terminals disagree on whether U+FE0F widens a sign such as ⚠ to two cells. Without it they all give the sign one,
 * so a box around it closes in each.
 */
export function withSteadyWidths(text: string): string {
  return text.replace(/\ufe0f(?<=(?<!\u200d)\p{Extended_Pictographic}\ufe0f)(?!\u200d)/gu, '')
}

export function widest(texts: string[]): number {
  return texts.reduce((most, text) => Math.max(most, displayWidth(text)), 0)
}

/** A line can break after a space, or before a Chinese or Japanese character. */
export const LINE_BREAK = /(?<= )(?=[^ ])|(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/u
