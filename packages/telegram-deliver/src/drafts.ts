import {randomInt} from 'node:crypto'
import {atMost, type Display, type Persist, type Status} from 'chat-deliver'
import type {OutgoingMessage} from './message.js'
import {diagnose} from './request.js'

/** How long a message waits for a draft that is on its way, which would otherwise show after it. */
const LAST_DRAFT_MS = 1400

/** The drafts of the turns that are running. */
const live = new Set<Drafts>()

/**
 * Note that someone pressed a draft's Stop, and give the id of the button that it stands for.
 * Telegram sends the draft's id as a string, though its types say a number.
 */
export function takeStop(draftId: number | string): string | undefined {
  return [...live].find(({ids}) => ids.includes(Number(draftId)))?.stopped(Number(draftId))
}

/** Wait for the drafts that are on their way to `place`. */
export async function afterDrafts(place: string): Promise<void> {
  await Promise.all([...live].map((drafts) => drafts.place === place && drafts.land()))
}

const newId = (): number => randomInt(1, 2 ** 31)

/** Progress as a draft, which is never stored and goes when the bot posts. If drafts are refused, `edits` takes over. */
export class Drafts implements Display<OutgoingMessage> {
  /** Every id that it has had, from the one in use back. */
  readonly ids = [newId()]
  private shownId?: number
  private stopButton?: string
  private request?: {done: Promise<unknown>; controller: AbortController}
  private isRefused = false
  private limitedUntil = 0

  constructor(
    readonly place: string,
    private readonly edits: Display<OutgoingMessage>,
    private readonly draw: (status: Status<OutgoingMessage>) => OutgoingMessage | undefined,
    private readonly send: (body: object, signal: AbortSignal) => Promise<unknown>
  ) {
    live.add(this)
  }

  /** A draft lasts 30 seconds, or until its Stop is pressed. */
  get lifeMs(): number {
    return this.isRefused || this.shownId === this.ids[0] ? 20_000 : 0
  }

  async show(status: Status<OutgoingMessage>): Promise<boolean> {
    if (this.isRefused) return this.edits.show(status)
    // While a draft shows, Android has no Send button. The request's own message removes the last one.
    if (status.isAsking) return true
    if (performance.now() < this.limitedUntil) return false
    const {text, entities} = this.draw(status) ?? {}
    const controller = new AbortController()
    this.stopButton = status.stop?.id
    this.shownId = this.ids[0]
    try {
      const done = this.send(
        {draft_id: this.shownId, text, entities, can_stop: Boolean(status.stop)},
        controller.signal
      )
      this.request = {done, controller}
      await done
      return true
    } catch (error) {
      if (controller.signal.aborted) return false
      const {kind, retryAfterMs = 0} = diagnose(error)
      this.limitedUntil = performance.now() + retryAfterMs
      this.isRefused = kind === 'refused'
      return this.isRefused && live.has(this) && this.edits.show(status)
    } finally {
      this.request = undefined
    }
  }

  /** Android ignores further drafts with an id that was stopped, and the turn may yet run on. */
  stopped(id: number): string | undefined {
    if (id === this.ids[0]) this.ids.unshift(newId())
    return this.stopButton
  }

  /** Let a draft that is on its way arrive, or drop it. */
  async land(): Promise<void> {
    if (!this.request) return
    const {done, controller} = this.request
    await atMost(LAST_DRAFT_MS, Promise.allSettled([done]))
    controller.abort()
  }

  async settle(): Promise<void> {
    live.delete(this)
    await this.land()
    await this.edits.settle()
  }

  remove(persist: Persist): Promise<boolean> {
    return this.edits.remove(persist)
  }
}
