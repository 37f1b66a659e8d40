import {setTimeout as sleep} from 'node:timers/promises'

/** Telegram takes about one message a second in a chat, and 20 a minute in a group: with the burst, these keep to both. */
export const PACE_MS = {private: 1000, group: 3500}
const BURST = 3

/** For each chat, when it will have its whole burst again. */
const restedAt = new Map<string, number>()

/** Wait until `chat` can take another message. */
export async function pace(chat: string, everyMs: number, signal?: AbortSignal): Promise<void> {
  const wait = charge(chat, everyMs, Infinity) - BURST * everyMs
  if (everyMs > 0 && wait > 0) await sleep(wait, undefined, {signal})
}

/** An edit counts too. It does not wait, since someone may be looking at a button, and holds a message up by one turn at most. */
export function countEdit(chat: string, everyMs: number): void {
  charge(chat, everyMs, BURST * everyMs)
}

function charge(chat: string, everyMs: number, most: number): number {
  const now = performance.now()
  for (const [each, time] of restedAt) if (time <= now) restedAt.delete(each)
  const owed = (restedAt.get(chat) ?? now) - now
  const owing = Math.max(owed, Math.min(owed + everyMs, most))
  restedAt.set(chat, now + owing)
  return owing
}
