/** Things that lie one below another, in line. `order` tells which of two slots is to the left. */
export interface Slot {
  order: number
  x: number
}

/** The second slot lies `distance` to the right of the first: at least, for a gap, and if it can, for a pull. */
export type Tie = [first: Slot, second: Slot, distance: number, strength?: number]

const ROUNDS = 400

/** Push the slots to the left as far as their gaps allow, and give the width that they take. */
export function pack(gaps: Tie[]): number {
  for (const [first, second] of gaps) [first.x, second.x] = [0, 0]
  gaps.sort(([a], [b]) => a.order - b.order)
  for (const [first, second, distance] of gaps) second.x = Math.max(second.x, first.x + distance)
  return Math.max(...gaps.map(([, {x}]) => x))
}

/** Place the slots from 0 to `width`, with every gap kept and the pulls as nearly met as they can be. */
export function spread(gaps: Tie[], pulls: Tie[], width: number): void {
  pack(gaps)
  const slots = new Map<Slot, {least: number; most: number}>(
    gaps.flatMap(([first, second]) => [first, second].map((slot) => [slot, {least: slot.x, most: width}] as const))
  )
  const rangeOf = (slot: Slot) => slots.get(slot) as {least: number; most: number}
  for (const [first, second, distance] of gaps.toReversed())
    rangeOf(first).most = Math.min(rangeOf(first).most, rangeOf(second).most - distance)
  for (const [slot, {least, most}] of slots) slot.x = (least + most) / 2
  const move = ([first, second, distance]: Tie, stepFor: (excess: number) => number) => {
    const step = stepFor(second.x - first.x - distance)
    first.x += step
    second.x -= step
  }
  for (let round = 0; round < ROUNDS; round++) {
    const heat = (1 - round / ROUNDS) ** 3
    for (const pull of pulls) {
      // A force that hardly grows with distance leaves most lines straight and a few bent, and not all of them askew.
      const force = (excess: number) => heat * (pull[3] ?? 1) * (30 + Math.abs(excess) / 30)
      move(pull, (excess) => Math.sign(excess) * Math.min(Math.abs(excess) / 2, force(excess)))
    }
    for (const gap of gaps) move(gap, (excess) => Math.min(excess / 2, 0))
    for (const [slot, {least, most}] of slots) slot.x = Math.min(Math.max(slot.x, least), most)
  }
  for (const [first, second, distance] of gaps) second.x = Math.max(second.x, first.x + distance)
}
