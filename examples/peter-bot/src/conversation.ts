import {randomUUID, type UUID} from 'node:crypto'
import type {Options, SDKResultMessage} from '@anthropic-ai/claude-agent-sdk'
import type {FileChange} from 'claude-code-output'
import type {SendableChannels} from 'discord.js'
import {type Content, type Event, Worker} from './claude/worker.js'
import type {Context} from './context.js'
import {type Question, Reply, type StopReason} from './reply.js'

/** Something for Claude to do: a message, a reaction, a command or a scheduled prompt. */
export interface Request extends Question {
  userId: string
  /** Called once, when it is this request's turn to be sent. `signal` aborts if it is stopped meanwhile. */
  content(signal: AbortSignal): Promise<Content>
  /** It takes a turn of its own, and nothing joins that. */
  alone?: boolean
  /** Called when the reply that covers it has been sent, or given up on. One that a shutdown cut off stays owed. */
  onDone?(): void
}

interface Pending extends Request {
  uuid: UUID
  /** `started` is when Claude reads it, which for a message that joins a turn is after the running tool. */
  state: 'waiting' | 'sent' | 'started'
}

/** Sends a channel's requests to its process, and cuts what comes back into replies. */
export class Conversation {
  /** The turn that is running. */
  reply?: Reply
  worker?: Worker
  /** Who asked last. */
  userId?: string
  /** The model that answered last, and the tokens that it was given. */
  usage?: {model: string; tokens: number}
  /** The edits of the last turn that made any, and whether there has been a turn since. */
  edits?: {changes: FileChange[]; isOlder: boolean}
  /** Resolves when every reply so far has been sent. */
  delivered: Promise<void> = Promise.resolve()
  /** Resolves when every process that was closed is gone. */
  lastExit?: Promise<void>
  private requests: Pending[] = []
  private feeding = Promise.resolve()
  private sinceResult: Event[] = []
  private isFollowUp = false
  private stopping = new AbortController()
  private queueing = new AbortController()

  constructor(
    private readonly bot: Context,
    readonly channel: SendableChannels,
    private readonly options: (conversation: Conversation) => Options
  ) {}

  get isFull(): boolean {
    const waiting = this.requests.filter((request) => request !== this.reply?.question && request.state !== 'started')
    return this.reply !== undefined && waiting.length >= this.bot.settings.maxWaiting
  }

  /** Aborts when Claude Code next has a message waiting to be read. */
  get untilNextMessage(): AbortSignal {
    return this.queueing.signal
  }

  /** Start a turn, or join the one that is running. */
  add(request: Request): void {
    const pending: Pending = {...request, uuid: randomUUID(), state: 'waiting'}
    this.requests.push(pending)
    if (!this.reply) this.begin(pending)
    this.feed()
  }

  /** Rejects if Claude Code knows no such model. */
  async setModel(model: string | undefined): Promise<void> {
    const worker = this.open()
    worker.restingSince = undefined
    await worker.setModel(model).finally(() => this.rest())
  }

  /** End the process, and tell whether that cut anything short. If so, one reply says what. */
  stop(reason: StopReason): boolean {
    const {worker} = this
    const tasks = worker?.tasks ?? []
    const reply = this.reply ?? (tasks.length > 0 ? this.newReply() : undefined)
    const dropped = this.requests.splice(0)
    if (dropped.length > 0) this.stopping = renew(this.stopping)
    this.reply = undefined
    reply?.expectStop()
    if (worker) worker.listener = {onEvent: (event) => reply?.push(event), onEvict() {}, onFailure() {}}
    void Promise.resolve(this.release()).then(() => this.end(reply, dropped, {stopped: {reason, tasks}}))
    return reply !== undefined
  }

  private open(): Worker {
    this.worker ??= new Worker(
      this.bot.pool,
      () => this.options(this),
      {
        onEvent: (event) => this.take(event),
        onEvict: () => this.yieldProcess(),
        onFailure: (error) => this.fail(error)
      },
      this.bot.words.mask,
      this.lastExit
    )
    return this.worker
  }

  /** Requests that were not sent yet wait for the next process. */
  private yieldProcess(): void {
    const unsent = this.requests.splice(0)
    this.stop('evicted')
    this.requests = unsent
  }

  private release(): Promise<void> | undefined {
    const closed = this.worker?.close()
    if (closed) this.lastExit = Promise.all([this.lastExit, closed]).then(() => {})
    this.worker = undefined
    this.bot.tasks.set(this, [])
    this.sinceResult = []
    return closed
  }

