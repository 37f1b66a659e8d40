import {randomUUID} from 'node:crypto'
import type {Destination, Display, Envelope, Persist, Posted, Status} from '../adapter.js'
import {isTransient} from '../failure.js'
import {keyFor} from '../keys.js'
import {statusMessage} from './status-view.js'

const newEnvelope = (): Envelope => ({key: keyFor(randomUUID()), since: Date.now(), leads: false})

/** One silent message that is edited to show progress. */
export class EditedStatus<Message> implements Display<Message> {
  private envelope = newEnvelope()
  private readonly ended = new AbortController()
  private posted?: Posted<Message>
  private posting?: Promise<void>
  /** A post that failed in a way that leaves open whether the chat stored it. */
  private unconfirmed?: Message
  /** That post filled a placeholder, which the answer replaces or `close` withdraws. */
  private fillsPlaceholder = false
  private refused = false
  private limitedUntil = 0

  constructor(
    private readonly destination: Destination<Message>,
    private readonly onPost: () => void
  ) {}

  async show(status: Status<Message>): Promise<boolean> {
    if (performance.now() < this.limitedUntil) return false
    const {destination} = this
    const message = statusMessage(destination, status)
    if (this.refused || !message) return true
    // A post that is repeated with its key gives back the first try's message, so the text then needs an edit.
    const isFirstTry = !this.unconfirmed
    try {
      if (this.posted) {
        await this.posted.edit(message)
        return true
      }
      this.posting = this.post(message)
      await this.posting
      this.onPost()
      return isFirstTry
    } catch (error) {
      const failure = destination.diagnose(error)
      this.limitedUntil = performance.now() + (failure.retryAfterMs ?? 0)
      if (this.posted && failure.kind === 'gone') {
        this.posted = undefined
        this.envelope = newEnvelope()
      } else if (!this.posted) {
        this.fillsPlaceholder = destination.fillsPlaceholder?.() === true
        if (failure.kind !== 'doubtful' && isFirstTry) this.unconfirmed = undefined
        // Another try could leave a second status that nothing can delete.
        this.refused = isTransient(failure)
          ? this.unconfirmed !== undefined && !destination.canRepeat?.() && !destination.find
          : destination.fallBack?.(message, error)?.instead !== message
      }
      return this.posted !== undefined && failure.kind !== 'later'
    }
  }

  /** Only a post is waited for: it could land below the answer, and an edit cannot. */
  async settle(): Promise<void> {
    this.ended.abort()
    await this.posting?.catch(() => {})
  }

  async remove(persist: Persist): Promise<boolean> {
    try {
      const unconfirmed = this.fillsPlaceholder ? undefined : this.unconfirmed
      if (unconfirmed && this.refused) return false
      if (unconfirmed) await persist((signal) => this.identify(unconfirmed, signal))
      const {posted} = this
      if (posted) await persist((signal) => posted.remove(signal))
      this.posted = undefined
      return true
    } catch (error) {
      return this.destination.diagnose(error).kind === 'gone'
    }
  }

  private async post(message: Message): Promise<void> {
    if (this.unconfirmed && !this.destination.canRepeat?.()) await this.identify(this.unconfirmed)
    const unwanted = this.ended.signal
    if (this.posted || unwanted.aborted) return
    this.unconfirmed = message
    this.posted = await this.destination.send(message, {...this.envelope, unwanted}).catch((error) => {
      if (unwanted.aborted && error === unwanted.reason) return undefined
      throw error
    })
    this.unconfirmed = undefined
  }

  /** Learn the id of a doubtful post: by its key, or else by looking. */
  private async identify(message: Message, signal?: AbortSignal): Promise<void> {
    const {destination} = this
    const envelope = {...this.envelope, signal}
    this.posted = await (destination.canRepeat?.()
      ? destination.send(message, envelope)
      : destination.find?.(message, envelope))
    this.unconfirmed = undefined
  }
}
