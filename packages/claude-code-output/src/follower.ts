import {createMask} from 'mask-secrets'
import {type Entry, KeptText} from './events/kept-text.js'
import {type Line, Lines} from './events/lines.js'
import type {Asked, Round} from './events/round.js'
import type {Manner} from './events/session.js'
import {StreamSigns} from './events/stream-signs.js'
import {TurnBuilder} from './events/turn-builder.js'
import {isTurn, maskTurn, readFrom} from './given-turn.js'
import {type Input, isAsyncIterable, isLoneEvent, itemsOf, Writer} from './input.js'
import {checkSize, MAX_BYTES, type Options} from './options.js'
import {readTurn} from './read-turn.js'
import {draftOf} from './text/draft.js'
import {toTurn} from './to-turn.js'
import type {ChecklistItem, PendingRequest, Reading, ToolCall, Turn} from './turn.js'

/** A turn that is ready to be posted. */
export interface Finished {
  /** What Claude Code printed for it, less the work of tools that was let go. */
  text: string
  /** Nothing, if the text could not be read. */
  turn: Turn | undefined
  /** A background task started it, and no prompt. */
  isLate: boolean
}

const LET_GO = 'The turn was so long that its oldest tool calls were let go'

/** Follows Claude Code's output as it arrives. It tells how the work stands, and gives each turn once that has ended. */
export class Follower {
  readonly #options: Options
  readonly #asked: Asked
  readonly #writer = new Writer()
  readonly #lines = new Lines()
  readonly #signs = new StreamSigns()
  readonly #kept = new KeptText()
  /** The rounds that have their result and have not been handed on, each with the end of its text. */
  readonly #ended = new Map<Round, Entry>()
  #hasTaken = false
  #isSkippingLine = false
  #latest: {read(): string; text?: string} | undefined
  readonly #builder = new TurnBuilder({
    result: (round) => round.isTaken || this.#ended.set(round, this.#kept.mark()),
    text: (read) => {
      this.#latest = {read}
    }
  })

  /** `asked` are the questions and plans that the chat has shown, which a turn then does not repeat. */
  constructor(options: Options, asked: Asked) {
    this.#options = options
    this.#asked = asked
  }

  /** Every turn has been handed on, and Claude has not gone back to work. */
  get isIdle(): boolean {
    return this.#builder.session.round.isTaken
  }

  /** The calls of the turn that is running. Neither they, nor the checklist and the request, are masked. */
  get tools(): ToolCall[] {
    return [...this.#builder.session.round.tools]
  }

  get checklist(): ChecklistItem[] {
    return this.#builder.session.checklist.items
  }

  get request(): PendingRequest | undefined {
    return this.#builder.session.round.requests.values().next().value
  }

  /** The answer so far, masked. Once a tool call has followed its last word, a blank line says that the word is whole. */
  get draft(): string {
    const {prose} = createMask(this.#options.secrets)
    if (!this.#signs.isStream) return prose(draftOf(this.#kept.text + this.#lines.pending), true)
    if (!this.#latest) return ''
    const {draft, last} = this.#builder.session.round
    this.#latest.text ??= prose(this.#latest.read(), true)
    return draft || !last?.before ? this.#latest.text : `${this.#latest.text}\n\n`
  }

  /**
   * Read `input`, and after each item give the turns that it ended. Only a stream is cut at its results: of input
   * that is all there, the last turn counts. Throws a `TooLargeError` past the limit.
   */
  async *follow(input: Input | Turn): AsyncGenerator<Finished[]> {
    if (isTurn(input)) {
      const read = (options: Options) => maskTurn(input, options)
      const {answer: text} = read(this.#options)
      this.#hasTaken = true
      yield [{text, turn: await readFrom({text, options: this.#options, read}), isLate: false}]
      return
    }
    const isArriving = isAsyncIterable(input)
    for await (const item of isArriving ? input : itemsOf(input)) {
      this.#push(item, isLoneEvent(input))
      const {session} = this.#builder
      const finished: Finished[] = []
      for (const [round, mark] of isArriving && this.#signs.isStream ? this.#ended : []) {
        this.#ended.delete(round)
        session.take(round)
        finished.push(await this.#finish(round, (manner) => session.read([round], manner), mark))
      }
      yield finished
    }
    this.#writer.end()
  }

  /** Once the output has ended or failed: what has not been handed on. */
  async end(): Promise<Finished | undefined> {
    this.#addLine(this.#lines.end())
    if (this.#signs.isStream) {
      const {session} = this.#builder
      const round = this.isIdle ? undefined : session.round
      return round && this.#finish(round, (manner) => session.finish(manner))
    }
    const {text} = this.#kept
    if (this.#hasTaken && !text.trim()) return undefined
    const origin = {text, options: this.#options, read: (options: Options) => readTurn(text, options)}
    return {text, turn: await readFrom(origin).catch(() => undefined), isLate: false}
  }

  #push(item: unknown, isAlone: boolean): undefined {
    const {text, event} = this.#writer.write(item)
    if (event) {
      this.#signs.addGiven(event)
      this.#kept.add(text, event)
      this.#builder.add(event, isAlone)
    } else this.#pushText(text)
    const {session} = this.#builder
    checkSize(session.round.draft.length)
    if (this.#signs.isStream) for (const id of this.#kept.trim()) session.release(id)
    else this.#kept.checkWhole()
  }

  #pushText(given: string): undefined {
    const start = this.#isSkippingLine ? given.indexOf('\n') + 1 : 0
    if (this.#isSkippingLine && start === 0) return
    this.#isSkippingLine = false
    const text = given.slice(start)
    const lines = this.#lines
    if (this.#signs.isText) {
      this.#kept.add(lines.pending + text)
      lines.pending = ''
      return
    }
    for (const line of lines.push(text)) this.#addLine(line)
    if (lines.pending.length <= MAX_BYTES) return
    // A tool's result that is over the limit by itself is passed over.
    this.#isSkippingLine = this.#signs.isStream && /^\{ ?"type": ?"user"/.test(lines.pending)
    if (!this.#isSkippingLine) checkSize(lines.pending.length)
    this.#kept.hasLetGo = true
    lines.pending = ''
  }

  #addLine(line: Line): undefined {
    this.#signs.addLine(line)
    this.#kept.add(line.written, line.event)
    if (line.event) this.#builder.add(line.event)
    else if (line.isDamaged) this.#builder.skip()
  }

  async #finish(round: Round, read: (manner: Manner) => Reading, mark?: Entry): Promise<Finished> {
    const warnings = [...this.#builder.warnings, ...(this.#kept.hasLetGo ? [LET_GO] : [])]
    const text = this.#kept.take(mark)
    this.#hasTaken = true
    if (this.isIdle) this.#latest = undefined
    const turn = await readFrom({
      text,
      options: this.#options,
      read: (options) => {
        const reading = read({format: 'stream-json', notes: options.notes, asked: this.#asked})
        return toTurn({...reading, ...(warnings.length > 0 && {warnings})}, options)
      }
    })
    return {text, turn, isLate: round.late === true}
  }
}
