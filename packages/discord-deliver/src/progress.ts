import {type Locale, translator} from 'mdast-chat/internal'
import type {Destination} from './destination.js'
import type {RetryOptions} from './failure.js'
import type {OutgoingMessage} from './message.js'
import {Status} from './status.js'
import {elapsedLine} from './status-text.js'
import {Typing} from './typing.js'

export interface Timing {
  /** When the status first shows (default: 3,000). */
  ackDelayMs?: number
  /** The least time between edits of the status (default: 1,500). */
  editIntervalMs?: number
  /** The most time between edits of the status (default: 30,000). */
  progressIntervalMs?: number
  /** When the status says that the turn is taking long (default: 600,000). */
  noticeDelayMs?: number
}

/** Keeps the typing indicator and the status message going, from its creation until `stop`. */
export class Progress {
  private readonly start = performance.now()
  private readonly typing?: Typing
  private readonly status: Status
  private timer?: NodeJS.Timeout
  private stopped = false
  private shown = {body: '', text: '', time: 0}

  constructor(
    destination: Destination,
    private readonly describe: (overdue: boolean) => Promise<OutgoingMessage>,
    private readonly timing: Timing & {locale?: Locale}
  ) {
    this.typing = destination.channel && new Typing(destination.channel)
    // Posting a message ends the indicator.
    this.status = new Status(destination, () => this.typing?.refresh())
    this.timer = setTimeout(() => this.tick(), timing.ackDelayMs ?? 3000)
  }

  /** After this, nothing more is shown, and the answer can go. */
  async stop(): Promise<void> {
    this.stopped = true
    clearTimeout(this.timer)
    await Promise.all([this.typing?.stop(), this.status.settle()])
  }

  /** Delete the status, and tell whether it is gone. */
  clear(retry: RetryOptions): Promise<boolean> {
    return this.status.remove(retry)
  }

  private async tick(): Promise<void> {
    const {editIntervalMs = 1500, progressIntervalMs = 30_000, noticeDelayMs = 600_000} = this.timing
    const time = performance.now() - this.start
    const message = await this.describe(time >= noticeDelayMs)
    if (this.stopped) return

    const body = JSON.stringify(message)
    const clock = elapsedLine(time, translator(this.timing.locale))
    // The tick after this one would be too late.
    const isStale = time + editIntervalMs >= this.shown.time + progressIntervalMs
    if ((body !== this.shown.body || isStale) && body + clock !== this.shown.text) {
      const isDone = await this.status.show({...message, content: `${message.content}\n${clock}`})
      this.shown = {body: isDone ? body : '', text: body + clock, time}
    }
    if (!this.stopped) this.timer = setTimeout(() => this.tick(), editIntervalMs)
  }
}
