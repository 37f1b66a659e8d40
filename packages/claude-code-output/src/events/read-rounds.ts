import {failure, isFailure} from '../failure.js'
import {asArray, asNumber, asObject, asString, type JsonObject, writeShallow} from '../json.js'
import {type Arranging, arrange, type Passage} from '../notes/arrange.js'
import type {Options} from '../options.js'
import {CUT_OFF, ended, INTERRUPTED, NO_ANSWER} from '../outcome.js'
import {cleanText} from '../text/clean.js'
import {stripMachinery} from '../text/machinery.js'
import type {Outcome, PendingRequest, Reading, Removal, Usage} from '../turn.js'
import {type Folders, toRequest, waitingFor} from './request.js'
import {type Asked, listPassages, type Round, type Snapshot, squeeze, standingCalls, withdrawnTexts} from './round.js'

export interface Context extends Pick<Options, 'notes'> {
  folders: Folders
  asked?: Asked | undefined
  /** The input stopped inside its last event. */
  truncated?: boolean
}

/** Indents can make JSON a hundred times as long. */
const MOST_INDENTED = 500_000
const CONFIRMATIONS = {compact: 'compacted', clear: 'cleared', notification: 'finished'} as const

/** A turn from its rounds: the one that answers the prompt, then any that a task started. */
export function readRounds(rounds: Round[], removed: Removal[], context: Context): Omit<Reading, 'format'> {
  const parts = rounds.map((round) => readRound(round, removed, context))
  const {answer, notes} = joinAnswers(parts, removed)
  const [first, last] = [parts[0], parts.at(-1)]
  const round = rounds.at(-1) as Round
  const about = round.about && !answer ? round.about : undefined
  const end = ended(answer, last?.lastRemoved ?? [])
  const quiet = round.outcome ?? (about && {state: 'complete', notice: {key: CONFIRMATIONS[about]}})
  const trouble = last?.trouble ?? (rounds[0]?.result && first?.trouble)
  const tools = rounds.flatMap(standingCalls)
  const changes = tools.flatMap(({change}) => change ?? [])
  const images = tools.flatMap(({images}) => images ?? [])
  return {
    answer,
    ...(notes.length > 0 && {notes}),
    written: parts.flatMap(({written}) => written),
    ...(trouble ?? (end === NO_ANSWER && quiet ? quiet : end)),
    ...(about && (!trouble || trouble === round.outcome) && {about}),
    ...(last?.pending && {pending: last.pending}),
    tools,
    ...(changes.length > 0 && {changes}),
    ...(images.length > 0 && {images}),
    removed,
    ...(round.result && {usage: readUsage(round.result)})
  }
}

/** The answer while its last round is still going. */
export function draftAnswer(rounds: Snapshot[], notes: Options['notes']): string {
  const arriving = (index: number): boolean => index === rounds.length - 1 && rounds[index]?.draft !== ''
  const parts = rounds.map((round, index) =>
    toAnswer(listPassages(round), [], {notes, arriving: arriving(index), worked: round.tools.size > 0})
  )
  return joinAnswers(parts, []).answer
}

function readRound(round: Round, removed: Removal[], {notes, folders, truncated, asked}: Context) {
  const result = round.result ?? {}
  const passages = listPassages(round, asked)
  const withdrawn = withdrawnTexts(round)
  const stated = asString(result.result)?.trim() ?? ''
  const final = withdrawn.includes(stated) ? '' : stated
  const subtype = asString(result.subtype) ?? ''
  let {error} = round
  for (const removal of round.removed) removed.push(removal)
  for (const text of withdrawn) removed.push({rule: 'strip_withdrawn', text})
  if (result.is_error === true || subtype.startsWith('error') || isFailure(final)) {
    const text = final || asArray(result.errors).filter(isReadable).join(' ')
    error = {text, codes: `${subtype} ${errorCodes(result)} ${error?.codes ?? ''}`}
    if (final && passages.at(-1)?.text.trim() === final) passages.pop()
  } else if (final && !passages.some(({text}) => text.includes(final)) && !isJoined(passages, final)) {
    passages.push({text: final, verbatim: result.structured_output !== undefined})
  } else if (!final && result.structured_output !== undefined) {
    const compact = writeShallow(result.structured_output)
    const text = compact.length > MOST_INDENTED ? compact : writeShallow(result.structured_output, 2)
    passages.push({text, verbatim: true})
  }
  if (passages.length === 0 && round.printed && !round.about) passages.push({text: round.printed})
  if (error?.text) removed.push({rule: 'strip_api_error', text: error.text})

  const text = toAnswer(passages, removed, {notes, worked: round.tools.size > 0})
  const written = passages.flatMap(({text}) => text || [])
  const ending = (trouble?: Outcome, pending?: PendingRequest) => ({...text, written, trouble, pending})
  if (round.interrupted || asString(result.terminal_reason)?.startsWith('aborted')) return ending(INTERRUPTED)
  if (error) return ending(failure(error.text, error.codes))

  const call = standingCalls(round).findLast(({parentId}) => !parentId)
  const request = call && !asked?.has(call.id) ? toRequest(call) : undefined
  // The Agent SDK and a transcript do not show a request, but a question or a plan always waits for someone.
  const isImplied = !round.result && !round.showsRequests && !call?.result && request?.kind !== 'permission'
  const [open = isImplied ? request : undefined] = round.requests.values()
  if (open) return ending(waitingFor(open, folders), open)
  if (!round.result) return ending(round.outcome ?? CUT_OFF)
  if (truncated || result.stop_reason === 'max_tokens') return ending(CUT_OFF)
  if (result.stop_reason === 'refusal') return ending({state: 'failed', notice: {key: 'declined'}})
  const isUnanswered = (call?.isError || call?.denied) && request?.questions && !isRepeated(request, text.answer)
  return ending(undefined, isUnanswered ? request : undefined)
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
