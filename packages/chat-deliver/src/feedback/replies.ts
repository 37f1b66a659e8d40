import {type Finished, wasRendered} from 'claude-code-output/internal'
import {Delivery, persistAt} from '../delivery.js'
import {DeliveryError, type Receipt} from '../delivery-error.js'
import {unlessAborted, withSignals} from '../signals.js'
import {clearUpMs, type LiveStatus} from './live-status.js'
import type {Setting} from './setting.js'

interface Reply<Message> {
  status: LiveStatus<Message> | undefined
  outcome: {receipt: Receipt} | {error: unknown}
  isCleared: Promise<boolean> | undefined
}

/** The replies of one call of `withFeedback`. One that cannot be sent does not keep back those that follow. */
export class Replies<Message> {
  private readonly replies: Reply<Message>[] = []
  private readonly warnings: string[] = []
  /** The last turn's messages say that it failed or stopped short. */
  private hasToldOfTrouble = false

  constructor(private readonly setting: Setting<Message>) {}

  /** Post a turn in place of its status, and then a line on any `trouble` with the output. `conclude` rejects for it. */
  async send(
    finished: Finished | undefined,
    status: LiveStatus<Message> | undefined,
    trouble?: 'crashed' | 'overLimit'
  ): Promise<void> {
    const {destination, options, say} = this.setting
    const {signal} = options
    // Two turns may give the same answer, and each is posted.
    const occasion = options.key ?? destination.question?.id
    const key = occasion && this.replies.length > 0 ? `${occasion} ${this.replies.length}` : occasion
    const sending = async (): Promise<Receipt> => {
      const [messages] = await unlessAborted(Promise.all([this.render(finished), status?.end()]), signal)
      const needsLine = trouble === 'overLimit' || (trouble && !this.hasToldOfTrouble)
      const card = needsLine && destination.card({lines: [{text: `⚠️ ${say(trouble)}`}], buttons: []})
      return new Delivery(destination, card ? [...messages, card] : messages, {...options, key}).run()
    }
    this.replies.push(await this.attempt(sending(), status))
  }

  /** The receipt for all of them. Rejects with the first error, whose `resume` sends what is left of each. */
  async conclude(): Promise<Receipt> {
    const {destination, options} = this.setting
    const outcomes = this.replies.map(({outcome}) => outcome)
    const failed = outcomes.find((outcome) => 'error' in outcome)
    const close = (signal: AbortSignal) =>
      unlessAborted(Promise.resolve(destination.close?.(persistAt(destination, {...options, signal}))), signal)
    const cleared = await Promise.all(this.replies.map(({isCleared}) => isCleared))
    if (failed?.error instanceof DeliveryError) throw Object.assign(failed.error, {resume: this.resumer()})
    await withSignals([options.signal], close, clearUpMs).catch(() => {})
    if (failed) throw failed.error
    const receipts = outcomes.flatMap((outcome) => ('receipt' in outcome ? outcome.receipt : []))
    const leftOver = cleared.includes(false) ? ['The status message could not be deleted'] : []
    return {
      sent: receipts.flatMap(({sent}) => sent),
      warnings: [...this.warnings, ...leftOver, ...receipts.flatMap(({warnings}) => warnings)]
    }
  }

  /** An outage can keep a status there too, so a resume clears it again. */
  private resumer(): () => Promise<Receipt> {
    const resumes = this.replies.map(({outcome}) => ('error' in outcome ? Object(outcome.error).resume : undefined))
    return async () => {
      for (const [index, {status}] of this.replies.entries())
        if (resumes[index]) this.replies[index] = await this.attempt(resumes[index](), status)
      return this.conclude()
    }
  }

  private async attempt(sending: Promise<Receipt>, status: LiveStatus<Message> | undefined): Promise<Reply<Message>> {
    const outcome = await sending.then(
      (receipt) => ({receipt}),
      (error: unknown) => ({error})
    )
    return {status, outcome, isCleared: status?.clear()}
  }

  private async render(finished: Finished | undefined): Promise<readonly Message[]> {
    const {destination, options, facts, mask, say} = this.setting
    if (!finished || options.signal?.aborted) return []
    const {text, turn} = finished
    // A screen's notice, such as "still working", explains no failure.
    const isTrouble = turn?.notice !== undefined && !turn.about && turn.format !== 'terminal'
    try {
      const rendered = await options.render(text, {...facts, turn})
      if (!Array.isArray(rendered?.messages)) throw new TypeError('`render` must give `{messages}`')
      // A wrapper may give only the messages, and a `render` that is not ours may show no notice.
      this.hasToldOfTrouble = isTrouble && (rendered.notice !== undefined || wasRendered(turn))
      return rendered.messages
    } catch (error) {
      this.warnings.push(
        mask.machinery(`The answer went as written, because rendering failed: ${Object(error).message ?? error}`)
      )
      // The output itself is never posted: it holds what tools gave back.
      const {answer = '', notes = [], notice = turn ? undefined : say('crashed')} = turn ?? {}
      this.hasToldOfTrouble = isTrouble || !turn
      const written = [answer, notice && `⚠️ ${notice}`, ...notes].filter(Boolean).join('\n\n')
      return written ? [destination.text(written)] : []
    }
  }
}
