import {failure, isFailure} from '../failure.js'
import {asArray, asNumber, asObject, asString, type JsonObject} from '../json.js'
import {type Arranging, arrange, type Passage} from '../notes/arrange.js'
import type {Options} from '../options.js'
import {CUT_OFF, ended, INTERRUPTED} from '../outcome.js'
import {cleanText} from '../text/clean.js'
import type {Outcome, Reading, Removal, ToolCall, Usage} from '../turn.js'

export type LiveEvent =
  | {type: 'tool-start'; tool: ToolCall}
  | {type: 'tool-end'; tool: ToolCall}
  /** The whole answer so far. It gets shorter when its words prove to be narration or notes. */
  | {type: 'text'; readonly text: string}

/** A message, linked to the one before it, so that a snapshot of the answer costs nothing. */
interface Message extends Passage {
  previous: Message | undefined
}

/** Folds Claude Code's events into a turn. */
export class TurnBuilder {
  #last: Message | undefined
  /** Deltas that no full message has repeated yet. */
  #draft = ''
  #tools = new Map<string, ToolCall>()
  #removed: Removal[] = []
  #result: JsonObject | undefined
  #error: {text: string; codes: string} | undefined
  #interrupted = false
  #background = false
  #sessionId: string | undefined
  readonly #emit: ((event: LiveEvent) => unknown) | undefined
  readonly #notes: Options['notes']

  constructor(notes?: Options['notes'], emit?: (event: LiveEvent) => unknown) {
    this.#notes = notes
    this.#emit = emit
  }

