import {PassThrough} from 'node:stream'
import type {FileChange, Turn} from 'claude-code-output'
import type {SendableChannels} from 'discord.js'
import {type FeedbackOptions, type OutgoingMessage, type Target, withFeedback} from 'discord-deliver'
import {paragraph} from 'mdast-chat'
import remarkLocalFiles from 'remark-local-files'
import remarkPictures from 'remark-pictures'
import {type Options, render} from 'remark-preset-peter'
import {describeChanges} from './changes.js'
import type {Event} from './claude/worker.js'
import type {Context} from './context.js'
import {uploadFolders} from './folders.js'
import {rideOutOutage} from './outage.js'
import type {Block} from './words.js'

/** What a reply answers. */
export interface Question {
  target: Target
  prompt: string
  /** Names the occasion, where the target does not. */
  key?: string
  /** Ends a reply that has anything in it. */
  footer?: Block[]
  /** Changes the messages just before they are sent. */
  finish?(messages: readonly OutgoingMessage[]): readonly OutgoingMessage[]
}

const stopLines = {
  user: ['⏹️', 'stopped'],
  shutdown: ['⚠️', 'shuttingDown'],
  evicted: ['⏹️', 'evicted']
} as const

export type StopReason = keyof typeof stopLines

/** The conversation that a reply is part of. */
interface Owner {
  channel: SendableChannels
  reply?: Reply
  edits?: {changes: FileChange[]; isOlder: boolean}
  stop(reason: StopReason): boolean
}

interface Ending {
  stopped?: {reason: StopReason; tasks: string[]}
  failure?: Error
}

/** One turn as the channel sees it: a status while it runs, then its answer. */
export class Reply {
  readonly since = new Date()
  /** Never rejects. */
  readonly delivered: Promise<void>
  /** The bot shut down before it could be posted. */
  isOwed = false
  private readonly events = new PassThrough({objectMode: true})
  private ending: Ending = {}
  private isStopping = false
  private isForeign = false

  /** Without a `question`, a background task began the turn. The answer is not sent until `previous` resolves. */
  constructor(
    private readonly bot: Context,
    private readonly conversation: Owner,
    readonly question: Question | undefined,
    previous: Promise<void>
  ) {
    const {settings, words, log} = bot
    const delivery = withFeedback(question?.target ?? conversation.channel, this.output(previous), {
      prompt: question?.prompt ?? '',
      key: question?.key,
      ...words.options,
      preview: settings.preview,
      stop: {users: settings.users, onStop: () => conversation.reply === this && conversation.stop('user')},
      render: (raw, options) => (options.from ? render(raw, this.layout(options)) : this.renderAnswer(raw, options))
    })
    this.delivered = rideOutOutage(delivery, bot).then(
      ({warnings}) => void warnings.map(log),
      (error: Error) => {
        this.isOwed = bot.closing.aborted
        log(error.message)
      }
    )
  }

  /** A result that `isForeign` ends a background task's turn, which has a reply of its own. */
  push(event: Event, isForeign = false): void {
    this.events.write({event, isForeign})
  }

  /** The turn is being stopped, so its result waits for `end`, which says why. */
  expectStop(): void {
    this.isStopping = true
  }

  end(ending: Ending = {}): Promise<void> {
    this.ending = ending
    this.events.end()
    return this.delivered
  }

  private async *output(previous: Promise<void>): AsyncGenerator<Event> {
    let held: Event | undefined
    for await (const {event, isForeign} of this.events) {
      this.isForeign = isForeign
      // `withFeedback` posts the answer as soon as it has the result.
      if (event.type === 'result' && !isForeign) await previous
      if (event.type === 'result' && this.isStopping) held ??= event
      else if (!held) yield event
    }
    this.isForeign = false
    await previous
    if (held) yield held
    if (this.ending.failure) throw this.ending.failure
  }

  private layout(options: Options): Options {
    const {timeZone, tableWidth} = this.bot.settings
    return {...options, timeZone, now: new Date(), tableToEmbed: {width: tableWidth}}
  }

  private async renderAnswer(raw: string, options: Options): Promise<Awaited<ReturnType<FeedbackOptions['render']>>> {
    const {conversation, question} = this
    if (this.isForeign) return {messages: []}
    const turn: Partial<Turn> = options.turn ?? {}
    if (turn.changes) conversation.edits = {changes: turn.changes, isOlder: false}
    else if (conversation.edits && question) conversation.edits.isOlder = true

    const {settings} = this.bot
    const files = {root: settings.workspace, alsoFrom: uploadFolders(settings, conversation.channel)}
    const {stopped} = this.ending
    // A resumed conversation reports the tasks that it lost as a turn with nothing in it.
    if (!stopped && !question && !turn.answer && turn.state === 'complete') return {messages: []}
    const ending = endingWith(stopped ? [this.stopLine(turn, stopped)] : [], question?.footer ?? [])
    const full: Options = {...this.layout(options), plugins: [[remarkLocalFiles, files], remarkPictures, ending]}
    // The line after Stop takes the place of the turn's notice and notes.
    const {messages, warnings} = await (stopped
      ? render(turn.answer ?? '', {...full, turn: undefined, from: 'markdown'})
      : render(raw, full))
    warnings.forEach(this.bot.log)
    return {messages: question?.finish?.(messages) ?? messages}
  }

  private stopLine(turn: Partial<Turn>, {reason, tasks}: NonNullable<Ending['stopped']>): Block {
    const {words} = this.bot
    const [mark, key] = stopLines[reason]
    const sentences = [
      words.sentence(key),
      tasks.length > 0 ? words.sentence('tasksEnded', {tasks: words.names(tasks, 3)}) : [],
      // What a task had changed by itself is not known.
      ...(turn.tools?.length || tasks.length === 0 ? describeChanges(this.bot, turn) : [])
    ]
    return paragraph(
      mark,
      sentences.flatMap((parts) => (parts.length > 0 ? [' ', ...parts] : []))
    )
  }
}

/** A plugin that adds `lines` to a reply once all else has its form, and then `footer` if there is anything to send. */
function endingWith(lines: Block[], footer: Block[]): () => (tree: {children: Block[]}) => undefined {
  function add({children}: {children: Block[]}): undefined {
    children.push(...lines)
    if (children.length > 0) children.push(...footer)
  }
  return Object.assign(() => add, {afterFormatters: true})
}
