import type {List, RootContent} from 'mdast'
import {areClose} from 'mdast-chat'
import type {Budget} from './fill.js'
import {lengthWithin} from './outline.js'
import {itemCost, seamCost} from './seam.js'

/** A block, or one item of a long list. */
interface Unit {
  block: RootContent
  item?: number
  /** Of a cut before it. */
  cost: number
}

/** The best way found to send the units before `end`. */
interface Plan {
  end: number
  cost: number
  earlier?: Plan
}

/** Planning is quadratic in the units, and nobody reads a reply with more by its sections. */
const MOST_UNITS = 400
/** On the scale of `seamCost`. */
const CHUNK_COST = 2
/** A chat draws a file under its message, so this is the cost of a full message of text after one. */
const FILE_COST = 60

/** The blocks in at most `most` chunks, cut where they read best, or nothing if a paragraph or an item must be cut. */
export function plan(blocks: RootContent[], most: number, budget: Budget): RootContent[][] | undefined {
  const {measure, max, min} = budget
  const units = toUnits(blocks, max)
  if (units.length > MOST_UNITS) return
  const sizes = units.map((unit, index) => measure(toBlocks([unit])) + gapBetween(unit, units[index + 1]))
  // Adding sizes up is quick, but only nearly right. If a chunk turns out too big, leave a margin.
  for (const room of [max, max * 0.97]) {
    const chunks = cheapest(units, sizes, most, {min, max: room})
    if (!chunks || chunks.every((chunk) => measure(chunk) <= max)) return chunks
  }
}

function cheapest(
  units: Unit[],
  sizes: number[],
  most: number,
  {min, max}: Pick<Budget, 'min' | 'max'>
): RootContent[][] | undefined {
  const best: (Plan | undefined)[] = [{end: 0, cost: 0}]
  // Each round allows one more chunk. It runs backwards, so that it builds only on the rounds before.
  for (let round = 0; round < most; round++) {
    for (let start = best.length - 1; start >= 0; start--) {
      const earlier = best[start]
      if (!earlier || start === units.length) continue
      const opening = earlier.cost + CHUNK_COST + (units[start] as Unit).cost
      let [size, afterFile, hasFile] = [0, 0, false]
      for (let end = start + 1; end <= units.length; end++) {
        const added = sizes[end - 1] as number
        size += added
        if (size - 2 > max) break
        if (hasFile) afterFile += added
        hasFile ||= (units[end - 1] as Unit).block.type === 'attachment'
        // Of two plans that cut equally well, the more even one wins.
        const cost = opening + (size / max) ** 2 + (FILE_COST * afterFile) / max
        if (size - 2 >= min && cost < (best[end]?.cost ?? Infinity)) best[end] = {end, cost, earlier}
      }
    }
  }

  const chunks: RootContent[][] = []
  for (let last = best[units.length]; last?.earlier; last = last.earlier)
    chunks.unshift(toBlocks(units.slice(last.earlier.end, last.end)))
  return chunks.length > 0 ? chunks : undefined
}

function toUnits(blocks: RootContent[], max: number): Unit[] {
  return blocks.flatMap((block, index): Unit[] => {
    const before = blocks[index - 1]
    const cost = before ? seamCost(before, block) : 0
    // The second part of a list would lack its caption.
    const hasCaption = before?.type === 'subtext' && before.caption
    if (block.type !== 'list' || hasCaption || lengthWithin(block, max / 3) <= max / 3) return [{block, cost}]
    return block.children.map((_, item, {length}) => ({block, item, cost: item > 0 ? itemCost(item, length) : cost}))
  })
}

/** The line breaks after a unit. */
function gapBetween({block}: Unit, next: Unit | undefined): number {
  if (block.type === 'attachment') return 0
  if (!next) return 2
  if (next.item) return (block as List).spread ? 2 : 1
  return block.type === 'code' || next.block.type === 'code' || areClose(block, next.block) ? 1 : 2
}

function toBlocks(units: Unit[]): RootContent[] {
  return units.flatMap(({block, item}, index) => {
    if (item === undefined) return block
    if (index > 0 && item > 0) return []
    const list = block as List
    const children = list.children.slice(item, item + units.length - index)
    if (children.length === list.children.length) return list
    return {...list, start: list.ordered ? (list.start ?? 1) + item : list.start, children}
  })
}
