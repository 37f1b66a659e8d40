import {type Input, readTurn} from 'claude-code-output'
import {chunksOf, draftOf} from 'claude-code-output/internal'
import {createMask} from 'mask-secrets'
import {readWishes, translator} from 'mdast-chat/internal'
import type {Destination, Render, Rendered} from '../adapter.js'
import {withoutShown} from '../ask/shown.js'
import {type Controls, readUsers} from '../controls.js'
import {Delivery, persistAt} from '../delivery.js'
import {DeliveryError, type Receipt} from '../delivery-error.js'
import {unlessAborted} from '../failure.js'
import {fingerprint} from '../keys.js'
import type {DeliverOptions} from '../options.js'
import {Progress, type Timing} from './progress.js'
import {settle} from './settled-tail.js'
import {withHonestLinks, withoutComments} from './shown-draft.js'
import {type StatusBody, statusBody} from './status-view.js'
import {openStopButton, type Stop} from './stop-button.js'
import {Transcript} from './transcript.js'

export type Output = Input | PromiseLike<Input>

export interface FeedbackOptions<Message> extends DeliverOptions, Timing {
  /** Turns output into messages. `render`, `toSlack` and `toTelegram` from remark-preset-peter fit as they are. */
  render: Render<Message>
  /** What the user asked (default: the text of the message that is answered, where the target has it). */
  prompt?: string
  /** Show the end of the answer in the status while it streams (default: false). */
  preview?: boolean
  /** Put a Stop button on the status. */
  stop?: Stop
}

/** How long the status may take to go once the caller has aborted. */
const clearUpMs = 3000

export async function feedBack<Message>(
  open: () => Destination<Message>,
  controls: Controls,
  output: Output,
  options: FeedbackOptions<Message>
): Promise<Receipt> {
  if (typeof options?.render !== 'function')
    throw new TypeError('withFeedback needs a `render` option, such as `render` from remark-preset-peter')
  if (options.stop) readUsers(options.stop.users)
  const {render, signal, locale, secrets} = options
  const mask = createMask(secrets)
  const say = translator(locale)
  const destination = open()
  const prompt = options.prompt ?? destination.question?.text ?? ''
  const wishes = readWishes(prompt)
  const facts = {prompt, ...(locale && {locale}), ...(secrets !== undefined && {secrets})}
  const transcript = new Transcript({locale, secrets})
  const stop = options.stop && openStopButton(controls, options.stop, say)
  const warnings: string[] = []
  let preview: {tail: string; draft?: string; messages?: readonly Message[]} = {tail: ''}

  async function describe(overdue: boolean): Promise<StatusBody<Message>> {
    // A preview that fails keeps its last form.
    if (options.preview) await updatePreview().catch(() => {})
    const isAsking = [...controls.waiting].some(({place}) => place === destination.place)
    const body = statusBody(transcript, {wishes, say, overdue, isAsking, hasPreview: preview.messages !== undefined})
    return {...body, preview: preview.messages, draft: preview.draft, stop: stop?.button}
  }

  async function updatePreview(): Promise<void> {
    const {whole, tail} = settle(withoutComments(transcript.draft))
    if (tail === preview.tail) return
    const {messages} = await render(tail, {...facts, from: 'markdown'})
    preview = messages.length > 0 ? {tail, draft: mask.prose(withHonestLinks(draftOf(whole))), messages} : {tail}
  }

  async function renderAnswer(raw: string): Promise<Rendered<Message>> {
    try {
      const rendered = await render(withoutShown(raw), facts)
      if (!Array.isArray(rendered?.messages)) throw new TypeError('`render` must give `{messages}`')
      return rendered
    } catch (error) {
      warnings.push(
        mask.machinery(`The answer went as written, because rendering failed: ${Object(error).message ?? error}`)
      )
      // The output itself is never posted: it holds what tools gave back.
      const turn = await readTurn(raw, {locale, secrets}).catch(() => undefined)
      const {answer = transcript.answer, notes = [], notice = turn ? undefined : say('crashed')} = turn ?? {}
      const text = [answer, notice && `⚠️ ${notice}`, ...notes].filter(Boolean).join('\n\n')
      return {messages: text ? [destination.text(text)] : [], notice}
    }
  }

  const progress = new Progress(destination, describe, options)
  const failure = await unlessAborted(read(output, transcript, signal), signal).then(
    () => undefined,
    // The Agent SDK throws at the end of a turn that was interrupted.
    (error: unknown) => (stop?.wasPressed() ? undefined : {error})
  )
  stop?.close()
  const settled = progress.stop()

  /** Clear up after one try at sending. An outage can keep the status there too, so a resume clears up again. */
  async function conclude(sending: Promise<Receipt>): Promise<Receipt> {
    const outcome = await sending.then(
      (receipt) => ({receipt}),
      (error: unknown) => ({error})
    )
    const error = 'error' in outcome ? outcome.error : undefined
    async function clearUp(signal: AbortSignal): Promise<boolean> {
      const persist = persistAt(destination, {...options, signal})
      const isGone = await progress.clear(persist)
      if (!(error instanceof DeliveryError)) await destination.close?.(persist).catch(() => {})
      return isGone
    }
    // A status that is still on its way after an abort is deleted once it lands, but the caller does not wait for that.
    const clearing = settled.then(() => outliving(signal, clearUp))
    const isCleared = await outliving(signal, (late) => unlessAborted(clearing, late)).catch(() => false)
    if (error instanceof DeliveryError) {
      const {resume} = error
      throw Object.assign(error, {resume: () => conclude(resume())})
    }
    if ('error' in outcome) throw error
    const leftOver = isCleared ? [] : ['The status message could not be deleted']
    return {...outcome.receipt, warnings: [...warnings, ...leftOver, ...outcome.receipt.warnings]}
  }

  async function sendAnswer(): Promise<Receipt> {
    await unlessAborted(settled, signal)
    const {messages, notice} = await unlessAborted(renderAnswer(transcript.raw), signal)
    // A screen's notice ("still working") explains no crash. A `render` of the host's own may return only messages.
    const told = failure && transcript.notice
    const isExplained = told && (notice !== undefined || JSON.stringify(messages.map(fingerprint)).includes(told))
    const crash = failure && !isExplained && destination.card({lines: [{text: `⚠️ ${say('crashed')}`}], buttons: []})
    return new Delivery(destination, crash ? [...messages, crash] : messages, options).run()
  }

  const receipt = await conclude(sendAnswer())
  if (failure) throw mask.error(failure.error)
  return receipt
}

/** Run `work` with a signal that aborts a little after `signal` does. */
async function outliving<T>(signal: AbortSignal | undefined, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController()
  let timer: NodeJS.Timeout | undefined
  const start = (): void => {
    timer = setTimeout(() => controller.abort(), clearUpMs)
  }
  if (signal?.aborted) start()
  signal?.addEventListener('abort', start, {once: true})
  try {
    return await work(controller.signal)
  } finally {
    clearTimeout(timer)
    signal?.removeEventListener('abort', start)
  }
}

/** execa's process is both a promise and a stream, and only the stream shows progress. */
const isPromised = (output: Output): output is PromiseLike<Input> =>
  typeof Object(output).then === 'function' && !(Symbol.asyncIterator in Object(output))

async function read(output: Output, transcript: Transcript, signal?: AbortSignal): Promise<void> {
  for await (const chunk of chunksOf(isPromised(output) ? await output : output)) {
    if (signal?.aborted) return
    transcript.push(chunk)
  }
}
