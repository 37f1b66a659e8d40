import {PassThrough} from 'node:stream'
import {createMask, type Mask} from 'mask-secrets'
import type {AskOptions, CanUseTool, Rule} from '../ask/request.js'
import {readUsers} from '../controls.js'
import type {Receipt} from '../delivery-error.js'
import type {FeedbackOptions} from '../feedback/setting.js'
import {maxTimerMs} from '../signals.js'
import {Claude, type Event, type Query} from './claude.js'

export interface ConversationOptions<Message, ClaudeOptions>
  extends Omit<FeedbackOptions<Message>, 'key' | 'prompt' | 'stop'>,
    Pick<AskOptions<Message>, 'users' | 'timeoutMs'> {
  /** `query` from the Agent SDK. */
  query: Query<ClaudeOptions>
  /** Its options. `canUseTool` is set for you, and `resume` after the first turn. */
  claude?: NoInfer<ClaudeOptions>
  /** How long Claude's process stays once it has nothing to do (default: 600,000). */
  idleMs?: number
  /** Takes each warning and error, with no secret in it (default: `console.error`). */
  log?(line: string): unknown
}

export interface Conversation<Target> {
  /** Give Claude a prompt once the turns before it have ended. Resolves when it has been answered, and never rejects. A wrong argument throws at once. */
  say(target: Target, prompt: string): Promise<void>
  /** End Claude's process with its background commands, and drop the prompts that wait. The next prompt resumes. */
  close(): void
}

/** The calls of a chat that a conversation makes. */
interface Calls<Target, Message, Options> {
  withFeedback(
    target: Target,
    output: AsyncIterable<Event>,
    options: FeedbackOptions<Message> & Options
  ): Promise<Receipt>
  askInChat(target: Target, options: AskOptions<Message> & Options): CanUseTool
  check(target: Target): unknown
}

/** A turn that is running. */
interface Running {
  events: PassThrough
  endsWith(event: Event): boolean
  failure?: unknown
}

/** One session of Claude Code in a chat, with a status, Stop and requests for each turn, a background task's too. */
export class ChatConversation<Target, Message, Options, ClaudeOptions> implements Conversation<Target> {
  private readonly mask: Mask
  private claude: Claude<ClaudeOptions> | undefined
  private sessionId: string | undefined
  /** What was allowed with Always. Claude Code keeps it only for as long as its process lives. */
  private readonly allowed = new Set<string>()
  /** Where the last prompt came from. Requests and later results go there. */
  private target: Target | undefined
  private running: Running | undefined
  /** Resolves once every turn so far has been delivered. */
  private delivered: Promise<void> = Promise.resolve()
  /** The prompts that wait, in order. */
  private waiting: {target: Target; prompt: string; done(): void}[] = []
  private idleTimer: NodeJS.Timeout | undefined
  private readonly onAbort = (): void => this.close()

  constructor(
    private readonly chat: Calls<Target, Message, Options>,
    private readonly options: ConversationOptions<Message, ClaudeOptions> & Options
  ) {
    for (const name of ['query', 'render'] as const)
      if (typeof options?.[name] !== 'function')
        throw new TypeError(`A conversation needs the option \`${name}\`, a function`)
    readUsers(options.users)
    this.mask = createMask(options.secrets)
    if (!((options.idleMs ?? 0) >= 0)) throw new TypeError('`idleMs` must be a number of milliseconds')
    this.sessionId = Object(options.claude).resume
  }

  say(target: Target, prompt: string): Promise<void> {
    if (typeof prompt !== 'string' || !prompt.trim())
      throw new TypeError('A prompt must be a string with some text in it')
    this.chat.check(target)
    return new Promise((done) => {
      this.waiting.push({target, prompt, done})
      this.next()
    })
  }

  close(): void {
    for (const {done} of this.waiting.splice(0)) done()
    this.release()
    this.endTurn()
  }

