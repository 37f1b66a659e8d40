import type {Paragraph} from 'mdast'
import {paragraph} from 'mdast-chat'
import type {Kind, Search} from './search.js'
import {cleanText, counted, shorten} from './text.js'

const QUERY_LENGTH = 100
const REASON_LENGTH = 200

const NOUNS: Record<Kind, string> = {
  web: 'web result',
  news: 'news article',
  image: 'image',
  local: 'place',
  video: 'video'
}

const ADVICE: [sign: RegExp, advice: string][] = [
  [/quota|monthly/i, 'the Brave Search plan’s quota is used up.'],
  [/\b429\b|rate.?limit/i, 'Brave Search’s rate limit was reached. Try again in a moment.'],
  [/\b40[13]\b|subscription.token|api.key/i, 'Brave Search refused the API key. Check the key and its plan.']
]

/** The line that opens a reply that has results and no words of its own. */
export function foundLine(shown: {kind: Kind; found: number; query?: string}[]): Paragraph {
  const counts = shown.map(({kind, found}) => counted(found, NOUNS[kind])).join(' and ')
  const query = shown.every((each) => each.query === shown[0]?.query) ? shown[0]?.query : undefined
  return paragraph(query ? `I found ${counts}${about(query)}.` : `I found ${counts} for this search.`)
}

/** What to say of a search that failed or found nothing. */
export function nothingLine({kind, query, failure}: Search): Paragraph {
  if (failure === undefined) return paragraph(`I found no ${NOUNS[kind]}s${about(query)}. Try other or fewer words.`)
  const reason =
    ADVICE.find(([sign]) => sign.test(failure))?.[1] ??
    shorten(cleanText(failure.replace(/^Error: /, '').split('\n', 1)[0]) ?? 'no reason was given.', REASON_LENGTH)
  return {...paragraph(`⚠️ The search${about(query)} failed: ${reason}`), data: {notice: true}}
}

function about(query: string | undefined): string {
  return query ? ` for “${shorten(query, QUERY_LENGTH)}”` : ''
}
