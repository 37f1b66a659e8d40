import {translator} from 'chat-sentences'
import type {Input, Turn} from 'claude-code-output'
import {type Finished, Follower, TooLargeError} from 'claude-code-output/internal'
import {createMask} from 'mask-secrets'
import type {Destination} from '../adapter.js'
import {type Controls, readUsers} from '../controls.js'
import type {Receipt} from '../delivery-error.js'
import {unlessAborted} from '../signals.js'
import {LiveStatus} from './live-status.js'
import {Replies} from './replies.js'
import type {FeedbackOptions} from './setting.js'

export type Output = Input | Turn | PromiseLike<Input | Turn>

export async function feedBack<Message>(
  open: () => Destination<Message>,
  controls: Controls,
  output: Output,
  options: FeedbackOptions<Message>
): Promise<Receipt> {
  if (typeof options?.render !== 'function')
    throw new TypeError('withFeedback needs a `render` option, such as `render` from remark-preset-peter')
  if (options.stop) readUsers(options.stop.users)
  const {signal, locale, secrets} = options
  const mask = createMask(secrets)
  const say = translator(locale)
  const destination = open()
  const prompt = options.prompt ?? destination.question?.text ?? ''
  const facts = {prompt, ...(locale && {locale}), ...(secrets !== undefined && {secrets})}
  const follower = new Follower(facts, controls.asked)
  const setting = {destination, controls, follower, options, facts, say, mask}
  const replies = new Replies(setting)
  let status: LiveStatus<Message> | undefined = new LiveStatus(setting)
  let wasStopped = false
  let sending: Promise<void> | undefined

  function send(finished: Finished | undefined, trouble?: 'crashed' | 'overLimit'): Promise<void> {
    wasStopped = status?.wasStopped ?? wasStopped
    sending = replies.send(finished && isWorthPosting(finished) ? finished : undefined, status, trouble)
    status = undefined
    return sending
  }

  async function read(): Promise<void> {
    for await (const ended of follower.follow(isPromised(output) ? await output : output)) {
      for (const finished of ended) if (!signal?.aborted) await send(finished)
      if (signal?.aborted) return
      if (!follower.isIdle) status ??= new LiveStatus(setting)
    }
  }

  let failure = await unlessAborted(read(), signal).then(
    () => undefined,
    // The Agent SDK throws at the end of a turn that was interrupted.
    (error: unknown) => ((status?.wasStopped ?? wasStopped) ? undefined : {error})
  )
  await sending
  const rest =
    signal?.aborted || failure?.error instanceof TooLargeError
      ? undefined
      : await follower.end().catch((error: unknown) => {
          failure = {error}
          return undefined
        })
  await send(rest, failure && (failure.error instanceof TooLargeError ? 'overLimit' : 'crashed'))
  const receipt = await replies.conclude()
  if (failure) throw mask.error(failure.error)
  return receipt
}

/** Claude may have nothing to say about a task that has ended. */
const isWorthPosting = ({turn, isLate}: Finished): boolean =>
  !isLate || turn?.state !== 'complete' || turn.answer !== '' || turn.tools.some(({denied}) => denied)

/** execa's process is both a promise and a stream, and only the stream shows progress. */
const isPromised = (output: Output): output is PromiseLike<Input | Turn> =>
  typeof Object(output).then === 'function' && !(Symbol.asyncIterator in Object(output))
