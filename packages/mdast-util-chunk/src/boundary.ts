import {headerOf, leafAt, type Outline} from './outline.js'

interface Kind {
  /** How much of the room a cut of this kind must use, so that no piece is needlessly small. */
  share: number
  /** It reads well enough to be used only to fill a message up. */
  clean: boolean
  /** The last place of this kind up to `limit`, or 0. One before `least` is of no use. */
  find: Find
}

type Find = (shape: Outline, limit: number, least: number) => number
type Allowed = (shape: Outline, at: number) => boolean

/** How much a cut is needed: only to `fill` a chunk up, to keep a `label` company, or because the chunk is `empty`. */
export type Need = 'fill' | 'label' | 'empty'

const LONGEST_WORD = 40

const segmenters = new Map<string, Intl.Segmenter>()

function segments(text: string, granularity: Intl.SegmenterOptions['granularity'] & string): Intl.Segments {
  const segmenter = segmenters.get(granularity) ?? new Intl.Segmenter('en', {granularity})
  segmenters.set(granularity, segmenter)
  return segmenter.segment(text)
}

/** After a match. None needs more than its last two characters to be found. */
const after =
  (pattern: RegExp, allowed: Allowed = () => true): Find =>
  (shape, limit, least) => {
    const ends: number[] = []
    pattern.lastIndex = Math.max(Math.floor(least) - 2, 0)
    while (pattern.test(shape.text) && pattern.lastIndex <= limit) ends.push(pattern.lastIndex)
    return ends.findLast((at) => allowed(shape, at)) ?? 0
  }

/** At the start of a sentence or a word. Listing every segment is slow. */
function lastStart(shape: Outline, granularity: 'sentence' | 'word', limit: number, allowed: Allowed): number {
  const all = segments(shape.text, granularity)
  let at = limit + 1
  do at = (all.containing(at - 1) as Intl.SegmentData).index
  while (at > 0 && !allowed(shape, at))
  return at
}

const atSeam =
  (seam: string): Find =>
  ({leaves}, limit) =>
    leaves.findLast((leaf) => leaf.seam === seam && leaf.start <= limit)?.start ?? 0

function inCode(shape: Outline, position: number): boolean {
  const {node, start} = leafAt(shape, position)
  return position > start && (node.type === 'code' || node.type === 'inlineCode')
}

const endsSentence: Allowed = (shape, at) =>
  /[\s\u3000-\u303f\uff01-\uff1f]/.test(shape.text.charAt(at - 1)) && !inCode(shape, at)

const KINDS: Kind[] = [
  // Items and paragraphs, then nested ones.
  {share: 0.25, clean: true, find: atSeam('outer')},
  {share: 0.25, clean: true, find: atSeam('inner')},
  // A blank line in code, if one is near the end.
  {share: 0.75, clean: true, find: after(/\n{2,}/g)},
  // Lines.
  {share: 0.25, clean: true, find: after(/\n/g)},
  // A line of code is cut only if it cannot fit a message by itself.
  {share: 0, clean: true, find: after(/\n/g, inCode)},
  // Sentences. ICU also ends one at the `?` in `a?b`, so a space or a CJK mark must come before.
  {share: 0.25, clean: true, find: (shape, limit) => lastStart(shape, 'sentence', limit, endsSentence)},
  // Words: outside any span if possible.
  {share: 0.75, clean: false, find: after(/\s+/g, (shape, at) => !inCode(shape, at) && !leafAt(shape, at).styled)},
  {share: 0.1, clean: false, find: after(/\s+|[、，；]/g)},
  // Words that no space comes before, as in Thai or after a link. A word longer than any real one is cut instead.
  {
    share: 0,
    clean: false,
    find(shape, limit) {
      const at = lastStart(shape, 'word', limit, () => true)
      return limit - at < LONGEST_WORD ? at : 0
    }
  }
]

/** The best place to cut at or before `limit`, or 0 if there is none. */
export function boundary(shape: Outline, limit: number, need: Need): number {
  // A header is no part on its own.
  const floor = headerOf(leafAt(shape, 0).node).length
  for (const {share, clean, find} of KINDS) {
    if (need === 'fill' && !clean) return 0
    const position = find(shape, limit, limit * share)
    if (position > floor && position >= limit * share) return position
  }
  if (need === 'label' && limit < LONGEST_WORD) return 0
  const grapheme = segments(shape.text, 'grapheme').containing(limit) as Intl.SegmentData
  // One grapheme can be longer than a message, but half a code point is never valid.
  return grapheme.index || (shape.text.slice(0, limit).isWellFormed() ? limit : limit - 1)
}
