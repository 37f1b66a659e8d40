import type {Paragraph} from 'mdast'
import {paragraph} from 'mdast-chat'
import {merit, score} from './entry.js'
import type {Shown} from './reply.js'
import type {Kind, Search} from './search.js'
import {cleanText, counted, shorten} from './text.js'
import {hostOf} from './url.js'

const QUERY_LENGTH = 100
const REASON_LENGTH = 200
const NAME_LENGTH = 80
const NAMED_SITES = 3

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

/** The line that opens a reply that has results and no words of its own. It says what a card's footer does not. */
export function foundLine(shown: Shown[]): Paragraph {
  const sentences = [...new Set(shown.map(({kind}) => kind))].map((kind, index) => {
    const sets = shown.filter((set) => set.kind === kind)
    const hits = sets.flatMap((set) => set.hits)
    const query = sets.every((set) => set.query === sets[0]?.query) ? sets[0]?.query : undefined
    const subject = about(index > 0 && query === shown[0]?.query ? undefined : query)
    return bestPlace(hits, subject) ?? origins(hits, NOUNS[kind], subject)
  })
  return paragraph(sentences.join(' '))
}

function bestPlace(hits: Shown['hits'], subject: string): string | undefined {
  const places = hits.flatMap(({title, place}) => (place ? {...place, name: shorten(title, NAME_LENGTH)} : []))
  const [best, next] = places.filter(({rating}) => rating).sort((a, b) => merit(b) - merit(a))
  if (best && next && merit(best) > merit(next)) {
    const votes = best.reviews ? ` from ${counted(best.reviews, 'review')}` : ''
    return `Of these places${subject}, ${best.name} is rated highest: ${score(best)}${votes}.`
  }
  const [first] = places
  return first && `The top match${subject} on the map is ${first.name}.`
}

function origins(hits: Shown['hits'], noun: string, subject: string): string {
  const hosts = [...new Set(hits.flatMap(({url}) => (url ? hostOf(url) : [])))]
  const sites =
    hosts.length > NAMED_SITES
      ? [...hosts.slice(0, NAMED_SITES - 1), `${hosts.length - NAMED_SITES + 1} other sites`]
      : hosts
  const last = sites.pop() ?? 'the search'
  const from = sites.length > 0 ? `${sites.join(', ')} and ${last}` : last
  return hits.length === 1 ? `This ${noun}${subject} is from ${from}.` : `These ${noun}s${subject} are from ${from}.`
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
