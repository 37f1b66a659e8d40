import {createMask} from 'mask-secrets'
import {writeJson} from '../json.js'
import {byteLength, checkOptions, checkSize, MAX_BYTES, type Options} from '../options.js'
import {toTurn} from '../to-turn.js'
import type {ChecklistItem, PendingRequest, ToolCall, Turn} from '../turn.js'
import {isEvent, parseEventLine} from './event.js'
import {isDamaged, parseCutEvent} from './read-events.js'
import {TurnBuilder} from './turn-builder.js'

export type LiveEvent =
  | {type: 'tool-start'; tool: ToolCall}
  | {type: 'tool-end'; tool: ToolCall}
  /** The whole answer so far. It gets shorter when its words prove to be narration or notes. */
  | {type: 'text'; readonly text: string}

/** What a host of a two-way session also needs. */
export type SessionEvent =
  | {type: 'request-start'; request: PendingRequest}
  /** The request was answered or withdrawn. */
  | {type: 'request-end'; request: PendingRequest}
  /** The list has changed. It is given as it stands when you read it. */
  | {type: 'checklist'; readonly checklist: ChecklistItem[]}
  /** A result has come. `turn` holds only what led to it; `late` says that a task started it, not a prompt. */
  | {type: 'turn-end'; turn: Turn; late: boolean}

export interface LiveReader<Event = LiveEvent> {
  /** Take the next piece of the stream, cut anywhere, or the next event, and return what happened in it. */
  push(chunk: string | Uint8Array | {type: string}): Event[]
  /** Return the turn, once the stream has ended. */
  end(): Turn
}

type LiveOptions = Pick<Options, 'locale' | 'notes' | 'secrets'>

/** Follow `--output-format stream-json` while Claude Code is still writing it. */
export function createLiveReader(options?: LiveOptions & {session?: false}): LiveReader
export function createLiveReader(options: LiveOptions & {session: boolean}): LiveReader<LiveEvent | SessionEvent>
export function createLiveReader({
  locale,
  notes,
  secrets,
  session
}: LiveOptions & {session?: boolean} = {}): LiveReader<LiveEvent | SessionEvent> {
  checkOptions({locale, notes})
  const mask = createMask(secrets)
  const decoder = new TextDecoder()
  let events: (LiveEvent | SessionEvent)[] = []
  let pending = ''
  // Bytes since the last answer to a prompt, and bytes of the earlier turns that are still held.
  let size = 0
  let held = 0
  let answers = 0
  const builder = new TurnBuilder(notes, {
    tool: (type, tool) => events.push({type, tool}),
    text(read) {
      let text: string | undefined
      if (events.at(-1)?.type === 'text') events.pop()
      events.push({
        type: 'text',
        get text() {
          text ??= mask.prose(read(), true)
          return text
        }
      })
    },
    request: (type, request) => session && events.push({type, request}),
    checklist: (list) =>
      session &&
      events.push({
        type: 'checklist',
        get checklist() {
          return list.items
        }
      }),
    turn(read, late) {
      if (!late) answers++
      if (session) events.push({type: 'turn-end', turn: toTurn(read(), {locale, secrets}), late})
    }
  })

  /** A session may last for weeks, so the limit is on each turn, and old turns are let go. */
  function startTurn(start: string): undefined {
    held += size
    size = byteLength(start)
    if (held <= MAX_BYTES) return
    builder.forget()
    held = 0
  }

  return {
    push(piece) {
      const isText = typeof piece === 'string' || piece instanceof Uint8Array
      const chunk = isText ? piece : isEvent(piece) ? `${writeJson(piece)}\n` : ''
      size += typeof chunk === 'string' ? byteLength(chunk) : chunk.length
      checkSize(size)
      const lines = (typeof chunk === 'string' ? chunk : decoder.decode(chunk, {stream: true})).split('\n')
      lines[0] = pending + lines[0]
      pending = lines.pop() ?? ''
      events = []
      let nextTurn = 0
      for (const [index, line] of lines.entries()) {
        const before = answers
        const event = parseEventLine(line)
        if (event) builder.add(event)
        else if (isDamaged(line)) builder.skip()
        if (answers > before) nextTurn = index + 1
      }
      if (nextTurn > 0) startTurn([...lines.slice(nextTurn), pending].join('\n'))
      return events
    },
    end() {
      const event = parseEventLine(pending) ?? parseCutEvent(pending)
      events = []
      if (event) builder.add(event)
      pending = ''
      return toTurn(builder.finish('stream-json', false), {locale, secrets})
    }
  }
}
