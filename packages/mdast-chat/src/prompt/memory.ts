import {asksForWhole} from './whole.js'

export const VIEWS = ['index', 'full', 'timeline', 'sessions', 'prompts'] as const
export const DETAILS = ['minimal', 'standard', 'detailed', 'comprehensive'] as const
export type View = (typeof VIEWS)[number]
export type Detail = (typeof DETAILS)[number]

const VIEW_SIGNS: [View, RegExp][] = [
  [
    'timeline',
    /\b(?:timeline|chronolog\w+|what was (?:happening|going on)|what happened (?:around|before|after|when|on|during)|le(?:d|ading) up to|sequence of events)\b/i
  ],
  ['full', /\b(?:how did|how was|why did|why was|details?|full(?!-)|more about|explain)\b|#\d/i],
  ['prompts', /\b(?:(?:did|have) I (?:ask|say|tell)\w*|I asked|prompts?)\b/i],
  [
    'sessions',
    /\b(?:catch (?:me |us )?up|recap|recent work|(?:last|latest|previous) (?:session|time)|what did we do|work(?:ed|ing)? on|le(?:ft|ave) off)\b/i
  ]
]

const DETAIL_SIGNS: [Detail, RegExp][] = [
  [
    'comprehensive',
    /\b(?:all|every|everything|whole|entire|comprehensive|complete (?:history|list|timeline))(?![\w-])/i
  ],
  ['detailed', /\b(?:detail(?:s|ed)?|full|in depth|thorough(?:ly)?)(?![\w-])/i],
  ['standard', /\b(?:more(?! about)|list|overview|history)\b/i]
]

const LAST_SESSION = /\b(?:last|latest|previous) (?:session|time)\b/i
const COUNT = /\b(?:top|first|last|latest) ([1-9]\d{0,2})\b(?! (?:minute|hour|day|week|month|year))/i
const RECENT =
  /\b(?:recent(?:ly)?|lately|latest|last \d+|(?:bugs?|features?|changes?|decisions?) (?:did|have) (?:we|I|you))\b/i
const ID = /(?:#|\b(?:observation|session|prompt|record) )(\d+)/gi

/** How a question wants claude-mem's records. */
export function memoryWish(prompt: string) {
  // "The disk full bug" asks for nothing.
  const asked = asksForWhole(prompt)
    ? prompt
    : prompt.replace(/\b(?:full|whole|entire)\b(?! (?:history|timeline))/gi, '')
  return {
    /** The best first. */
    views: VIEW_SIGNS.flatMap(([view, words]) => (words.test(asked) ? view : [])),
    detail: DETAIL_SIGNS.find(([, words]) => words.test(asked))?.[0] ?? 'minimal',
    count: LAST_SESSION.test(prompt) ? 1 : Number(COUNT.exec(prompt)?.[1]) || undefined,
    /** It is about what was done lately, so that order in time matters more than rank. */
    recent: RECENT.test(prompt),
    ids: new Set(Array.from(prompt.matchAll(ID), ([, id]) => Number(id)))
  }
}
