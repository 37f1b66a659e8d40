import type {Options} from '../options.js'
import type {Removal, Turn} from '../turn.js'
import {withoutAnnouncements} from './announcements.js'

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
}

const FEW_WORDS = 4
/** Chinese, Japanese and Thai put no space between words. */
const UNSPACED_WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{1,3}/gu
const REPORT_LENGTH = 600
const REPORT_RATIO = 3
/** Tools that run a command or edit a file, by their names in events and their summaries on a screen. */
const ACTS =
  /^(?:Bash|PowerShell|(?:Multi|Notebook)?Edit|Write|Update)$|\b(?:ran|running) \d+ shell|\b(?:edited|wrote) \d/i

/**
 * Sort a turn's text into its answer and the notes that were written along the way. Position decides, in any
 * language: the last message is the answer. Wording decides only which announcements are dropped.
 */
export function arrange(
  passages: Passage[],
  removed: Removal[],
  {notes = 'after', arriving}: Arranging
): Pick<Turn, 'answer' | 'notes'> {
  const end = passages.findLastIndex(({before}) => before) + 1
  const last = passages
    .slice(end)
    .map(({text}) => text)
    .filter((text, index, all) => text !== all[index - 1])
    .join('\n\n')
  const isBrief =
    !arriving &&
    !passages.at(-1)?.verbatim &&
    last.length <= FEW_WORDS * 10 &&
    last
      .replace(UNSPACED_WORD, ' x ')
      .split(/\s+/)
      .filter((word) => /[\p{L}\p{N}]/u.test(word)).length <= FEW_WORDS
  const lastAct = passages.findLastIndex(({before = []}) => before.some((name) => ACTS.test(name)))
  const answer: string[] = []
  const others: string[] = []
  // Claude often repeats its answer after a last tool call.
  let previous = ''

  passages.slice(0, end).forEach(({text, before = [], verbatim}, index) => {
    const {kept, dropped, goesOn} = verbatim ? {kept: text, dropped: [], goesOn: false} : withoutAnnouncements(text)
    if (dropped.length > 0) removed.push({rule: 'strip_narration', text: dropped.join(' ')})
    if (!kept || kept === previous || kept === last) return
    previous = kept
    const isAcknowledged = isBrief && index > lastAct
    const awaitsApproval = before.includes('ExitPlanMode') && lastAct < index + Number(before.at(-1) === 'ExitPlanMode')
    const isReport =
      kept.length > Math.max(REPORT_LENGTH, last.length * REPORT_RATIO) && !goesOn && !/[:：]$/.test(text)
    ;(!last || notes === 'inline' || isAcknowledged || awaitsApproval || isReport ? answer : others).push(kept)
  })

  if (notes === 'none') for (const text of others.splice(0)) removed.push({rule: 'strip_notes', text})
  return {answer: [...answer, last].filter(Boolean).join('\n\n'), ...(others.length > 0 && {notes: others})}
}
