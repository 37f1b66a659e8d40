import {randomUUID} from 'node:crypto'
import type {Destination, Posted} from './destination.js'
import {hasCode, isTransient, persist, type RetryOptions} from './failure.js'
import type {OutgoingMessage} from './message.js'
import {nonceFor} from './parts.js'
import {Code, MessageFlags} from './peer.js'

/** The one silent message that shows progress. None of its methods rejects: it must never cost the answer. */
export class Status {
  private nonce = nonceFor(randomUUID())
  private posted?: Posted
  private posting?: Promise<void>
  /** A post that failed in a way that leaves open whether Discord stored it. */
  private unconfirmed?: OutgoingMessage
  /** That post was an edit of an interaction's deferral, which the answer replaces or `close` withdraws. */
  private fillsDeferral = false
  private refused = false

  constructor(
    private readonly destination: Destination,
    private readonly onPost: () => void
  ) {}

  /** Post or edit the message, and tell whether it can wait for the next change. Calls must not overlap. */
  async show(message: OutgoingMessage): Promise<boolean> {
    if (this.refused) return true
    // After a lost response, the nonce brings back the first try's text.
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
      if (hasCode(error, Code.UnknownMessage)) {
        this.posted = undefined
        this.nonce = nonceFor(randomUUID())
      } else if (!this.posted) {
        this.fillsDeferral = this.destination.isDeferred?.() === true
        // Without a nonce, another try could leave a second status that nothing can delete.
        this.refused = isTransient(error) ? !this.destination.canRepeat() : !this.destination.reroute(error)
        if (!isTransient(error) && isFirstTry) this.unconfirmed = undefined
      }
      return this.posted !== undefined
    }
  }

  /** Wait for a post that is under way, so that the answer comes after it. An edit holds nothing up. */
  async settle(): Promise<void> {
    await this.posting?.catch(() => {})
  }

  /** Delete the message, and tell whether it is gone. */
  async remove(retry: RetryOptions): Promise<boolean> {
    try {
      const unconfirmed = this.fillsDeferral ? undefined : this.unconfirmed
      if (unconfirmed && this.refused) return false
      // Repeating the post is the only way to learn its id.
      if (unconfirmed) await persist(() => this.post(unconfirmed), retry)
      const {posted} = this
      if (posted) await persist(() => posted.remove(), retry)
      return true
    } catch (error) {
      return hasCode(error, Code.UnknownMessage)
    }
  }

  private async post(message: OutgoingMessage): Promise<void> {
    this.unconfirmed = message
    const flags = MessageFlags.SuppressNotifications
    this.posted = await this.destination.send(message, {nonce: this.nonce, flags, reply: false})
    this.unconfirmed = undefined
  }
}
