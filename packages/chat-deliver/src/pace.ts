import {setTimeout as sleep} from 'node:timers/promises'

const burst = 3

/** For each place, when it will have its whole burst again. */
const restedAt = new Map<string, number>()

/** Wait until `place` can take another message: three at once, and then one in `intervalMs`. */
export async function pace(place: string, intervalMs: number, signal?: AbortSignal): Promise<void> {
  const now = performance.now()
  for (const [each, time] of restedAt) if (time <= now) restedAt.delete(each)
  const rested = (restedAt.get(place) ?? now) + intervalMs
  restedAt.set(place, rested)
  const wait = rested - now - burst * intervalMs
  if (intervalMs > 0 && wait > 0) await sleep(wait, undefined, {signal}).catch(() => signal?.throwIfAborted())
}
