import {clip, type Display, type Persist, type Status} from 'chat-deliver'
import {diagnose} from './failure.js'
import type {OutgoingMessage, Target} from './message.js'
import {once} from './once.js'

const maxStatus = 100
/** Clearing waits for the last request, which could otherwise land after it. */
const requestMs = 3000

/**
 * Slack's own line of status under a thread. It is no message, so it notifies no one. It cannot hold a preview or a
 * button: once there is one, or if Slack refuses the line, `edits` takes over.
 */
export class ThreadStatus implements Display<OutgoingMessage> {
  /** Slack removes the line after two minutes. */
  readonly lifeMs = 90_000
  private isEdited = false
  private mayShow = false
  private request?: Promise<unknown>
  private limitedUntil = 0

  constructor(
    private readonly target: Target & {threadTs: string},
    private readonly edits: Display<OutgoingMessage>
  ) {}

  async show(status: Status<OutgoingMessage>): Promise<boolean> {
    this.isEdited ||= Boolean(status.preview ?? status.stop)
    if (this.isEdited) return this.edits.show(status)
    if (performance.now() < this.limitedUntil) return false
    const detail = status.checklist ?? status.steps.findLast(({state}) => state === 'running')?.text
    const request = this.set(
      clip([status.activity, detail].filter(Boolean).join(' '), maxStatus),
      AbortSignal.timeout(requestMs)
    )
    this.request = request.then(
      () => {
        this.mayShow = true
        return true
      },
      (error) => {
        const {kind, retryAfterMs = 0} = diagnose(error)
        this.mayShow ||= kind === 'doubtful'
        this.isEdited = kind === 'refused'
        this.limitedUntil = performance.now() + retryAfterMs
        return false
      }
    )
    return this.request as Promise<boolean>
  }

  settle(): Promise<void> {
    return this.edits.settle()
  }

  /** The answer clears the line by itself, but there may be none. */
  async remove(persist: Persist): Promise<boolean> {
    await this.request
    // If this fails, the line goes when its time is up.
    if (this.mayShow) await this.set('', AbortSignal.timeout(requestMs)).catch(() => {})
    this.mayShow = false
    return this.edits.remove(persist)
  }

  private set(status: string, signal: AbortSignal): Promise<unknown> {
    const {client, channel, threadTs} = this.target
    return once(client, signal).assistant.threads.setStatus({channel_id: channel, thread_ts: threadTs, status})
  }
}
