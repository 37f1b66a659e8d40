import stringWidth from 'string-width'

const NOT_NARROW = /[^ -~\u00c0-\u024f\u0391-\u03c9\u0400-\u045f\u2010-\u2027\u2500-\u259f]{1,200}/g
const ALL_WIDE = /^[\u3000-\u3029\u3041-\u3096\u30a0-\u30ff\u4e00-\u9fff\uac00-\ud7a3\uff01-\uff60]+$/

const MOST_KNOWN = 1000
const known = new Map<string, number>()

/** How many cells a text takes. Segmenting is slow, and quadratic in Node 20, so it gets only short runs of rare characters. */
export function widthOf(text: string): number {
  let width = text.length
  for (const run of text.match(NOT_NARROW) ?? []) width += ALL_WIDE.test(run) ? run.length : measured(run) - run.length
  return width
}

/** A row is measured several times, and the same signs recur. */
function measured(run: string): number {
  if (known.size > MOST_KNOWN) known.clear()
  const width = known.get(run) ?? stringWidth(run)
  known.set(run, width)
  return width
}
