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

type Rendered = {messages: readonly OutgoingMessage[]}
type Output = AsyncIterable<string | Uint8Array> | PromiseLike<string>

export interface FeedbackOptions extends DeliverOptions, Timing {
  /** Turns output into messages. `render` from remark-preset-peter fits as it is. */
  render: (raw: string, options: {prompt: string; from?: 'markdown'}) => Rendered | Promise<Rendered>
  /** What the user asked (default: the content of a message target). */
  prompt?: string
  /** Show the end of the answer in the status while it streams (default: false). */
  preview?: boolean
  /** Stops the wait: the status goes, nothing is sent, and the call rejects with the signal's reason. */
  signal?: AbortSignal
}

const failureNotice = {content: '⚠️ Something went wrong before I could finish. The bot’s log has the cause.'}

/**
 * Show progress at `target` while Claude Code writes `output`, then deliver the answer and delete the status.
 * If `output` fails, the reader gets what there is and a notice, and the call rejects with that error.
 */
export async function withFeedback(target: Target, output: Output, options: FeedbackOptions): Promise<Receipt> {
  if (typeof options?.render !== 'function')
    throw new TypeError('withFeedback needs a `render` option, such as `render` from remark-preset-peter')
  const {render, signal} = options
  const destination = resolveTarget(target, options)
  const prompt = options.prompt ?? ('content' in target ? target.content : '')
  const transcript = new Transcript()
  const warnings: string[] = []
  let preview: {tail: string; message?: OutgoingMessage} = {tail: ''}

  async function describe(overdue: boolean): Promise<OutgoingMessage> {
    // A preview that fails keeps its last form.
    if (options.preview) await updatePreview().catch(() => {})
    return statusBody({prompt, tools: transcript.tools, overdue, preview: preview.message})
  }

  async function updatePreview(): Promise<void> {
    const tail = settledTail(transcript.answer)
    if (tail === preview.tail) return
    const {messages} = await render(tail, {prompt, from: 'markdown'})
    const embeddable = !destination.lacks('EmbedLinks')
    const message = messages
      .map(({content, embeds}) => ({content, embeds: embeddable ? embeds : undefined}))
      .findLast((part) => !isEmpty(part))
    preview = {tail, message}
  }

  async function renderAnswer(raw: string): Promise<readonly OutgoingMessage[]> {
    try {
      return (await render(raw, {prompt})).messages
    } catch (error) {
      warnings.push(`The answer went as written, because rendering failed: ${explain(error)}`)
      return [{content: transcript.answer || raw}]
    }
  }

  const progress = new Progress(destination, describe, options)
  let receipt: Receipt
  try {
    const failure = await read(output, transcript, signal).then(
      () => undefined,
      (error: unknown) => ({error})
    )
    await progress.stop()
    signal?.throwIfAborted()
    const messages = await renderAnswer(transcript.raw)
    // A stream that stops short already renders with a notice.
    const needsNotice = failure && !messages.some(({content}) => content?.includes('⚠️'))
    receipt = await deliverTo(destination, needsNotice ? [...messages, failureNotice] : messages, options)
    if (failure) throw failure.error
  } catch (error) {
    // A delivery that gave up may yet be resumed.
    if (!(error instanceof DeliveryError)) await destination.close?.()
    throw error
  } finally {
    if (!(await progress.clear(options))) warnings.push('The status message could not be deleted')
  }
  await destination.close?.()
  return {...receipt, warnings: [...warnings, ...receipt.warnings]}
}

/** Read `output` to its end, or until `signal` aborts, even if it is silent then. */
function read(output: Output, transcript: Transcript, signal?: AbortSignal): Promise<void> {
  async function copy(): Promise<void> {
    for await (const chunk of Symbol.asyncIterator in output ? output : [output]) {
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
