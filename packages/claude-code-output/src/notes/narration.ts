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

/** What is left of the text before a tool call. */
export interface Remark {
  /** The text from its first sentence that says something to its last. */
  kept: string
  /** It ended by announcing more work. */
  goesOn: boolean
  /** What it states besides how the checks stand. `mended` says that they passed in the end. */
  news(mended: boolean): string
}

/** Take filler and announcements from both ends of a text. `edits` says that what Claude does next is to edit a file. */
export function readRemark(text: string, edits: boolean, removed: Removal[]): Remark {
  const sentences = splitSentences(text)
  const isNarration = (clause: string): boolean => isChatter(clause) || isAnnouncement(clause, edits)
  const says = sentences.map((one) => !isOnly(one, isNarration))
  let start = Math.max(says.indexOf(true), 0)
  let end = says.lastIndexOf(true) + 1
  // What follows a colon is what the colon promised, and a line with no stop runs on into the next.
  const runsOn = (index: number): boolean => !/[.!?。！？]\s*$|\n\n$/.test(sentences[index]?.text ?? '.') || /[:：]\s*$/.test(sentences[index]?.text ?? '')
  if (end < sentences.length && runsOn(end - 1)) end++
  if (start > 0 && runsOn(start - 1)) start--
  const dropped = [...sentences.slice(0, start), ...sentences.slice(end)]
  if (dropped.length > 0) removed.push({rule: 'strip_narration', text: dropped.map(({text}) => text.trim()).join(' ')})
  const kept = joinSentences(sentences.slice(start, end))
  return {
    // What a last colon led up to was the tool call.
    kept: sentences[end - 1]?.isProse ? kept.replace(/(?<=[\p{L}\d`)]) ?:$/u, '.') : kept,
    goesOn: end < sentences.length,
    news: (mended) =>
      joinSentences(
        sentences.filter(
          (one, index) => says[index] && !isOnly(one, (clause) => isNarration(clause) || isStatus(clause, mended))
        )
      )
  }
}

/** How far into the answer filler is looked for. */
const OPENING = 600

/** The last message from its first sentence that says something. */
export function withoutOpeningFiller(text: string, removed: Removal[]): string {
  const sentences = splitSentences(text.slice(0, OPENING))
  // A nod is filler too where more filler follows it: "Good. Now I have the full picture."
  const first = sentences.findIndex((one) => !isOnly(one, isChatter))
  const filler = sentences.slice(0, Math.max(first, 0))
  const count = filler.findIndex((one, index) => !isOnly(one, isFiller) && !(/^(?:good|ok)/i.test(one.text) && isFiller(filler[index + 1]?.text ?? '')))
  const {length} = filler.slice(0, count < 0 ? undefined : count).map(({text}) => text).join('')
  const rest = text.slice(length).replace(/^-{3,}\n+/, '')
  if (length === 0 || !/[\p{L}\p{N}]/u.test(rest)) return text
  removed.push({rule: 'strip_narration', text: text.slice(0, -rest.length).trim()})
  return rest
}
