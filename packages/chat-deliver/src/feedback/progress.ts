import {type Locale, translator} from 'chat-sentences'
import type {Destination, Display, Persist} from '../adapter.js'
import {fingerprint} from '../keys.js'
import {EditedStatus} from './edited-status.js'
import {clockOf, type StatusBody} from './status-view.js'
import {Typing} from './typing.js'

export interface Timing {
  /** When the status first shows (default: 3,000). */
  ackDelayMs?: number
  /** The least time between edits of the status (default: 1,500, or more where the chat asks for it). */
  editIntervalMs?: number
  /** The most time between edits of the status (default: 30,000). */
  progressIntervalMs?: number
  /** When the status says that the turn is taking long (default: 600,000). */
  noticeDelayMs?: number
}

/** Keeps the typing indicator and the status going, from its creation until `stop`. */
export class Progress<Message> {
  private readonly start = performance.now()
  private readonly typing: Typing<Message>
  private readonly display: Display<Message>
  private timer?: NodeJS.Timeout
  private stopped = false
  private shown = {body: '', text: '', time: 0}

  constructor(
    private readonly destination: Destination<Message>,
    private readonly describe: (overdue: boolean) => Promise<StatusBody<Message>>,
    private readonly timing: Timing & {locale?: Locale; signal?: AbortSignal}
  ) {
    this.typing = new Typing(destination)
    if (!timing.signal?.aborted) this.typing.refresh()
    // Posting a message ends the indicator.
    const edits = new EditedStatus(destination, () => this.typing.refresh())
    this.display = destination.display?.(edits) ?? edits
    this.timer = setTimeout(() => this.tick(), timing.ackDelayMs ?? 3000)
  }

  /** After this, nothing more is shown, and the answer can go. */
  async stop(): Promise<void> {
    this.stopped = true
    clearTimeout(this.timer)
    await Promise.all([this.typing.stop(), this.display.settle()])
  }

  /** Delete the status, and tell whether it is gone. */
  clear(persist: Persist): Promise<boolean> {
    return this.display.remove(persist)
  }

  private async tick(): Promise<void> {
    const {editIntervalMs = this.destination.editIntervalMs ?? 1500, progressIntervalMs = 30_000} = this.timing
    const time = performance.now() - this.start
    const status = await this.describe(time >= (this.timing.noticeDelayMs ?? 600_000))
    if (this.stopped) return

    const body = JSON.stringify({...status, preview: status.preview?.map(fingerprint)})
    const clock = clockOf(time, translator(this.timing.locale))
    // The status must be renewed now if it would be too old by the next tick.
    const isStale =
      time + editIntervalMs >= this.shown.time + Math.min(progressIntervalMs, this.display.lifeMs ?? Infinity)
    if ((body !== this.shown.body || isStale) && body + clock !== this.shown.text) {
      const isDone = await this.display.show({...status, clock})
      this.shown = {body: isDone ? body : '', text: body + clock, time}
    }
    if (!this.stopped) this.timer = setTimeout(() => this.tick(), editIntervalMs)
  }
}
