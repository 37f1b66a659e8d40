import {
  type ChecklistItem,
  createLiveReader,
  type LiveEvent,
  type LiveReader,
  type PendingRequest,
  type SessionEvent,
  type ToolCall
} from 'claude-code-output'
import {draftOf} from 'claude-code-output/internal'
import {createMask, type Mask} from 'mask-secrets'
import type {DeliverOptions} from '../options.js'

const openingBrace = 123

/** What Claude Code has printed so far, and what that says about the turn. All but `raw` is masked. */
export class Transcript {
  private reader: LiveReader<LiveEvent | SessionEvent>
  private chunks: Uint8Array[] | undefined = []
  private readonly calls = new Map<unknown, ToolCall>()
  private firstByte?: number
  private readonly requests = new Set<PendingRequest>()
  private list: {checklist: ChecklistItem[]} = {checklist: []}
  private hasEvents = false
  private isMidText = true
  private half = ''
  private latest = {text: ''}
  /** The answer as it stood when the output passed the reader's size limit. */
  private earlier = ''

  private readonly mask: Mask

  constructor(private readonly options: Pick<DeliverOptions, 'locale' | 'secrets'>) {
    this.mask = createMask(options.secrets)
    this.reader = createLiveReader({...options, session: true})
  }

  push(chunk: string | Uint8Array): void {
    // A delta may end between the two halves of an emoji.
    const text = typeof chunk === 'string' ? this.half + chunk : ''
    this.half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : ''
    const bytes = typeof chunk === 'string' ? Buffer.from(this.half ? text.slice(0, -1) : text) : chunk
    this.firstByte ??= bytes[0]
    this.chunks?.push(bytes)
    for (const event of this.follow(bytes)) {
      this.hasEvents = true
      if (event.type === 'text' || event.type === 'tool-start') this.isMidText = event.type === 'text'
      if (event.type === 'text') this.latest = event
      else if (event.type === 'checklist') this.list = event
      else if (event.type === 'request-start') this.requests.add(event.request)
      else if (event.type === 'request-end') this.requests.delete(event.request)
      else if (event.type === 'turn-end') this.calls.clear()
      else this.calls.set(event.tool.id ?? event.tool, this.masked(event.tool))
    }
  }

  get checklist(): ChecklistItem[] {
    return this.list.checklist.map((item) => ({...item, text: this.mask.machinery(item.text)}))
  }

  get request(): PendingRequest | undefined {
    const request = this.requests.values().next().value
    return request && {kind: request.kind, tool: request.tool, input: this.maskInput(request.input)}
  }

  get tools(): ToolCall[] {
    return [...this.calls.values()]
  }

  /** The answer so far, as markdown. Empty if the output is a screen or one JSON value. */
  get answer(): string {
    if (!this.hasEvents && this.chunks)
      return this.mask.prose(draftOf(new TextDecoder().decode(Buffer.concat(this.chunks), {stream: true})), true)
    return [this.earlier, this.latest.text].filter(Boolean).join('\n\n')
  }

  /** The answer so far. Once a tool call has followed its last word, a blank line says that the word is whole. */
  get draft(): string {
    return this.isMidText ? this.answer : `${this.answer}\n\n`
  }

  /** Once the output has ended: what stream-json itself says of a turn that failed or stopped short. */
  get notice(): string | undefined {
    return this.firstByte === openingBrace ? this.reader.end().notice : undefined
  }

  /** All of the output; or, if that was too large to keep, its answer. */
  get raw(): string {
    if (this.chunks) return Buffer.concat(this.chunks).toString()
    const {answer, notes = [], notice} = this.reader.end()
    return [this.earlier, answer, notice && `⚠️ ${notice}`, ...notes].filter(Boolean).join('\n\n')
  }

  /** What the status needs of a call. */
  private masked({id, name, input = {}, result, isError}: ToolCall): ToolCall {
    return {id, name: this.mask.machinery(name), input: this.maskInput(input), result: result && [], isError}
  }

  private maskInput(input: Record<string, unknown>): Record<string, unknown> {
    try {
      return this.mask.input(input)
    } catch {
      // It is nested too deeply, and a step needs only the tool's name.
      return {}
    }
  }

  private follow(bytes: Uint8Array): (LiveEvent | SessionEvent)[] {
    try {
      return this.reader.push(bytes)
    } catch {
      // Tool results can fill the limit long before the answer comes, so a new reader takes over.
      this.earlier = this.answer
      this.latest = {text: ''}
      this.chunks = undefined
      this.reader = createLiveReader({...this.options, session: true})
      return this.reader.push(bytes)
    }
  }
}