  private newReply(question?: Question): Reply {
    const reply = new Reply(this.bot, this, question, this.delivered)
    this.delivered = Promise.all([this.delivered, reply.delivered]).then(() => {})
    return reply
  }

  private begin(request?: Pending, isFollowUp = false): void {
    this.reply = this.newReply(request)
    this.isFollowUp = isFollowUp
    this.open().restingSince = undefined
  }

  private end(reply: Reply | undefined, covered: Pending[], how?: Parameters<Reply['end']>[0]): void {
    void reply?.end(how).then(() => {
      if (!reply.isOwed) for (const request of covered) request.onDone?.()
    })
  }

  private rest(): void {
    if (this.worker && !this.reply) this.worker.restingSince = Date.now()
    this.bot.pool.review()
  }

  /** Send, in order, the requests that may go now. */
  private feed(): void {
    const sendAll = async () => {
      for (let next = this.nextToSend(); next; next = this.nextToSend()) {
        const content = await next.content(this.stopping.signal)
        while (this.requests.includes(next) && next.state === 'waiting') {
          const worker = this.open()
          if (!(await worker.isReady())) await worker.ended
          else if (worker === this.worker) {
            next.state = 'sent'
            this.userId = next.userId
            worker.send(next.uuid, content)
          }
        }
      }
    }
    this.feeding = this.feeding.then(sendAll).catch((error) => this.fail(error))
  }

  private nextToSend(): Pending | undefined {
    const next = this.requests.find(({state}) => state === 'waiting')
    const current = this.requests.find((request) => request === this.reply?.question)
    // One follow-up after another must not keep the process from a channel that waits for one.
    const mustWait = next?.alone || current?.alone || (this.isFollowUp && this.bot.pool.isContended)
    return next === current || !mustWait ? next : undefined
  }

  private take(event: Event): void {
    if (event.type === 'command_lifecycle') {
      const request = this.requests.find(({uuid}) => uuid === event.command_uuid)
      if (request && event.state === 'queued') this.queueing = renew(this.queueing)
      if (request && event.state === 'started') request.state = 'started'
      return
    }
    if (event.type === 'system' && event.subtype === 'background_tasks_changed')
      this.bot.tasks.set(this, this.worker?.tasks ?? [])
    // No one asked for this turn: a background task has ended.
    if (!this.reply && event.type === 'system' && event.subtype === 'init') this.begin()
    if (event.type === 'assistant' && !event.parent_tool_use_id) this.noteUsage(event.message)
    if (this.reply && event.type !== 'stream_event') this.sinceResult.push(event)
    if (event.type === 'result') this.conclude(event)
    else this.reply?.push(event)
  }

  private noteUsage({model, usage}: Extract<Event, {type: 'assistant'}>['message']): void {
    const tokens =
      usage && usage.input_tokens + (usage.cache_read_input_tokens ?? 0) + (usage.cache_creation_input_tokens ?? 0)
    if (tokens) this.usage = {model, tokens}
  }

  private conclude(result: SDKResultMessage): void {
    const {user_message_uuids: uuids, origin} = result
    const events = this.sinceResult.splice(0)
    const isLate = origin?.kind === 'task-notification'
    const covered = this.requests.filter(({uuid, state}) => uuids?.includes(uuid) ?? (!isLate && state !== 'waiting'))
    const isForeign = isLate && this.reply?.question !== undefined && covered.length === 0
    this.reply?.push(result, isForeign)
    if (isForeign) {
      // A task's turn got in ahead of the request, whose reply stays open.
      const late = new Reply(this.bot, this, undefined, Promise.resolve())
      for (const event of events) late.push(event)
      this.delivered = Promise.all([this.delivered, late.end()]).then(() => {})
      return
    }
    this.end(this.reply, covered)
    this.reply = undefined
    this.requests = this.requests.filter((request) => !covered.includes(request))
    const [next] = this.requests
    if (next?.state !== 'sent' && next?.state !== 'started') this.rest()
    if (!next) return
    this.begin(next, true)
    this.feed()
  }

  private fail(failure: Error): void {
    const reply = this.reply ?? (this.worker?.hasTasks ? this.newReply() : undefined)
    this.reply = undefined
    if (this.worker) this.worker.listener = {onEvent() {}, onEvict() {}, onFailure() {}}
    this.release()
    if (reply) this.end(reply, this.requests.splice(0), {failure})
    else this.bot.log(failure.message)
  }
}

function renew(controller: AbortController): AbortController {
  controller.abort()
  return new AbortController()
}
