import {randomInt} from 'node:crypto'
import type {Display, Persist, Status} from 'chat-deliver/internal'
import type {OutgoingMessage} from './message.js'
import {diagnose} from './request.js'

/** The Stop button that each live draft stands for, by the draft's id. */
export const stopButtons = new Map<number, string>()

/** How long the answer waits for a draft that is on its way, which would otherwise show after it. */
const LAST_DRAFT_MS = 2000

/** Progress as a draft, which is never stored and goes when the bot posts. If drafts are refused, `edits` takes over. */
export class Drafts implements Display<OutgoingMessage> {
  /** A draft lasts 30 seconds. */
  readonly lifeMs = 20_000
  private readonly id = randomInt(1, 2 ** 31)
  private readonly ended = new AbortController()
  private sending?: Promise<unknown>
  private isRefused = false
  private isSettled = false
  private limitedUntil = 0

  constructor(
    private readonly edits: Display<OutgoingMessage>,
    private readonly draw: (status: Status<OutgoingMessage>) => OutgoingMessage | undefined,
    private readonly send: (body: object, signal: AbortSignal) => Promise<unknown>
  ) {}

  async show(status: Status<OutgoingMessage>): Promise<boolean> {
    if (this.isRefused) return this.edits.show(status)
    if (performance.now() < this.limitedUntil) return false
    const {text, entities} = this.draw(status) ?? {}
    if (status.stop) stopButtons.set(this.id, status.stop.id)
    try {
      this.sending = this.send({draft_id: this.id, text, entities, can_stop: Boolean(status.stop)}, this.ended.signal)
      await this.sending
      return true
    } catch (error) {
      const {kind, retryAfterMs = 0} = diagnose(error)
      this.limitedUntil = performance.now() + retryAfterMs
      this.isRefused = kind === 'refused'
      return this.isRefused && !this.isSettled && this.edits.show(status)
    }
  }

  async settle(): Promise<void> {
    this.isSettled = true
    stopButtons.delete(this.id)
    const timer = setTimeout(() => this.ended.abort(), LAST_DRAFT_MS)
    await this.sending?.catch(() => {})
    clearTimeout(timer)
    await this.edits.settle()
  }

  remove(persist: Persist): Promise<boolean> {
    return this.edits.remove(persist)
  }
}
