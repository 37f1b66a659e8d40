import {createLiveReader, type LiveEvent, type ToolCall} from 'claude-code-output'

/** What Claude Code has printed so far, and what that says about the turn. */
export class Transcript {
  private reader = createLiveReader()
  private chunks: Uint8Array[] | undefined = []
  private readonly calls = new Map<unknown, ToolCall>()
  private latest = {text: ''}
  /** The answer as it stood when the output passed the reader's size limit. */
  private earlier = ''

  push(chunk: string | Uint8Array): void {
    const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk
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

  /** All of the output; or, if that was too large to keep, its answer. */
  get raw(): string {
    if (this.chunks) return Buffer.concat(this.chunks).toString()
    const {answer, notice} = this.reader.end()
    return [this.earlier, answer, notice && `⚠️ ${notice}`].filter(Boolean).join('\n\n')
  }

  private follow(bytes: Uint8Array): LiveEvent[] {
    try {
      return this.reader.push(bytes)
    } catch {
      // Tool results can fill the limit long before the answer comes, so a new reader takes over.
      this.earlier = this.answer
      this.latest = {text: ''}
      this.chunks = undefined
      this.reader = createLiveReader()
      return this.reader.push(bytes)
    }
  }
}