  /** Start the next turn, or else begin to idle. */
  private next(): void {
    clearTimeout(this.idleTimer)
    if (this.options.signal?.aborted) this.close()
    if (this.running) return
    const next = this.waiting.shift()
    if (!next) {
      if (this.claude && !this.claude.hasTasks)
        this.idleTimer = setTimeout(() => this.release(), Math.min(this.options.idleMs ?? 600_000, maxTimerMs))
      return
    }
    const {target, prompt, done} = next
    this.target = target
    const turn = this.beginTurn(target, prompt)
    void this.delivered.then(done)
    try {
      this.claude ??= this.start()
      turn.endsWith = this.claude.say(prompt)
    } catch (error) {
      this.fail(error)
    }
  }

  private start(): Claude<ClaudeOptions> {
    const {query, claude: given, signal} = this.options
    const {allowedTools = []}: {allowedTools?: string[]} = Object(given)
    const canUseTool: CanUseTool = (...call) => this.ask(...call)
    const own = {canUseTool, resume: this.sessionId, allowedTools: [...allowedTools, ...this.allowed]}
    const claude = new Claude(query, {...given, ...own})
    signal?.addEventListener('abort', this.onAbort)
    void this.follow(claude)
    return claude
  }

  private release(): void {
    clearTimeout(this.idleTimer)
    this.options.signal?.removeEventListener('abort', this.onAbort)
    this.claude?.close()
    this.claude = undefined
  }

  private async follow(claude: Claude<ClaudeOptions>): Promise<void> {
    try {
      for await (const event of claude.events()) {
        if (this.claude !== claude) return
        this.take(event)
      }
    } catch (error) {
      if (this.claude === claude) this.fail(error)
    }
  }

  private take(event: Event): void {
    if (event.subtype === 'init') {
      this.sessionId = event.session_id
      // No one asked for this turn: a background task has ended.
      if (!this.running) this.beginTurn(this.target as Target, '')
    }
    this.running?.events.write(event)
    const isOver = this.running?.endsWith(event)
    // A result with no start says that the session could not be resumed, and that the process is ending.
    if (isOver && !this.claude?.hasStarted) this.fail(undefined)
    else if (isOver || !this.running) this.endTurn()
  }

  private fail(error: unknown): void {
    if (!this.claude?.hasStarted) this.sessionId = undefined
    // The reader is waiting for the result of a task that has now died.
    if (!this.running && this.claude?.hasTasks) this.beginTurn(this.target as Target, '')
    this.release()
    if (this.running) this.running.failure = error
    else this.log(error)
    this.endTurn()
  }

  private beginTurn(target: Target, prompt: string): Running {
    const turn: Running = {events: new PassThrough({objectMode: true}), endsWith: ({type}) => type === 'result'}
    async function* output(): AsyncGenerator<Event> {
      yield* turn.events
      if (turn.failure) throw turn.failure
    }
    const stop = {users: this.options.users, onStop: () => this.running === turn && this.claude?.interrupt()}
    clearTimeout(this.idleTimer)
    this.running = turn
    this.delivered = this.delivered
      .then(() => this.chat.withFeedback(target, output(), {...this.options, prompt, stop}))
      .then(
        ({warnings}) => void warnings.map((warning) => this.log(warning)),
        (error) => this.log(error)
      )
    return turn
  }

  private endTurn(): void {
    this.running?.events.end()
    this.running = undefined
    if (!this.options.signal?.aborted) this.next()
  }

  private async ask(...call: Parameters<CanUseTool>): ReturnType<CanUseTool> {
    const decision = await this.chat.askInChat(this.target as Target, this.options)(...call)
    const updates = decision.behavior === 'allow' ? (decision.updatedPermissions ?? []) : []
    for (const rule of updates.flatMap(({rules}) => rules)) if (canPassOn(rule)) this.allowed.add(written(rule))
    return decision
  }

  private log(problem: unknown): void {
    const {log = console.error} = this.options
    try {
      log(this.mask.machinery(String(Object(problem).message ?? problem)))
    } catch {
      // A log that fails must not stop the turns that follow.
    }
  }
}

/** On a command line, a bracket in a rule could end it early, and the rest would be read as another rule. */
const canPassOn = ({ruleContent = ''}: Rule): boolean => !/[()\\]/.test(ruleContent)

const written = ({toolName, ruleContent}: Rule): string => (ruleContent ? `${toolName}(${ruleContent})` : toolName)
