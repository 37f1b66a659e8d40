import type {AnyChunk} from '@slack/types'
import type {Display, Persist, Status} from 'chat-deliver'
import {diagnose} from './failure.js'
import type {OutgoingMessage, Target} from './message.js'
import {once} from './once.js'
import {SPOILER_START} from './spoiler.js'

/** Of one request's text. It also bounds the stream, which shows all of the answer and not only its end. */
const maxText = 12_000
/** The answer waits for a request that is under way. */
const requestMs = 3000
const states = {running: 'in_progress', done: 'complete', failed: 'error'} as const

/**
 * A preview as one of Slack's streams, with the steps as its tasks. A stream only grows, holds no button and closes
 * after about five minutes. Once it cannot show what is true, it is deleted and `edits` takes over.
 */
export class Stream implements Display<OutgoingMessage> {
  private ts?: string
  private isEdited = false
  /** Slack may have started it, without saying where. */
  private isLost = false
  private request?: Promise<boolean>
  private limitedUntil = 0
  private sent = {draft: '', length: 0, steps: new Map<string, string>()}

  constructor(
    private readonly target: Target & {threadTs: string},
    private readonly edits: Display<OutgoingMessage>
  ) {}

  show(status: Status<OutgoingMessage>): Promise<boolean> {
    this.isEdited ||= Boolean(status.stop) || (!this.ts && !status.draft)
    if (this.isEdited) return this.edits.show(status)
    this.request = this.append(status)
    return this.request
  }

  async settle(): Promise<void> {
    await Promise.all([this.request, this.edits.settle()])
  }

  async remove(persist: Persist): Promise<boolean> {
    await this.request
    const isGone = await this.withdraw(persist)
    return (await this.edits.remove(persist)) && isGone && !this.isLost
  }

  private async append({draft = '', steps}: Status<OutgoingMessage>): Promise<boolean> {
    if (performance.now() < this.limitedUntil) return false
    const text = unpinged(added(this.sent.draft, draft))
    const changed = steps.filter(({id, state}) => this.sent.steps.get(id) !== state)
    const chunks: AnyChunk[] = [
      ...changed.map(({id, text, state}) => ({
        type: 'task_update' as const,
        id,
        title: unpinged(text),
        status: states[state]
      })),
      ...(text ? [{type: 'markdown_text' as const, text}] : [])
    ]
    if (chunks.length === 0) return true
    try {
      // A stream would show a spoiler as it is written, and may notify.
      if (this.sent.length + text.length <= maxText && !SPOILER_START.test(draft)) {
        await this.send(chunks)
        for (const {id, state} of changed) this.sent.steps.set(id, state)
        if (text) Object.assign(this.sent, {draft, length: this.sent.length + text.length})
        return true
      }
    } catch (error) {
      const {kind, retryAfterMs = 0} = diagnose(error)
      this.limitedUntil = performance.now() + retryAfterMs
      if (kind === 'later') return false
      // A doubtful append would show twice if it were repeated, and leave a gap if it were not.
      this.isLost = kind === 'doubtful' && !this.ts
    }
    this.isEdited = true
    await this.withdraw((request) => request(AbortSignal.timeout(requestMs)))
    return false
  }

  private async send(chunks: AnyChunk[]): Promise<void> {
    const {client, channel, threadTs, recipient} = this.target
    const {chat} = once(client, AbortSignal.timeout(requestMs))
    if (this.ts) return void (await chat.appendStream({channel, ts: this.ts, chunks}))
    const to = recipient && {recipient_user_id: recipient.user, recipient_team_id: recipient.team}
    this.ts = (await chat.startStream({channel, thread_ts: threadTs, chunks, ...to})).ts
  }

  private async withdraw(persist: Persist): Promise<boolean> {
    const {client, channel} = this.target
    const {ts} = this
    if (!ts) return true
    try {
      // Slack may have closed it already.
      await persist((signal) => once(client, signal).chat.stopStream({channel, ts})).catch(() => {})
      await persist((signal) => once(client, signal).chat.delete({channel, ts}))
    } catch (error) {
      if (diagnose(error).kind !== 'gone') return false
    }
    this.ts = undefined
    return true
  }
}

/** What to append. After a tool call, the answer can start afresh: its new paragraphs then follow the old. */
function added(before: string, now: string): string {
  if (now.startsWith(before)) return now.slice(before.length)
  if (before.startsWith(now)) return ''
  const known = new Set(before.split('\n\n'))
  const blocks = now.split('\n\n')
  const fresh = blocks.findIndex((block) => !known.has(block))
  return fresh < 0 ? '' : `\n\n${blocks.slice(fresh).join('\n\n')}`
}

/** Slack does not say whether a mention in a stream pings. An entity would show as it is written in code. */
const unpinged = (text: string): string => text.replace(/<(?=[!@#])|@(?=\w)/g, '$&\u200B')
