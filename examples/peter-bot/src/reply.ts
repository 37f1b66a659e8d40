import {PassThrough} from 'node:stream'
import {type FileChange, readTurnSync, type Turn} from 'claude-code-output'
import type {SendableChannels} from 'discord.js'
import {type FeedbackOptions, type OutgoingMessage, type Target, withFeedback} from 'discord-deliver'
import {paragraph} from 'mdast-chat'
import remarkLocalFiles from 'remark-local-files'
import remarkPictures from 'remark-pictures'
import {type Options, render} from 'remark-preset-peter'
import {describeChanges} from './changes.js'
import type {Event} from './claude/session.js'
import type {Context} from './context.js'
import {uploadFolders} from './folders.js'
import {rideOutOutage} from './outage.js'

/** What a reply answers. */
export interface Question {
  target: Target
  prompt: string
  /** Names the occasion, where the target does not. */
  key?: string
  /** The last word on the messages. */
  finish?(messages: readonly OutgoingMessage[]): Promise<readonly OutgoingMessage[]>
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

  push(event: Event): void {
    this.events.write(event)
  }

  end(ending: Ending = {}): Promise<void> {
    this.ending = ending
    this.events.end()
    return this.delivered
  }

  private async *output(previous: Promise<void>): AsyncGenerator<Event> {
    yield* this.events
    await previous
    if (this.ending.failure) throw this.ending.failure
  }

  private layout(options: Options): Options {
    const {timeZone, tableWidth} = this.bot.settings
    return {...options, timeZone, now: new Date(), tableToEmbed: {width: tableWidth}}
  }

  private async renderAnswer(raw: string, options: Options): Promise<Awaited<ReturnType<FeedbackOptions['render']>>> {
    const {conversation, question} = this
    const turn: Partial<Turn> = raw ? readTurnSync(raw, this.bot.words.options) : {}
    if (turn.changes) conversation.edits = {changes: turn.changes, isOlder: false}
    else if (conversation.edits && question) conversation.edits.isOlder = true

    const {settings} = this.bot
    const files = {root: settings.workspace, alsoFrom: uploadFolders(settings, conversation.channel)}
    const full: Options = {
      ...this.layout(options),
      plugins: [[remarkLocalFiles, files], remarkPictures]
    }
    const {stopped} = this.ending
    if (stopped) {
      const partial = turn.answer ? (await render(turn.answer, {...full, from: 'markdown'})).messages : []
      const messages = append(partial, await this.stopLine(turn, stopped))
      return {messages: (await question?.finish?.(messages)) ?? messages}
    }
    // A resumed conversation reports the tasks that it lost as a turn with nothing in it.
    if (!question && !turn.answer && turn.state === 'complete') return {messages: []}
    const {messages, notice, warnings} = await render(raw, full)
    warnings.forEach(this.bot.log)
    return {messages: (await question?.finish?.(messages)) ?? messages, notice}
  }

  private stopLine(turn: Partial<Turn>, {reason, tasks}: NonNullable<Ending['stopped']>) {
    const {words} = this.bot
    const [mark, key] = stopLines[reason]
    const sentences = [
      words.sentence(key),
      tasks.length > 0 ? words.sentence('tasksEnded', {tasks: words.names(tasks, 3)}) : [],
      // What a task had changed by itself is not known.
      ...(turn.tools?.length || tasks.length === 0 ? describeChanges(this.bot, turn) : [])
    ]
    return words.messages(
      paragraph(
        mark,
        sentences.flatMap((parts) => (parts.length > 0 ? [' ', ...parts] : []))
      )
    )
  }
}

/** `messages` and then `line`, which shares the last one if it can. Discord draws text above embeds and files. */
export function append(messages: readonly OutgoingMessage[], line: readonly OutgoingMessage[]): OutgoingMessage[] {
  const last = messages.at(-1)
  const gap = /^-# .*$(?!\n)/m.test(last?.content ?? '') ? '\n' : '\n\n'
  const content = `${last?.content}${gap}${line[0]?.content}`
  const fits = last?.content && !last.embeds?.length && !last.files?.length && content.length <= 2000
  return fits ? [...messages.slice(0, -1), {...last, content}, ...line.slice(1)] : [...messages, ...line]
}
