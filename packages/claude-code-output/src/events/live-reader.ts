import {byteLength, checkOptions, checkSize, type Options} from '../options.js'
import {toTurn} from '../outcome.js'
import type {Turn} from '../turn.js'
import {parseEventLine} from './event.js'
import {parseCutEvent} from './read-events.js'
import {type LiveEvent, TurnBuilder} from './turn-builder.js'

export interface LiveReader {
  /** Take the next piece of the stream, cut anywhere, and return what happened in it. */
  push(chunk: string | Uint8Array): LiveEvent[]
  /** Return the turn, once the stream has ended. */
  end(): Turn
}

/** Follow `--output-format stream-json` while Claude Code is still writing it. */
export function createLiveReader({locale, notes}: Pick<Options, 'locale' | 'notes'> = {}): LiveReader {
  checkOptions({locale, notes})
  const decoder = new TextDecoder()
  let events: LiveEvent[] = []
  let pending = ''
  let size = 0
  const builder = new TurnBuilder(notes, (event) => {
    if (event.type === 'text' && events.at(-1)?.type === 'text') events.pop()
    events.push(event)
  })

  return {
    push(chunk) {
      size += typeof chunk === 'string' ? byteLength(chunk) : chunk.length
      checkSize(size)
      const lines = (typeof chunk === 'string' ? chunk : decoder.decode(chunk, {stream: true})).split('\n')
      lines[0] = pending + lines[0]
      pending = lines.pop() ?? ''
      events = []
      for (const line of lines) {
        const event = parseEventLine(line)
        if (event) builder.add(event)
      }
      return events
    },
    end() {
      const event = parseEventLine(pending) ?? parseCutEvent(pending)
      pending = ''
      events = []
      if (event) builder.add(event)
      return toTurn(builder.finish('stream-json', false), locale)
    }
  }
}
