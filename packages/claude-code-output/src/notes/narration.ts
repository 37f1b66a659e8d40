import type {Removal} from '../turn.js'
import {isAnnouncement} from './announcements.js'
import {isFiller, isNod} from './filler.js'
import {joinSentences, type Sentence, splitSentences} from './sentences.js'
import {isStatus} from './status.js'

/** Where two clauses meet that could each be a sentence: "Good point - let me fix it". */
const JOINT = / [-–] | ?— ?|, (?=let me|I'll|that's)/
const LONGEST = 400

const isOnly = ({text, isProse}: Sentence, test: (clause: string) => boolean): boolean =>
  isProse && text.length <= LONGEST && (test(text) || text.split(JOINT).every(test))

const isChatter = (clause: string): boolean => isFiller(clause) || isNod(clause)

/** Whether a sentence is filler, or only announces routine work. */
export const isNarration = (text: string, edits = false): boolean =>
  text.length <= LONGEST && (isChatter(text) || isAnnouncement(text, edits))

/** What is left of the text before a tool call. */
export interface Remark {
  /** The text from its first sentence that says something to its last. */
  kept: string
  /** It ended by announcing more work. */
  goesOn: boolean
  /** Its sentences that are no filler, announcement or passing status. */
  news: string[]
}

/** What came after a text. */
export interface Sequel {
  /** What Claude did next was to edit a file. */
  edits: boolean
  /** A later message says that the checks pass. */
  mended: boolean
}

/** What follows a colon is what the colon promised, and a line with no stop runs on into the next. */
const runsOn = (text = '.'): boolean =>
  /[:：]$/.test(text.trimEnd()) || !(/[.!?。！？]$/.test(text.trimEnd()) || text.endsWith('\n\n'))
const REFERS_BACK = /^(?:it|this|that|these|those|they)\b/i

/** Take filler and announcements from both ends of a text. What lies between them stays whole. */
export function readRemark(text: string, {edits, mended}: Sequel, removed: Removal[]): Remark {
  const sentences = splitSentences(text)
  const says = sentences.map((one) => !isOnly(one, (clause) => isNarration(clause, edits)))
  let start = Math.max(says.indexOf(true), 0)
  let end = says.lastIndexOf(true) + 1
  if (end < sentences.length && runsOn(sentences[end - 1]?.text)) end++
  const above = sentences[start - 1]
  if (above && !isOnly(above, isChatter) && (runsOn(above.text) || REFERS_BACK.test(sentences[start]?.text ?? '')))
    start--

  const dropped = [...sentences.slice(0, start), ...sentences.slice(end)]
  if (dropped.length > 0) removed.push({rule: 'strip_narration', text: dropped.map(({text}) => text.trim()).join(' ')})
  const kept = joinSentences(sentences.slice(start, end))
  const isPassing = (clause: string): boolean => isNarration(clause, edits) || isStatus(clause, mended)
  return {
    // What a last colon led up to was the tool call.
    kept: sentences[end - 1]?.isProse ? kept.replace(/(?<=[\p{L}\d`)]) ?:$/u, '.') : kept,
    goesOn: end < sentences.length,
    news: sentences.filter((one, index) => says[index] && !isOnly(one, isPassing)).map(({text}) => text)
  }
}

/** How far into the answer filler is looked for. */
const OPENING = 600

/** The last message from its first sentence that says something. */
export function withoutOpeningFiller(text: string, removed: Removal[]): string {
  const sentences = splitSentences(text.slice(0, OPENING))
  let start = 0
  for (const [index, one] of sentences.entries()) {
    // "Good." may be the answer to a question, but not in "Good. Now I have the full picture."
    const isLeadIn =
      /^(?:good|great|perfect|ok(?:ay)?)\.\s*$/i.test(one.text) && isFiller(sentences[index + 1]?.text ?? '')
    if (!isLeadIn && !isOnly(one, isFiller)) break
    start += one.text.length
  }
  const rest = text.slice(start).replace(/^-{3,}\n+/, '')
  if (start === 0 || !/[\p{L}\p{N}]/u.test(rest)) return text
  removed.push({rule: 'strip_narration', text: text.slice(0, -rest.length).trim()})
  return rest
}
