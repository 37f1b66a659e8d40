import {isPrompt, isSession, type MemoryRecord} from './records.js'

export const VIEWS = ['index', 'full', 'timeline', 'sessions', 'prompts'] as const
export const DETAILS = ['minimal', 'standard', 'detailed', 'comprehensive'] as const
export type View = (typeof VIEWS)[number]
export type Detail = (typeof DETAILS)[number]

/** The first view whose words are in the prompt, and that has records to show, is used. */
const VIEW_SIGNS: {view: View; words: RegExp; needs?: (record: MemoryRecord) => boolean}[] = [
  {
    view: 'timeline',
    words:
      /\b(?:timeline|chronolog\w+|what was (?:happening|going on)|what happened (?:around|before|after|when|on|during)|le(?:d|ading) up to|sequence of events)\b/i
  },
  {view: 'full', words: /\b(?:how did|how was|why did|why was|details?|full(?!-)|more about|explain)\b|#\d/i},
  {view: 'prompts', words: /\b(?:(?:did|have) I (?:ask|say|tell)\w*|I asked|prompts?)\b/i, needs: isPrompt},
  {
    view: 'sessions',
    words:
      /\b(?:catch (?:me |us )?up|recap|recent work|(?:last|latest|previous) (?:session|time)|what did we do|work(?:ed|ing)? on|le(?:ft|ave) off)\b/i,
    needs: isSession
  }
]

const DETAIL_SIGNS: [Detail, RegExp][] = [
  [
    'comprehensive',
    /\b(?:all|every|everything|whole|entire|comprehensive|complete (?:history|list|timeline))(?![\w-])/i
  ],
  ['detailed', /\b(?:detail(?:s|ed)?|full|in depth|thorough(?:ly)?)(?![\w-])/i],
  ['standard', /\b(?:more(?! about)|list|overview|history)\b/i]
]

const FILLER = new Set(
  `the and for did was were what when why how about around before after with that this our you happening happened
  going show tell more details full timeline session sessions`.split(/\s+/)
)

export function askedView(prompt: string, records: MemoryRecord[]): View | undefined {
  return VIEW_SIGNS.find(({words, needs}) => words.test(prompt) && (!needs || records.some(needs)))?.view
}

export function askedDetail(prompt: string): Detail {
  return DETAIL_SIGNS.find(([, words]) => words.test(prompt))?.[0] ?? 'minimal'
}

export function askedCount(prompt: string): number | undefined {
  if (/\b(?:last|latest|previous) (?:session|time)\b/i.test(prompt)) return 1
  const count = /\b(?:top|first|last|latest) ([1-9]\d{0,2})\b(?! (?:minute|hour|day|week|month|year))/i.exec(
    prompt
  )?.[1]
  return count ? Number(count) : undefined
}

/** Whether the question is about what was done lately, so that order in time matters more than rank. */
export function asksForRecent(prompt: string): boolean {
  return /\b(?:recent(?:ly)?|lately|latest|last \d+|(?:bugs?|features?|changes?|decisions?) (?:did|have) (?:we|I|you))\b/i.test(
    prompt
  )
}

export function asksForData(prompt: string): boolean {
  return /\b(?:as|in|raw|the) json\b|\b(?:raw|payload|fixtures?|verbatim)\b/i.test(prompt)
}

/** The records that the prompt names by id. */
export function namedIn(prompt: string, records: MemoryRecord[]): MemoryRecord[] {
  const ids = new Set(
    Array.from(prompt.matchAll(/(?:#|\b(?:observation|session|prompt|record) )(\d+)/gi), ([, id]) => Number(id))
  )
  return records.filter(({id}) => ids.has(id))
}

/** The records that share words with the question, the most first. Ties keep the search's own order. */
export function matching(question: string, records: MemoryRecord[]): MemoryRecord[] {
  const wanted = stems(question)
  return records
    .map((record) => {
      const title = isPrompt(record) ? record.prompt_text : isSession(record) ? record.request : record.title
      const shared = [...stems(title ?? '')].filter((stem) => wanted.has(stem)).length
      // Of two that match as well, what was done says more than what was asked.
      return {record, score: shared && shared + (isPrompt(record) ? 0 : 0.5)}
    })
    .filter(({score}) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({record}) => record)
}

/** Six letters are enough to tie "deployment" to "deployed". */
function stems(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? []
  return new Set(words.flatMap((word) => (FILLER.has(word) ? [] : word.slice(0, 6))))
}
