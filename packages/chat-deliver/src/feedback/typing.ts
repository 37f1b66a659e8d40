import type {Destination} from '../adapter.js'
import {isTransient} from '../failure.js'
import {atMost} from '../signals.js'

const lastRequestWaitMs = 1000

/** A chat shows "typing" for some seconds, or until the bot posts. None has a call that stops it. */
export class Typing<Message> {
  private readonly timer?: NodeJS.Timeout
  private stopped = false
  private limitedUntil = 0
  private request?: {done: Promise<unknown>; controller: AbortController}

  constructor(private readonly destination: Destination<Message>) {
    if (destination.typing) this.timer = setInterval(() => this.refresh(), destination.typing.everyMs)
  }

  refresh(): void {
    const {typing} = this.destination
    if (!typing || this.stopped || this.request || performance.now() < this.limitedUntil) return
    const controller = new AbortController()
    const done = typing
      .send(controller.signal)
      .catch((error) => {
        const failure = this.destination.diagnose(error)
        this.limitedUntil = performance.now() + (failure.retryAfterMs ?? 0)
        // Discord bans an address that is refused too often, so a refusal is not repeated.
        this.stopped ||= !isTransient(failure)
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
    await atMost(lastRequestWaitMs, done)
    controller.abort()
  }
}
