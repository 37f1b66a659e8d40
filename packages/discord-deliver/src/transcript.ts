import {createLiveReader, type LiveEvent, type LiveReader, type ToolCall} from 'claude-code-output'
import type {Locale} from 'mdast-chat/internal'

const lineFeed = 10
const openingBrace = 123

/** Whether `text` is one line of stream-json without its line break, as readline and execa give it. */
function isEvent(text: string): boolean {
  if (!text.startsWith('{') || !text.endsWith('}')) return false
  try {
    return typeof JSON.parse(text).type === 'string'
  } catch {
    return false
  }
}

/** What Claude Code has printed so far, and what that says about the turn. */
export class Transcript {
  private reader: LiveReader
  private chunks: Uint8Array[] | undefined = []
  private readonly calls = new Map<unknown, ToolCall>()
  private atLineStart = true
  private firstByte?: number
  private latest = {text: ''}
  /** The answer as it stood when the output passed the reader's size limit. */
  private earlier = ''

  constructor(private readonly locale?: Locale) {
    this.reader = createLiveReader({locale})
  }

  push(chunk: string | Uint8Array): void {
    const bytes =
      typeof chunk === 'string' ? Buffer.from(this.atLineStart && isEvent(chunk) ? `${chunk}\n` : chunk) : chunk
    this.firstByte ??= bytes[0]
    if (bytes.length > 0) this.atLineStart = bytes.at(-1) === lineFeed
    this.chunks?.push(bytes)
    for (const event of this.follow(bytes)) {
      if (event.type === 'text') this.latest = event
      else this.calls.set(event.tool.id ?? event.tool, event.tool)
    }
  }

  get tools(): ToolCall[] {
    return [...this.calls.values()]
  }

  /** The answer so far, as markdown. Empty unless the output is stream-json. */
  get answer(): string {
    return [this.earlier, this.latest.text].filter(Boolean).join('\n\n')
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

  private follow(bytes: Uint8Array): LiveEvent[] {
    try {
      return this.reader.push(bytes)
    } catch {
      // Tool results can fill the limit long before the answer comes, so a new reader takes over.
      this.earlier = this.answer
      this.latest = {text: ''}
      this.chunks = undefined
      this.reader = createLiveReader({locale: this.locale})
      return this.reader.push(bytes)
    }
  }
}
