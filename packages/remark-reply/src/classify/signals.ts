import {CLOCK, DAY} from '../schedule/patterns.js'
import type {Survey} from './survey.js'

/** What a reply holds. These are observations: one that mentions an error has `errorPatterns`, whatever its type. */
export interface Signals {
  hasMarkdownTable: boolean
  /** A fenced block. */
  hasCodeBlock: boolean
  /** A block, fenced or bare, that is a valid JSON object or array. */
  hasJsonBlock: boolean
  /** Two or more lines or items in a row with a link. */
  hasUrlList: boolean
  hasBulletList: boolean
  hasNumberedList: boolean
  /** Search results are shown. */
  braveSearchDetected: boolean
  /** A date, a clock time, or a word such as "reminder". */
  scheduleTerms: boolean
  /** A word such as "error" or "failed", or a turn that failed. */
  errorPatterns: boolean
  /** Visible characters: markup and link targets do not count. */
  charCount: number
  /** Lines that are not blank. */
  lineCount: number
  /** The share of the visible characters that is code or JSON, from 0 to 1. */
  codeToProseRatio: number
}

const SCHEDULE_TERMS = new RegExp(
  String.raw`\b(?:${CLOCK}|${DAY}|remind(?:ers?)?|calendar|schedul(?:ed?|ing)|appointments?|meetings?|deadlines?)\b`,
  'i'
)
const ERROR_TERMS = /(?:errors?|exceptions?)\b|\b(?:fail(?:ed|ures?|s)|fatal|traceback|timed out)\b/i

export function signalsOf(found: Survey, failed: boolean): Signals {
  const {text, chars} = found
  const charCount = chars.prose + chars.code + chars.table
  return {
    hasMarkdownTable: found.table,
    hasCodeBlock: found.fenced,
    hasJsonBlock: found.json,
    hasUrlList: found.linkRun > 1,
    hasBulletList: found.bullets,
    hasNumberedList: found.numbers,
    braveSearchDetected: found.results.size > 0,
    // Few callers read these three, and each is a pass over the whole text.
    get scheduleTerms() {
      return SCHEDULE_TERMS.test(text)
    },
    get errorPatterns() {
      return failed || ERROR_TERMS.test(text)
    },
    get lineCount() {
      return text.split('\n').filter((line) => line.trim()).length
    },
    charCount,
    codeToProseRatio: charCount && chars.code / charCount
  }
}
