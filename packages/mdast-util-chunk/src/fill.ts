import type {RootContent} from 'mdast'
import {isLabel, isTitle, plainText} from 'mdast-chat'
import type {Need} from './boundary.js'
import {headerOf, lengthWithin, type Outline} from './outline.js'
import {areTied} from './seam.js'
import {dissolve, type Fits, overflow, splitBlock} from './split-block.js'

export interface Budget {
  measure: (blocks: RootContent[]) => number
  max: number
  min: number
  softLines: number
  /** How many characters into a block to look at first. It shrinks while a chunk holds few of them. */
  ahead: number
}

/** More than a reply of one message has. Adding them up for every chunk would be quadratic. */
const MANY_BLOCKS = 100

/** Enough to find the end of a chunk of `size` characters in one look. */
export const aheadOf = (size: number): number => Math.ceil(size * 1.25)

/** Take one chunk's blocks off `pending`, whose last entry is the next block. */
export function fill(pending: RootContent[], budget: Budget): RootContent[] {
  const {measure, max, min} = budget
  const taken: RootContent[] = []
  const fitsHere: Fits = (blocks) => measure(taken.concat(blocks)) <= max
  let shape: Outline | undefined

  const look = Math.min(max, budget.ahead)
  if (isShort(pending, look) && fitsHere(pending.toReversed()))
    for (const block of pending.splice(0).reverse()) taken.push(block)
  // Small blocks are taken in growing batches, or measuring would be quadratic in their number.
  for (let step = 1; pending.length > 0 && step >= 1; ) {
    const batch = pending.slice(-step).reverse()
    if (batch.every((block) => lengthWithin(block, look) <= look) && fitsHere(batch)) {
      for (const block of batch) taken.push(block)
      pending.length -= batch.length
      step *= 2
    } else step >>= 2
  }
  while (pending.length > 0 && !shape) {
    shape = overflow(pending.at(-1) as RootContent, fitsHere, budget.ahead)
    if (!shape) taken.push(pending.pop() as RootContent)
  }
  budget.ahead = aheadOf(max)

  const keep = (count: number): RootContent[] => {
    while (taken.length > count) pending.push(taken.pop() as RootContent)
    return taken
  }
  const soft = softSeam(taken, pending, budget)
  if (soft) return keep(soft)
  if (!shape) return taken

  const block = pending.at(-1) as RootContent
  const seam = taken.findLastIndex((node) => !isLabel(node)) + 1
  const labels = taken.slice(seam)
  const size = seam > 0 ? measure(taken.slice(0, seam)) : 0
  const fitsNext = seam > 0 && !overflow(block, (blocks) => measure(labels.concat(blocks)) <= max, budget.ahead)
  if (fitsNext && (size >= min || block.type !== 'paragraph')) return keep(bestSeam(taken, seam, pending, budget))
  // Code in two pieces cannot be copied, which is worse than a label at the end of the chunk before.
  if (block.type === 'code' && !headerOf(block) && shape.complete && measure([block]) <= max) return taken
  if (size > max * 0.75) return keep(seam)

  const hasEnough = (seam > 0 && size >= min) || measure(taken) > max * (headerOf(block) ? 0 : 0.75)
  const need = hasEnough ? 'fill' : taken.length > 0 ? 'label' : 'empty'
  const parts = splitEvenly(block, shape, taken, pending.length === 1, need, budget)
  if (parts) {
    pending.pop()
    const held = parts[0].reduce((sum, part) => sum + lengthWithin(part, max), 0)
    if (need !== 'fill' && held < max / 4) budget.ahead = aheadOf(held + 1)
    const last = taken.at(-1)
    const caption = last?.type === 'subtext' && last.caption && measure([last]) < max / 4 ? [last] : []
    for (const node of [...caption, ...parts[1]].reverse()) pending.push(node)
    return taken.concat(parts[0])
  }
  if (taken.length > 0) return keep(seam || taken.length)

  pending.pop()
  for (const node of dissolve(block, shape).reverse()) pending.push(node)
  return fill(pending, budget)
}

/** Whether all these blocks together may fit. */
function isShort(blocks: RootContent[], max: number): boolean {
  if (blocks.length > MANY_BLOCKS) return false
  let room = max
  for (let at = blocks.length - 1; at >= 0 && room >= 0; at--) room -= lengthWithin(blocks[at] as RootContent, room)
  return room >= 0
}

/** Split a block, and cut earlier if that would leave the reply a tiny last piece. */
function splitEvenly(
  block: RootContent,
  shape: Outline,
  taken: RootContent[],
  isLast: boolean,
  need: Need,
  {measure, max, min}: Budget
): ReturnType<typeof splitBlock> {
  const within = (size: number) => splitBlock(block, shape, (blocks) => measure(taken.concat(blocks)) - size, need)
  const parts = within(max)
  if (!parts || !isLast || !shape.complete || measure(parts[1]) >= min) return parts
  const earlier = within(max - min)
  return earlier && measure(earlier[1]) <= max ? earlier : parts
}

/** How many of the taken blocks to keep so that the chunk is not too tall, or 0 to keep them all. */
function softSeam(taken: RootContent[], pending: RootContent[], budget: Budget): number {
  if (budget.softLines === Infinity) return 0
  let lines = 0
  const tall = taken.findIndex((block) => {
    lines += plainText(block).match(/\S[^\n]*/g)?.length ?? 0
    return lines > budget.softLines
  })
  if (tall < 0) return 0

  const isGood = (seam: number): boolean => !isTied(taken, seam, pending) && leavesEnough(taken, seam, pending, budget)
  for (let seam = tall; seam > 0; seam--) if (isGood(seam)) return bestSeam(taken, seam, pending, budget)
  for (let seam = tall + 1; seam < taken.length; seam++) if (isGood(seam)) return seam
  return 0
}

/** A seam at or a little before `last`: the start of a section if there is one, else the last good seam. */
function bestSeam(taken: RootContent[], last: number, pending: RootContent[], budget: Budget): number {
  const floor = budget.measure(taken.slice(0, last)) * 0.6
  let best = 0
  for (let seam = last; seam > 0; seam--) {
    const opensSection = isTitle(blockAt(taken, seam, pending))
    if ((best && !opensSection) || isTied(taken, seam, pending)) continue
    if (budget.measure(taken.slice(0, seam)) < floor) break
    if (!leavesEnough(taken, seam, pending, budget)) continue
    if (opensSection) return seam
    best = seam
  }
  return best || last
}

function isTied(taken: RootContent[], seam: number, pending: RootContent[]): boolean {
  return areTied(taken[seam - 1] as RootContent, blockAt(taken, seam, pending))
}

/** Whether neither side of a seam is too small to be a chunk. */
function leavesEnough(taken: RootContent[], seam: number, pending: RootContent[], {measure, min}: Budget): boolean {
  if (measure(taken.slice(0, seam)) < min) return false
  const rest = taken.slice(seam)
  for (let index = pending.length - 1; index >= 0; index--) {
    const block = pending[index] as RootContent
    if (measure(rest) >= min || lengthWithin(block, min) > min) return true
    rest.push(block)
  }
  return measure(rest) >= min
}

function blockAt(taken: RootContent[], index: number, pending: RootContent[]): RootContent {
  return (taken[index] ?? pending.at(-1)) as RootContent
}
