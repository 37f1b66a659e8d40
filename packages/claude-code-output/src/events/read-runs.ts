import {failure, isFailure} from '../failure.js'
import {asArray, asNumber, asObject, asString, type JsonObject, writeShallow} from '../json.js'
import {type Arranging, arrange, type Passage} from '../notes/arrange.js'
import type {Options} from '../options.js'
import {CUT_OFF, ended, INTERRUPTED, NO_ANSWER} from '../outcome.js'
import {cleanText} from '../text/clean.js'
import {stripMachinery} from '../text/machinery.js'
import type {Outcome, PendingRequest, Reading, Removal, Usage} from '../turn.js'
import {type Folders, toRequest, waitingFor} from './request.js'
import {listPassages, type Run, type Snapshot, squeeze, standingCalls, withdrawnTexts} from './run.js'

export interface Context extends Pick<Options, 'notes'> {
  folders: Folders
  /** The input stopped inside its last event. */
  truncated?: boolean
}

const CONFIRMATIONS = {compact: 'compacted', clear: 'cleared', notification: 'finished'} as const

/** A turn from its runs: the one that answers the prompt, then any that a task started. */
export function readRuns(runs: Run[], removed: Removal[], context: Context): Omit<Reading, 'format'> {
  const parts = runs.map((run) => readRun(run, removed, context))
  const {answer, notes} = joinAnswers(parts, removed)
  const [first, last] = [parts[0], parts.at(-1)]
  const run = runs.at(-1) as Run
  const about = run.about && !answer ? run.about : undefined
  const end = ended(answer, last?.lastRemoved ?? [])
  const quiet = run.outcome ?? (about && {state: 'complete', notice: {key: CONFIRMATIONS[about]}})
  const trouble = last?.trouble ?? (runs[0]?.result && first?.trouble)
  const tools = runs.flatMap(standingCalls)
  const changes = tools.flatMap(({change}) => change ?? [])
  const images = tools.flatMap(({images}) => images ?? [])
  return {
    answer,
    ...(notes.length > 0 && {notes}),
    written: parts.flatMap(({written}) => written),
    ...(trouble ?? (end === NO_ANSWER && quiet ? quiet : end)),
    ...(about && (!trouble || trouble === run.outcome) && {about}),
    ...(last?.pending && {pending: last.pending}),
    tools,
    ...(changes.length > 0 && {changes}),
    ...(images.length > 0 && {images}),
    removed,
    ...(run.result && {usage: readUsage(run.result)})
  }
}

/** The answer while its last run is still going. */
export function draftAnswer(runs: Snapshot[], notes: Options['notes']): string {
  const arriving = (index: number): boolean => index === runs.length - 1 && runs[index]?.draft !== ''
  const parts = runs.map((run, index) =>
    toAnswer(listPassages(run), [], {notes, arriving: arriving(index), worked: run.tools.length > 0})
  )
  return joinAnswers(parts, []).answer
}

function readRun(run: Run, removed: Removal[], {notes, folders, truncated}: Context) {
  const result = run.result ?? {}
  const passages = listPassages(run)
  const withdrawn = withdrawnTexts(run)
  const stated = asString(result.result)?.trim() ?? ''
  const final = withdrawn.includes(stated) ? '' : stated
  const subtype = asString(result.subtype) ?? ''
  let {error} = run
  for (const removal of run.removed) removed.push(removal)
  for (const text of withdrawn) removed.push({rule: 'strip_withdrawn', text})
  if (result.is_error === true || subtype.startsWith('error') || isFailure(final)) {
    const text = final || asArray(result.errors).filter(isReadable).join(' ')
    error = {text, codes: `${subtype} ${errorCodes(result)} ${error?.codes ?? ''}`}
    if (final && passages.at(-1)?.text.trim() === final) passages.pop()
  } else if (final && !passages.some(({text}) => text.includes(final)) && !isJoined(passages, final)) {
    passages.push({text: final, verbatim: result.structured_output !== undefined})
  } else if (!final && result.structured_output !== undefined) {
    passages.push({text: writeShallow(result.structured_output, 2), verbatim: true})
  }
  if (passages.length === 0 && run.printed && !run.about) passages.push({text: run.printed})
  if (error?.text) removed.push({rule: 'strip_api_error', text: error.text})

  const text = toAnswer(passages, removed, {notes, worked: run.tools.length > 0})
  const written = passages.flatMap(({text}) => text || [])
  const ending = (trouble?: Outcome, pending?: PendingRequest) => ({...text, written, trouble, pending})
  if (run.interrupted || asString(result.terminal_reason)?.startsWith('aborted')) return ending(INTERRUPTED)
  if (error) return ending(failure(error.text, error.codes))

  const call = standingCalls(run).findLast(({parentId}) => !parentId)
  const asked = call && toRequest(call)
  // The Agent SDK and a transcript do not show a request, but a question or a plan always waits for someone.
  const isImplied = !run.result && !run.showsRequests && !call?.result && asked?.kind !== 'permission'
  const [open = isImplied ? asked : undefined] = run.requests.values()
  if (open) return ending(waitingFor(open, folders), open)
  if (!run.result) return ending(run.outcome ?? CUT_OFF)
  if (truncated || result.stop_reason === 'max_tokens') return ending(CUT_OFF)
  if (result.stop_reason === 'refusal') return ending({state: 'failed', notice: {key: 'declined'}})
  const isUnanswered = (call?.isError || call?.denied) && asked?.questions && !isRepeated(asked, text.answer)
  return ending(undefined, isUnanswered ? asked : undefined)
}

/** A task's result follows the answer. Only a promise to report back is spent once the report is there. */
function joinAnswers(parts: {answer: string; notes?: string[]}[], removed: Removal[]) {
  const answers = parts.map(({answer}) => answer).filter((answer, index, all) => answer && answer !== all[index - 1])
  const joined = answers.join('\n\n')
  return {
    answer: answers.length > 1 ? stripMachinery(joined, removed).trimStart() : joined,
    notes: parts.flatMap(({notes}) => notes ?? [])
  }
}

function toAnswer(passages: Passage[], removed: Removal[], arranging: Arranging) {
  const cleaned: Passage[] = []
  let start = removed.length
  passages.forEach((passage, index) => {
    const text = cleanText(passage.text, removed, arranging.arriving && index === passages.length - 1)
    // Even where its text was all machinery, the calls part the text before from the text after.
    if (text || passage.before) cleaned.push({...passage, text})
    if (passage.before) start = removed.length
  })
  const lastRemoved = removed.slice(start)
  return {...arrange(cleaned, removed, arranging), lastRemoved}
}

/** Whether `text` is only the last messages put together. */
const isJoined = (passages: Passage[], text: string): boolean =>
  squeeze(passages.map((passage) => passage.text).join('')).endsWith(squeeze(text))

/** Claude may put at most four questions, of four choices each. */
const isRepeated = ({questions = []}: PendingRequest, answer: string): boolean =>
  questions.length <= 4 &&
  questions.every(
    ({question, options}) =>
      options.length <= 4 && answer.includes(question) && options.every(({label}) => answer.includes(label))
  )

const isReadable = (error: unknown): boolean => typeof error === 'string' && !error.startsWith('[ede_diagnostic]')

export function errorCodes({error, api_error_type, api_error_status}: JsonObject): string {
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
