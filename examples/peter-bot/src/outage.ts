import {setTimeout as sleep} from 'node:timers/promises'
import {type Client, Routes} from 'discord.js'
import {DeliveryError, type Receipt} from 'discord-deliver'

/** An answer that fails this often while Discord is up is at fault itself, and holds up the channel's later ones. */
const maxFailures = 30

/** Keep a finished answer for as long as Discord is down, or until `closing` aborts. */
export async function rideOutOutage(
  first: Promise<Receipt>,
  {client, closing}: {client: Client; closing: AbortSignal},
  pauseMs = 30_000
): Promise<Receipt> {
  for (let delivery = first, failures = 0; ; ) {
    try {
      return await delivery
    } catch (error) {
      if (!(error instanceof DeliveryError) || !error.transient || failures === maxFailures) throw error
      await sleep(pauseMs, undefined, {signal: closing}).catch(() => Promise.reject(error))
      if (await client.rest.get(Routes.user()).catch(() => undefined)) failures++
      delivery = error.resume()
    }
  }
}
