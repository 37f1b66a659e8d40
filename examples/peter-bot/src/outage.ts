import {setTimeout as sleep} from 'node:timers/promises'
import {DeliveryError, type Receipt} from 'discord-deliver'

const maxResumes = 30

/** Keep a finished answer through an outage that is longer than `deliver` waits, until `signal` aborts. */
export async function rideOutOutage(first: Promise<Receipt>, signal: AbortSignal, pauseMs = 30_000): Promise<Receipt> {
  for (let delivery = first, resumes = 0; ; resumes++) {
    try {
      return await delivery
    } catch (error) {
      if (!(error instanceof DeliveryError) || !error.transient || resumes === maxResumes) throw error
      await sleep(pauseMs, undefined, {signal}).catch(() => Promise.reject(error))
      delivery = error.resume()
    }
  }
}
