import type {Say} from 'mdast-chat/internal'
import PQueue from 'p-queue'
import {DeliveryError, type Receipt} from './delivery-error.js'
import type {Destination, Posted} from './destination.js'
import {blames, codeOf, explain, hasCode, isTransient, persist, type RetryOptions} from './failure.js'
import {flagsOf} from './message.js'
import {embedStandIns, fileByFile, type Part, withoutEmbeds, withoutFiles} from './parts.js'
import {Code, MessageFlags} from './peer.js'

const queues = new Map<string, PQueue>()

const bodyRefusals = [Code.InvalidFormBodyOrContentType, Code.CannotSendAnEmptyMessage, Code.MissingPermissions]
const fileRefusals = [413, 40005, 50045, 30015, 400001]

/** One reply on its way. It keeps its place, so that `run` can go on after a failure. */
export class Delivery {
  private readonly posted: Posted[] = []
  private warnings = new Set<string>()
  /** Files that neither an upload nor text could carry. */
  private left: Part[] = []

  constructor(
    private readonly destination: Destination,
    private pending: Part[],
    private readonly options: RetryOptions & {reactions: readonly string[]; say: Say}
  ) {}

  /** Send what is pending, after the replies that are already bound for the same place. */
  run(): Promise<Receipt> {
    const {place} = this.destination
    const queue = queues.get(place) ?? new PQueue({concurrency: 1}).on('idle', () => queues.delete(place))
    queues.set(place, queue)
    return queue.add(() => this.sendAll())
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
      // Plain text was refused too, so the embeds and files were not at fault: a resume should send them as they were.
      if (hasCode(error, Code.MissingPermissions)) mark.restore()
      throw this.giveUp(explain(error), error)
    }
    await this.react()
    if (this.left.length > 0)
      throw this.giveUp(
        'a file could not be attached, or shown as text; check its size and the Attach Files permission'
      )
    return {sent: this.posted.map(({id}) => id), warnings: [...this.warnings]}
  }

  /** A way back to how things stand now, before any further fallback. */
  private mark(): {count: number; restore(): void} {
    const {pending, left} = this
    const warnings = new Set(this.warnings)
    return {count: this.posted.length, restore: () => Object.assign(this, {pending, left, warnings})}
  }

  /** Try one part, and return the parts that take its place: none, once all of it has arrived. */
  private async send(part: Part): Promise<Part[]> {
    const {destination} = this
    const {message, nonce, standIn} = part
    const embeds = Boolean(message.embeds?.length)
    const files = Boolean(message.files?.length)
    if (files && destination.lacks('AttachFiles')) return this.filesToText(part, 'the bot lacks Attach Files')
    if (embeds && destination.lacks('EmbedLinks')) return this.embedsToText(part, 'the bot lacks Embed Links')

    const first = this.posted.length === 0
    const flags =
      flagsOf(message) | (first ? 0 : MessageFlags.SuppressNotifications) | (standIn ? MessageFlags.SuppressEmbeds : 0)
    try {
      const posted = await persist(() => destination.send(message, {nonce, flags, reply: first}), this.options)
      this.posted.push(posted)
      if (!embeds || posted.hasEmbeds) return []
      // Without Embed Links, Discord takes the text and drops the embeds without a word.
      this.warnings.add('Embeds went as text: Discord dropped them')
      return embedStandIns(part)
    } catch (error) {
      const detour = destination.reroute(error)
      if (detour) {
        this.warnings.add(detour)
        return [part]
      }
      const refused = hasCode(error, ...bodyRefusals)
      if (embeds && blames(error, 'embeds')) return this.embedsToText(part, explain(error))
      // One file that is too large must not keep the others back.
      if ((message.files?.length ?? 0) > 1 && hasCode(error, ...fileRefusals)) return fileByFile(part)
      if (files && (refused || hasCode(error, ...fileRefusals))) return this.filesToText(part, `error ${codeOf(error)}`)
      if (embeds && refused) return this.embedsToText(part, `error ${codeOf(error)}`)
      throw error
    }
  }

  private embedsToText(part: Part, reason: string): Part[] {
    this.warnings.add(`Embeds went as text: ${reason}`)
    return withoutEmbeds(part)
  }

  private filesToText(part: Part, reason: string): Part[] {
    const {parts, left} = withoutFiles(part, this.options.say)
    this.warnings.add(`Files went as text: ${reason}`)
    this.left = this.left.concat(left)
    return parts
  }

  private async react(): Promise<void> {
    const react = this.posted.at(-1)?.react
    try {
      if (react) for (const emoji of this.options.reactions) await persist(() => react(emoji), this.options)
    } catch (error) {
      this.warnings.add(`Reactions were left off (error ${codeOf(error)}); check the Add Reactions permission`)
    }
  }

  private giveUp(reason: string, error?: unknown): DeliveryError {
    return new DeliveryError(reason, {
      code: codeOf(error),
      transient: isTransient(error),
      sent: this.posted.map(({id}) => id),
      unsent: this.pending.concat(this.left).map(({message}) => message),
      resume: () => this.run()
    })
  }
}