  add(event: JsonObject): undefined {
    const parentId = asString(event.parent_tool_use_id)
    if (!parentId) this.#sessionId = asString(event.session_id) ?? this.#sessionId
    if (event.type === 'assistant') this.#assistant(event, parentId)
    else if (event.type === 'user') this.#user(event, parentId)
    else if (parentId) return
    else if (event.type === 'stream_event') this.#delta(asObject(event.event))
    else if (event.type === 'result') this.#result = event
    else if (event.subtype === 'task_started') this.#background = true
    // A second `init` comes when a background task wakes Claude up.
    else if (event.subtype === 'init') {
      if (this.#background) this.#resume()
      this.#goOn()
    }
  }

  /** `truncated` says that the input stopped inside the last event. */
  finish(format: Reading['format'], truncated: boolean): Reading {
    const result = this.#result ?? {}
    const removed = [...this.#removed]
    const passages = listPassages(this.#last, this.#draft)
    const final = asString(result.result)?.trim() ?? ''
    const subtype = asString(result.subtype) ?? ''
    let error = this.#error
    if (result.is_error === true || subtype.startsWith('error') || isFailure(final)) {
      const text = final || asArray(result.errors).filter(isReadable).join(' ')
      error = {text, codes: `${subtype} ${errorCodes(result)} ${error?.codes ?? ''}`}
      if (final && passages.at(-1)?.text.trim() === final) passages.pop()
    } else if (final && !passages.some(({text}) => text.includes(final)) && !isJoined(passages, final)) {
      passages.push({text: final})
    } else if (!final && result.structured_output !== undefined) {
      passages.push({text: JSON.stringify(result.structured_output, undefined, 2)})
    }
    if (error?.text) removed.push({rule: 'strip_api_error', text: error.text})

    for (const denial of asArray(result.permission_denials).map(asObject)) {
      const tool =
        this.#tools.get(asString(denial.tool_use_id) ?? '') ??
        this.#addTool(denial.tool_use_id, denial.tool_name, denial.tool_input)
      tool.denied = true
    }

    const {lastRemoved, ...text} = toAnswer(passages, removed, {notes: this.#notes})
    const turn: Reading = {
      format,
      ...text,
      ...(this.#trouble(error, truncated) ?? ended(text.answer, lastRemoved)),
      tools: [...this.#tools.values()],
      removed
    }
    if (this.#result) turn.usage = readUsage(result)
    if (this.#sessionId) turn.sessionId = this.#sessionId
    return turn
  }

  #trouble(error: {text: string; codes: string} | undefined, truncated: boolean): Outcome | undefined {
    const result = this.#result
    if (this.#interrupted || asString(result?.terminal_reason)?.startsWith('aborted')) return INTERRUPTED
    if (error) return failure(error.text, error.codes)
    return !result || truncated || result.stop_reason === 'max_tokens' ? CUT_OFF : undefined
  }

  #assistant(event: JsonObject, parentId: string | undefined): undefined {
    const message = asObject(event.message)
    if (!parentId) this.#resume()
    for (const block of contentBlocks(message.content)) {
      const text = asString(block.text)
      if (block.type === 'tool_use') this.#startTool(block, parentId)
      else if (parentId) continue
      else if (block.type === 'thinking')
        this.#removed.push({rule: 'strip_reasoning', text: asString(block.thinking) ?? ''})
      else if (block.type !== 'text' || text === undefined) continue
      else if (event.is_api_error_message || event.error || (message.model === '<synthetic>' && isFailure(text))) {
        this.#error = {text, codes: errorCodes(event)}
      } else {
        const isNew = text !== this.#draft
        this.#error = undefined
        this.#draft = ''
        if (text.trim() && text !== '(no content)') this.#last = {text, previous: this.#last}
        if (isNew) this.#emitText()
      }
    }
  }

  #user(event: JsonObject, parentId: string | undefined): undefined {
    for (const block of contentBlocks(asObject(event.message).content)) {
      if (!parentId && asString(block.text)?.startsWith('[Request interrupted by user')) this.#interrupted = true
      // A hook has sent Claude back to work.
      else if (!parentId && asString(block.text)?.startsWith('Stop hook feedback')) this.#goOn()
      const tool = this.#tools.get(asString(block.tool_use_id) ?? '')
      if (!tool) continue
      tool.result = contentBlocks(block.content).flatMap(({text}) => asString(text) ?? [])
      if (block.is_error === true) tool.isError = true
      this.#emit?.({type: 'tool-end', tool: {...tool}})
    }
  }

  #delta({type, delta}: JsonObject): undefined {
    // A message that starts while a draft is open is a retry, or follows a version that repeats nothing.
    if (type === 'message_start') this.#draft = ''
    const text = type === 'content_block_delta' && asString(asObject(delta).text)
    if (!text) return
    this.#resume()
    this.#draft += text
    this.#emitText()
  }

  #startTool({id, name, input}: JsonObject, parentId: string | undefined): undefined {
    if (typeof id === 'string' && this.#tools.has(id)) return
    const tool = this.#addTool(id, name, input)
    if (parentId) tool.parentId = parentId
    // What a subagent runs or edits is this turn's work too.
    if (parentId) this.#last?.before?.push(tool.name)
    else this.#goOn(tool.name)
    this.#emit?.({type: 'tool-start', tool: {...tool}})
  }

  #addTool(id: unknown, name: unknown, input: unknown): ToolCall {
    const tool: ToolCall = {name: asString(name) ?? 'unknown', input: asObject(input)}
    if (typeof id === 'string') tool.id = id
    this.#tools.set(tool.id ?? `#${this.#tools.size}`, tool)
    return tool
  }

  /** Claude went on working after its last text. */
  #goOn(tool?: string): undefined {
    if (this.#draft) this.#last = {text: this.#draft, previous: this.#last}
    this.#draft = ''
    if (!this.#last) return
    const isFirst = !this.#last.before
    if (isFirst) this.#last = {...this.#last, before: []}
    if (tool) this.#last.before?.push(tool)
    if (isFirst) this.#emitText()
  }

  /** Output after a result starts the next turn, unless a background task is finishing this one. */
  #resume(): undefined {
    if (!this.#result) return
    if (!this.#background) {
      for (const {text} of listPassages(this.#last, '')) this.#removed.push({rule: 'strip_earlier_turns', text})
      this.#last = undefined
      this.#tools.clear()
    }
    this.#result = undefined
    this.#error = undefined
    this.#interrupted = false
  }

  /** The text is worked out when it is read, since cleaning the whole answer for each delta would be quadratic. */
  #emitText(): undefined {
    const last = this.#last
    const draft = this.#draft
    const notes = this.#notes
    let text: string | undefined
    this.#emit?.({
      type: 'text',
      get text() {
        text ??= toAnswer(listPassages(last, draft), [], {notes, arriving: draft !== ''}).answer
        return text
      }
    })
  }
}

function listPassages(last: Message | undefined, draft: string): Passage[] {
  const passages: Passage[] = draft ? [{text: draft}] : []
  for (let message = last; message; message = message.previous) passages.push(message)
  return passages.reverse()
}

function toAnswer(passages: Passage[], removed: Removal[], arranging: Arranging) {
  const cleaned: Passage[] = []
  let start = removed.length
  passages.forEach(({text: written, before}, index) => {
    const text = cleanText(written, removed, arranging.arriving && index === passages.length - 1)
    // Even where its text was all machinery, the calls part the text before from the text after.
    if (text || before) cleaned.push({text, before})
    if (before) start = removed.length
  })
  const lastRemoved = removed.slice(start)
  return {...arrange(cleaned, removed, arranging), lastRemoved}
}

/** Whether `text` is only the last messages put together. */
function isJoined(passages: Passage[], text: string): boolean {
  const squeeze = (value: string): string => value.replace(/\s+/g, '')
  return squeeze(passages.map((passage) => passage.text).join('')).endsWith(squeeze(text))
}

function contentBlocks(content: unknown): JsonObject[] {
  return typeof content === 'string' ? [{type: 'text', text: content}] : asArray(content).map(asObject)
}

const isReadable = (error: unknown): boolean => typeof error === 'string' && !error.startsWith('[ede_diagnostic]')

function errorCodes({error, api_error_type, api_error_status}: JsonObject): string {
  return [asString(error), asString(api_error_type), asNumber(api_error_status)].join(' ')
}

function readUsage(result: JsonObject): Usage {
  const tokens = asObject(result.usage)
  const usage = {
    inputTokens: tokens.input_tokens,
    outputTokens: tokens.output_tokens,
    cacheReadTokens: tokens.cache_read_input_tokens,
    cacheWriteTokens: tokens.cache_creation_input_tokens,
    costUsd: result.total_cost_usd,
    durationMs: result.duration_ms
  }
  return Object.fromEntries(Object.entries(usage).filter(([, value]) => typeof value === 'number'))
}
