import {setTimeout as sleep} from 'node:timers/promises'
import type {SendableChannels} from 'discord.js'
import {isTransient} from './failure.js'
import {Routes} from './peer.js'

// Discord shows "typing" for ten seconds, or until the bot posts. There is no call that stops it.
const refreshMs = 8000
const lastRequestWaitMs = 1000

export class Typing {
  private readonly timer = setInterval(() => this.refresh(), refreshMs)
  private stopped = false
  private request?: {done: Promise<unknown>; controller: AbortController}

  constructor(private readonly channel: SendableChannels) {
    this.refresh()
  }

  refresh(): void {
    if (this.stopped || this.request) return
    const controller = new AbortController()
    const done = this.channel.client.rest
      .post(Routes.channelTyping(this.channel.id), {signal: controller.signal})
      .catch((error) => {
        // Refusals count towards an IP ban.
        this.stopped ||= !isTransient(error)
      })
      .finally(() => {
        this.request = undefined
      })
    this.request = {done, controller}
  }

  /** Stop, and let a request that is under way land or drop it: after the answer it would start the typing again. */
  async stop(): Promise<void> {
    this.stopped = true
    clearInterval(this.timer)
    if (!this.request) return
    const {done, controller} = this.request
    await Promise.race([done, sleep(lastRequestWaitMs, undefined, {signal: controller.signal})])
    controller.abort()
  }
}
