import type {Options} from '../options.js'
import type {Removal, Turn} from '../turn.js'
import {readRemark, withoutOpeningFiller} from './narration.js'
import {contentOf, isSaidAgain, shareIn} from './repeats.js'
import {isAboutCode, isWeighty} from './sentences.js'
import {reportsSuccess} from './status.js'

/** One of Claude's messages in a turn. */
export interface Passage {
  text: string
  /** The tools that Claude called next, if it went on working after this text. */
  before?: string[] | undefined
  /** It is a plan or data, and so neither narration nor a word of acknowledgement. */
  verbatim?: boolean
}

export interface Arranging extends Pick<Options, 'notes'> {
  /** The last message is still being written, so its length says nothing. */
  arriving?: boolean
  /** The turn had tool calls. */
  worked: boolean
}

const FEW_WORDS = 4
/** Chinese, Japanese and Thai put no space between words. */
const UNSPACED_WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{1,3}/gu
const REPORT_LENGTH = 600
const REPORT_RATIO = 3
/** Tools that run a command or edit a file, by their names in events and their summaries on a screen. */
const ACTS =
  /^(?:Bash|PowerShell|(?:Multi|Notebook)?Edit|Write|Update)$|\b(?:ran|running) \d+ shell|\b(?:edited|wrote) \d/i

const EDITS = /^(?:(?:Multi|Notebook)?Edit|Write|Update)$/
/** The share of their words that two versions of one message have in common. */
const SAME_MESSAGE = 2 / 3
/** How a reply to a question opens. */
const REPLIES = /^(?:yes|yeah|yep|no|nope|ja|nein|oui|non|sí|sim|não|да|нет|はい|いいえ|是的|不是)(?:[.,!、。，]| [-–—])/i

/**
 * Sort a turn's text into its answer and the notes that were written along the way. Position decides, in any
 * language: the last message is the answer. Earlier text is left out only if it tells the reader nothing more.
 */
export function arrange(
  passages: Passage[],
  removed: Removal[],
  {notes = 'after', arriving, worked}: Arranging
): Pick<Turn, 'answer' | 'notes'> {
  const end = passages.findLastIndex(({before}) => before) + 1
  const written = passages
    .slice(end)
    .map(({text}) => text)
    .filter((text, index, all) => text !== all[index - 1])
    .join('\n\n')
  const isVerbatim = passages.at(-1)?.verbatim
  const last = worked && !isVerbatim ? withoutOpeningFiller(written, removed) : written
  if (end === 0) return {answer: last}

  const isBrief = !arriving && !isVerbatim && isFewWords(last)
  const lastAct = passages.findLastIndex(({before = []}) => before.some((name) => ACTS.test(name)))
  const lastEdit = passages.findLastIndex(({before = []}) => before.some((name) => EDITS.test(name)))
  const said = contentOf(last)
  const lastSuccess = passages.findLastIndex(({text}) => reportsSuccess(text))
  const answer: string[] = []
  const others: string[] = []
  // Claude often repeats its answer after a last tool call.
  const seen = new Set([last])

  passages.slice(0, end).forEach(({text, before = [], verbatim}, index) => {
    if (!text) return
    const leaveOut = (rule: string) => void removed.push({rule, text: kept})
    const {kept, goesOn, news} = verbatim
      ? {kept: text, goesOn: false, news: () => text}
      : readRemark(text, EDITS.test(before.find((name) => ACTS.test(name)) ?? ''), removed)
    if (!kept) return
    if (seen.has(kept)) return leaveOut('strip_repeated')
    seen.add(kept)
    const awaitsApproval = before.includes('ExitPlanMode') && lastAct < index + Number(before.at(-1) === 'ExitPlanMode')
    if (!last || notes === 'inline' || awaitsApproval) return void answer.push(kept)

    const stated = news(index < lastSuccess)
    const content = contentOf(stated)
    // With no call between them, a hook has had the message written again, perhaps to correct a figure.
    const isRewritten = before.length === 0 && Math.min(shareIn(content, said), shareIn(said, content)) >= SAME_MESSAGE
    if (isRewritten) return leaveOut('strip_repeated')
    const isReport =
      kept.length > Math.max(REPORT_LENGTH, last.length * REPORT_RATIO) && !goesOn && !/[:：]$/.test(text)
    if (isReport || (isBrief && index > lastAct)) return void answer.push(kept)

    if (!stated) return leaveOut('strip_status')
    const isLonger = kept.length > last.length && (index === 0 || index === end - 1)
    const standsAlone = isLonger || (index === 0 && (REPLIES.test(kept) || kept.length > REPORT_LENGTH))
    const isStep = isAboutCode(text) && !isWeighty(stated)
    const weight = standsAlone ? 'reply' : !isStep ? 'fact' : index <= lastEdit ? 'overtaken' : 'step'
    if (isSaidAgain(content, said, weight)) return leaveOut('strip_repeated')
    if (notes === 'none') return leaveOut('strip_notes')
    others.push(kept)
  })
  return {answer: [...answer, last].filter(Boolean).join('\n\n'), ...(others.length > 0 && {notes: others})}
}

const isFewWords = (text: string): boolean =>
  text.length <= FEW_WORDS * 10 &&
  text
    .replace(UNSPACED_WORD, ' x ')
    .split(/\s+/)
    .filter((word) => /[\p{L}\p{N}]/u.test(word)).length <= FEW_WORDS
