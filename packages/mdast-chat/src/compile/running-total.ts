import type {RootContent} from 'mdast'

/**
 * A function that adds up blocks, and remembers each step. A chunker measures the same first blocks again with each
 * one that it adds, which would otherwise cost the square of their number.
 */
export function runningTotal<Total>(
  empty: Total,
  add: (total: Total, block: RootContent, previous: RootContent | undefined) => Total
): (blocks: RootContent[]) => Total {
  const byFirst = new WeakMap<RootContent, {seen: RootContent[]; totals: Total[]}>()
  return (blocks) => {
    const [first] = blocks
    if (!first) return empty
    const steps = byFirst.get(first) ?? {seen: [], totals: [empty]}
    byFirst.set(first, steps)
    const {seen, totals} = steps

    let at = 0
    while (at < blocks.length && blocks[at] === seen[at]) at++
    if (at < blocks.length) seen.length = at
    for (; at < blocks.length; at++) {
      seen[at] = blocks[at] as RootContent
      totals[at + 1] = add(totals[at] as Total, blocks[at] as RootContent, blocks[at - 1])
    }
    return totals[at] as Total
  }
}
