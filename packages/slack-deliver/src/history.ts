import {setTimeout as sleep} from 'node:timers/promises'
import type {Envelope} from 'chat-deliver'
import type {Target} from './message.js'
import {once} from './once.js'

export interface Stored {
  ts?: string
  metadata?: {event_payload?: object}
  files?: {id?: string}[]
}

/** Our clock may be ahead of Slack's. */
const clockSlackMs = 300_000
/** The pauses between looks for a post that Slack has yet to make. */
const pausesMs = [250, 500, 1000, 1000, 2000]

/** The first message that `matches`, among those posted since the first try. */
export async function search(
  {client, channel, threadTs}: Target,
  {since, signal}: Envelope,
  matches: (message: Stored) => unknown
): Promise<Stored | undefined> {
  const method = threadTs ? 'conversations.replies' : 'conversations.history'
  const args = {channel, ts: threadTs, oldest: String((since - clockSlackMs) / 1000), include_all_metadata: true}
  for await (const page of once(client, signal).paginate(method, args)) {
    const found = (page as {messages?: Stored[]}).messages?.find(matches)
    if (found) return found
  }
  return undefined
}

/** Wait some seconds for `look` to find something. If it fails, as without a history scope, do not wait. */
export async function untilFound(look: () => Promise<unknown>, signal?: AbortSignal): Promise<void> {
  try {
    for (const pause of pausesMs) {
      if (await look()) return
      await sleep(pause, undefined, {signal})
    }
  } catch {
    signal?.throwIfAborted()
  }
}
