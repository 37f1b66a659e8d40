import type {Input} from 'claude-code-output'
import {chunksOf} from 'claude-code-output/internal'
import {type Locale, readWishes, translator} from 'mdast-chat/internal'
import {literal} from './as-text.js'
import {type DeliverOptions, deliverTo} from './deliver.js'
import {DeliveryError, type Receipt} from './delivery-error.js'
import type {Target} from './destination.js'
import {explain} from './failure.js'
import {isEmpty, type OutgoingMessage} from './message.js'
import {Progress, type Timing} from './progress.js'
import {resolveTarget} from './resolve-target.js'
import {settledTail} from './settled-tail.js'
import {statusBody} from './status-text.js'
import {Transcript} from './transcript.js'

type Rendered = {messages: readonly OutgoingMessage[]; notice?: string}
type Output = Input | PromiseLike<Input>

export interface FeedbackOptions extends DeliverOptions, Timing {
  /** Turns output into messages. `render` from remark-preset-peter fits as it is. */
  render: (raw: string, options: {prompt: string; from?: 'markdown'; locale?: Locale}) => Rendered | Promise<Rendered>
  /** What the user asked (default: the content of a message target). */
  prompt?: string
  /** Show the end of the answer in the status while it streams (default: false). */
  preview?: boolean
  /** Stops the wait: the status goes, nothing is sent, and the call rejects with the signal's reason. */
  signal?: AbortSignal
}

/**
 * Show progress at `target` while Claude Code writes `output`, then deliver the answer and delete the status.
 * If `output` fails, the reader gets what there is and a notice, and the call rejects with that error.
 */
export async function withFeedback(target: Target, output: Output, options: FeedbackOptions): Promise<Receipt> {
  if (typeof options?.render !== 'function')
    throw new TypeError('withFeedback needs a `render` option, such as `render` from remark-preset-peter')
  const {render, signal, locale} = options
  const say = translator(locale)
  const destination = resolveTarget(target, options)
  const prompt = options.prompt ?? ('content' in target ? target.content : '')
  const wishes = readWishes(prompt)
  const facts = {prompt, ...(locale && {locale})}
  const transcript = new Transcript(locale)
  const warnings: string[] = []
  let preview: {tail: string; message?: OutgoingMessage} = {tail: ''}

  async function describe(overdue: boolean): Promise<OutgoingMessage> {
    // A preview that fails keeps its last form.
    if (options.preview) await updatePreview().catch(() => {})
    const {tools, checklist, request} = transcript
    return statusBody({wishes, say, tools, checklist, request, overdue, preview: preview.message})
  }

  async function updatePreview(): Promise<void> {
    const tail = settledTail(transcript.answer)
    if (tail === preview.tail) return
    const {messages} = await render(tail, {...facts, from: 'markdown'})
    const embeddable = !destination.lacks('EmbedLinks')
    const message = messages
      .map(({content, embeds}) => ({content, embeds: embeddable ? embeds : undefined}))
      .findLast((part) => !isEmpty(part))
    preview = {tail, message}
  }

  async function renderAnswer(raw: string): Promise<Rendered> {
    try {
      return await render(raw, facts)
    } catch (error) {
      warnings.push(`The answer went as written, because rendering failed: ${explain(error)}`)
      return {messages: [{content: transcript.answer || raw}]}
    }
  }

  const progress = new Progress(destination, describe, options)
  const failure = await read(output, transcript, signal).then(
    () => undefined,
    (error: unknown) => ({error})
  )
  await progress.stop()

  /** Clear up after one try at sending. An outage can keep the status there too, so a resume clears up again. */
  async function conclude(sending: Promise<Receipt>): Promise<Receipt> {
    const outcome = await sending.then(
      (receipt) => ({receipt}),
      (error: unknown) => ({error})
    )
    const isCleared = await progress.clear(options)
    if ('error' in outcome && outcome.error instanceof DeliveryError) {
      const {resume} = outcome.error
      throw Object.assign(outcome.error, {resume: () => conclude(resume())})
    }
    await destination.close?.()
    if ('error' in outcome) throw outcome.error
    const leftOver = isCleared ? [] : ['The status message could not be deleted']
    return {...outcome.receipt, warnings: [...warnings, ...leftOver, ...outcome.receipt.warnings]}
  }

  async function sendAnswer(): Promise<Receipt> {
    signal?.throwIfAborted()
    const {messages, notice} = await renderAnswer(transcript.raw)
    signal?.throwIfAborted()
    // A screen's notice ("still working") explains no crash. A `render` of the host's own may return only messages.
    const told = failure && transcript.notice
    const isExplained = told && (notice !== undefined || messages.some(({content}) => content?.includes(told)))
    const crash = failure && !isExplained ? [{content: literal(`⚠️ ${say('crashed')}`)}] : []
    return deliverTo(destination, [...messages, ...crash], options)
  }

  const receipt = await conclude(sendAnswer())
  if (failure) throw failure.error
  return receipt
}

/** execa's process is both a promise and a stream, and only the stream shows progress. */
const isPromised = (output: Output): output is PromiseLike<Input> =>
  typeof Object(output).then === 'function' && !(Symbol.asyncIterator in Object(output))

/** Read `output` to its end, or until `signal` aborts, even if it is silent then. */
function read(output: Output, transcript: Transcript, signal?: AbortSignal): Promise<void> {
  async function copy(): Promise<void> {
    for await (const chunk of chunksOf(isPromised(output) ? await output : output)) {
      if (signal?.aborted) return
      transcript.push(chunk)
    }
  }

  return new Promise((resolve, reject) => {
    signal?.addEventListener('abort', reject, {once: true})
    copy()
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', reject))
    signal?.throwIfAborted()
  })
}
