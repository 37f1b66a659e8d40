import {randomUUID} from 'node:crypto'
import {createMask} from 'mask-secrets'
import PQueue from 'p-queue'
import type {Destination, Posted, Substitute} from './adapter.js'
import {DeliveryError, type Receipt} from './delivery-error.js'
import {type Failure, isTransient, persist, type RetryOptions} from './failure.js'
import {fingerprint, keyFor} from './keys.js'
import type {DeliverOptions} from './options.js'
import {type Part, postOnce} from './post-once.js'
import {unlessAborted} from './signals.js'

/** A `reply` notifies once. A `preface` to a request is silent. A `card` notifies, and goes as it is or not at all. */
type Role = 'reply' | 'preface' | 'card'

const queues = new Map<string, PQueue>()

/** One reply on its way. It keeps its place, so that `run` can go on after a failure. */
export class Delivery<Message> {
  private readonly posted: Posted<Message>[] = []
  private warnings = new Set<string>()
  private pending: Part<Message>[]
  private readonly mask: (text: string) => string
  /** Files that neither an upload nor text could carry. */
  private left: Part<Message>[] = []

  constructor(
    private readonly destination: Destination<Message>,
    private readonly messages: readonly Message[],
    private readonly options: DeliverOptions,
    private readonly role: Role = 'reply'
  ) {
    this.mask = createMask(options.secrets).prose
    // The same reply to the same question gets the same keys in any process. Another reply to it, such as a failure
    // notice, gets others.
    const occasion = role === 'reply' ? (options.key ?? destination.question?.id) : undefined
    const reply = keyFor(destination.place, occasion ?? randomUUID(), messages.map(fingerprint))
    this.pending = messages
      .flatMap((message) => destination.split?.(message) ?? [message])
      .map((message, index) => ({message, key: keyFor(reply, index)}))
  }

  /** Send what is pending, after the replies that are already bound for the same place, and right after `preface`. */
  run(preface?: Delivery<Message>): Promise<Receipt> {
    const {place} = this.destination
    const queue = queues.get(place) ?? new PQueue({concurrency: 1}).on('idle', () => queues.delete(place))
    queues.set(place, queue)
    const sending = queue.add(async () => {
      await preface?.sendAll()
      return this.sendAll()
    })
    return unlessAborted(sending, this.options.signal)
  }

  /** The first message. If its try was aborted or left in doubt, the chat may have it all the same. */
  async first(): Promise<Posted<Message> | undefined> {
    const [part] = this.pending
    if (this.posted.length > 0 || part?.since === undefined) return this.posted[0]
    const posted = await part.sending?.catch(() => undefined)
    return posted ?? this.destination.find?.(part.message, {key: part.key, since: part.since, leads: true})
  }

  private async sendAll(): Promise<Receipt> {
    this.pending = this.pending.concat(this.left.splice(0))
    let mark = this.mark()
    try {
      for (let part = this.pending[0]; part; part = this.pending[0]) {
        this.pending = (await this.send(part)).concat(this.pending.slice(1))
        if (this.posted.length > mark.count) mark = this.mark()
      }
    } catch (error) {
      this.options.signal?.throwIfAborted()
      const failure = this.destination.diagnose(error)
      // The plainest form was refused too, so the form was not at fault: a resume should send what was given.
      if (!isTransient(failure)) mark.restore()
      throw this.giveUp(failure)
    }
    await this.finish()
    if (this.left.length > 0) {
      const reason = 'a file could not be attached, or shown as text; check its size, and that the bot may attach files'
      throw this.giveUp({kind: 'refused', reason})
    }
    return {sent: this.posted.map(({id}) => id), warnings: [...this.warnings].map((warning) => this.mask(warning))}
  }

  /** A way back to how things stand now, before any further fallback. */
  private mark(): {count: number; restore(): void} {
    const {pending, left} = this
    const warnings = new Set(this.warnings)
    return {count: this.posted.length, restore: () => Object.assign(this, {pending, left, warnings})}
  }

  /** Try one part, and return the parts that take its place: none, once all of it has arrived. */
  private async send(part: Part<Message>): Promise<Part<Message>[]> {
    const {destination, role} = this
    const leads = role !== 'preface' && this.posted.length === 0
    const warn = (warning: string) => void this.warnings.add(warning)
    try {
      const posted = await postOnce(destination, part, leads, {...this.options, warn})
      this.posted.push(posted)
      return posted.fallback ? this.follow(posted.fallback, part) : []
    } catch (error) {
      const isRefused = !this.options.signal?.aborted && !isTransient(destination.diagnose(error))
      const fallback = isRefused ? destination.fallBack?.(part.message, error) : undefined
      if (!fallback || (role === 'card' && fallback.instead !== part.message)) throw error
      return this.follow(fallback, part)
    }
  }

  private follow(
    {warning, instead, after = [], unsent = []}: Substitute<Message>,
    part: Part<Message>
  ): Part<Message>[] {
    const toPart = (message: Message, index: number) => ({message, key: keyFor(part.key, index, fingerprint(message))})
    if (warning) this.warnings.add(warning)
    this.left = this.left.concat(unsent.map(toPart))
    return [...(instead === undefined ? [] : [{...part, message: instead}]), ...after.map(toPart)]
  }

  private async finish(): Promise<void> {
    const {destination, options} = this
    const last = this.posted.at(-1)
    if (!last || this.role !== 'reply') return
    const warning = await destination.finish?.(this.messages, last, persistAt(destination, options))
    if (warning) this.warnings.add(warning)
  }

  private giveUp(failure: Failure): DeliveryError<Message> {
    return new DeliveryError(this.mask(failure.reason), {
      code: failure.code,
      transient: isTransient(failure),
      sent: this.posted.map(({id}) => id),
      unsent: this.pending.concat(this.left).map(({message}) => message),
      resume: () => this.run()
    })
  }
}

export const persistAt =
  <Message>(destination: Destination<Message>, options: RetryOptions) =>
  <T>(request: (signal?: AbortSignal) => Promise<T>): Promise<T> =>
    persist(request, (error) => destination.diagnose(error), options)
