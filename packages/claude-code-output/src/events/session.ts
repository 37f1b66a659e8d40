import {asArray, asObject, asString, type JsonObject} from '../json.js'
import type {Options} from '../options.js'
import {planToShow} from '../text/plan.js'
import type {PendingRequest, Reading, ToolCall} from '../turn.js'
import {Checklist} from './checklist.js'
import {draftAnswer, readRuns} from './read-runs.js'
import {type Folders, subjectOf} from './request.js'
import {listPassages, Run} from './run.js'
import {endTool} from './tool-result.js'

/** Who hears of things as they happen. What is costly comes as a function, to call if it is wanted. */
export interface Listener {
  tool(type: 'tool-start' | 'tool-end', tool: ToolCall): unknown
  text(read: () => string): unknown
  request(type: 'request-start' | 'request-end', request: PendingRequest): unknown
  checklist(checklist: Checklist): unknown
  turn(read: () => Reading, late: boolean): unknown
}

/** All that has happened in one Claude Code session, whichever source told of it. */
export class Session {
  run = new Run()
  readonly checklist = new Checklist()
  readonly folders: Folders = {}
  #runs = [this.run]
  /** A background subagent's call can end in a later run than it began. */
  readonly #calls = new Map<string, {tool: ToolCall; run: Run}>()
  readonly #notes: Options['notes']
  readonly #listener: Listener | undefined

  constructor(notes: Options['notes'], listener?: Listener) {
    this.#notes = notes
    this.#listener = listener
  }

  startRun(late: Run['late'] = false): undefined {
    this.run = new Run()
    this.run.late = late
    this.#runs.push(this.run)
  }

  endRun(result: JsonObject, run = this.run): undefined {
    run.result = result
    for (const key of run.requests.keys()) this.closeRequest(key, run)
    this.#listener?.turn(() => this.#read([run], [], 'stream-json', false), run.late === true)
  }

  say(text: string, uuid?: unknown): undefined {
    const isNew = text !== this.run.draft
    this.run.error = undefined
    this.run.say(text, {uuid})
    if (isNew) this.#tellText()
  }

  /** Take back what the events with these uuids said and did. */
  withdraw(uuids: unknown): undefined {
    const named = asArray(uuids).filter((uuid) => typeof uuid === 'string')
    for (const uuid of named) this.run.withdrawn.add(uuid)
    if (named.length > 0) this.#tellText()
  }

  write(delta: string): undefined {
    this.run.draft += delta
    this.#tellText()
  }

  goOn(tool?: string): undefined {
    if (this.run.goOn(tool)) this.#tellText()
  }

  startTool({id, name, input}: JsonObject, parentId?: string, uuid?: unknown): undefined {
    if (this.#find(id)) return
    const tool = this.#addTool(id, name, input)
    this.run.sources.set(tool, [uuid])
    if (parentId) {
      tool.parentId = parentId
      // What a subagent runs or edits is this turn's work too.
      this.run.last?.before?.push(tool.name)
    } else {
      this.goOn(tool.name)
      this.showPlan(tool, uuid)
    }
    this.#listener?.tool('tool-start', {...tool})
  }

  /** A plan is only in the input of its call. */
  showPlan(tool: ToolCall, uuid?: unknown): undefined {
    const plan = tool.name === 'ExitPlanMode' && planToShow(asString(tool.input?.plan) ?? '')
    if (!plan || (this.run.last?.planOf && this.run.last.text === plan && !this.run.last.planOf.result)) return
    this.run.say(plan, {planOf: tool, uuid})
    this.goOn(tool.name)
  }

  endTool(block: JsonObject, data: JsonObject = {}, uuid?: unknown): undefined {
    const call = this.#calls.get(asString(block.tool_use_id) ?? '')
    if (!call) return
    const {tool, run} = call
    endTool(tool, block, data)
    run.sources.get(tool)?.push(uuid)
    this.closeRequest(tool.id ?? '', run)
    this.#listener?.tool('tool-end', {...tool})
    if (this.checklist.update(tool, data)) this.#listener?.checklist(this.checklist)
  }

  /** The call with this id, which is added if no event has shown it. */
  callOf(id: unknown, name?: unknown, input?: unknown): ToolCall {
    return this.#find(id) ?? this.#addTool(id, name, input)
  }

  deny(tool: ToolCall): undefined {
    tool.denied = true
    const tried = subjectOf(tool, this.folders)
    if (tried) tool.tried = tried
  }

  openRequest(request: PendingRequest): undefined {
    this.run.showsRequests = true
    this.run.requests.set(request.toolUseId ?? request.id ?? '', request)
    this.#listener?.request('request-start', request)
  }

  closeRequest(key: string, run = this.run): undefined {
    const request = run.requests.get(key)
    run.requests.delete(key)
    if (request) this.#listener?.request('request-end', request)
  }

  /** The last turn. `truncated` says that the input stopped inside the last event. */
  finish(format: Reading['format'], truncated: boolean): Reading {
    const start = turnStart(this.#runs)
    return this.#read(this.#runs.slice(start), this.#runs.slice(0, start), format, truncated)
  }

  /** Let go of the turns before the last. */
  forget(): undefined {
    const start = turnStart(this.#runs)
    const earlier = new Set(this.#runs.slice(0, start))
    this.#runs = this.#runs.slice(start)
    for (const [id, {run}] of this.#calls) if (earlier.has(run)) this.#calls.delete(id)
  }

  #read(runs: Run[], earlier: Run[], format: Reading['format'], truncated: boolean): Reading {
    const removed = earlier.flatMap((run) => [
      ...run.removed,
      ...listPassages(run).flatMap(({text}) => (text ? [{rule: 'strip_earlier_turns', text}] : []))
    ])
    const {items: checklist} = this.checklist
    const {sessionId} = this.folders
    return {
      format,
      ...readRuns(runs, removed, {notes: this.#notes, folders: this.folders, truncated}),
      ...(checklist.length > 0 && {checklist}),
      ...(sessionId && {sessionId})
    }
  }

  /** A call of this run. Logs that were joined may use an id again. */
  #find(id: unknown): ToolCall | undefined {
    const call = this.#calls.get(asString(id) ?? '')
    return call && (call.run === this.run || this.run.late) ? call.tool : undefined
  }

  #addTool(id: unknown, name: unknown, input: unknown): ToolCall {
    const tool: ToolCall = {name: asString(name) ?? 'unknown', input: asObject(input)}
    if (typeof id === 'string') {
      tool.id = id
      this.#calls.set(id, {tool, run: this.run})
    }
    this.run.tools.push(tool)
    return tool
  }

  /** The text is worked out when it is read, since cleaning the whole answer for each delta would be quadratic. */
  #tellText(): undefined {
    const {last, draft, tools, withdrawn} = this.run
    const now = {last, draft, tools, withdrawn}
    const runs = this.#runs
    const end = runs.length - 1
    this.#listener?.text(() => draftAnswer([...runs.slice(turnStart(runs, end), end), now], this.#notes))
  }
}

function turnStart(runs: Run[], end = runs.length - 1): number {
  let start = end
  while (start > 0 && runs[start]?.late) start--
  return start
}
