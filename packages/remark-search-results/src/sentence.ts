import type {Paragraph} from 'mdast'
import {paragraph} from 'mdast-chat'
import type {Key, Say} from 'mdast-chat/internal'
import {merit, score} from './entry.js'
import type {Shown} from './reply.js'
import type {Kind, Search} from './search.js'
import {cleanText, shorten} from './text.js'
import {hostOf} from './url.js'

const QUERY_LENGTH = 100
const REASON_LENGTH = 200
const NAME_LENGTH = 80
const NAMED_SITES = 3

const ADVICE: [sign: RegExp, advice: Key][] = [
  [/quota|monthly/i, 'searchQuota'],
  [/\b429\b|rate.?limit/i, 'searchRateLimit'],
  [/\b40[13]\b|subscription.token|api.key/i, 'searchBadKey']
]

/** The line that opens a reply that has results and no words of its own. It says what a card's footer does not. */
export function foundLine(shown: Shown[], say: Say): Paragraph {
  const sentences = [...new Set(shown.map(({kind}) => kind))].map((kind, index) => {
    const sets = shown.filter((set) => set.kind === kind)
    const hits = sets.flatMap((set) => set.hits)
    const query = sets.every((set) => set.query === sets[0]?.query) ? sets[0]?.query : undefined
    const subject = about(index > 0 && query === shown[0]?.query ? undefined : query, say)
    return bestPlace(hits, subject, say) ?? origins(hits, kind, subject, say)
  })
  return paragraph(sentences.join(' '))
}

function bestPlace(hits: Shown['hits'], subject: string, say: Say): string | undefined {
  const places = hits.flatMap(({title, place}) => (place ? {...place, name: shorten(title, NAME_LENGTH)} : []))
  const [best, next] = places.filter(({rating}) => rating).sort((a, b) => merit(b) - merit(a))
  if (best && next && merit(best) > merit(next)) {
    const rated = best.reviews
      ? say('scoreFrom', {score: score(best), reviews: say('reviews', {count: best.reviews})})
      : score(best)
    return say('bestPlace', {for: subject, name: best.name, score: rated})
  }
  const [first] = places
  return first && say('topPlace', {for: subject, name: first.name})
}

function origins(hits: Shown['hits'], kind: Kind, subject: string, say: Say): string {
  const hosts = [...new Set(hits.flatMap(({url}) => (url ? hostOf(url) : [])))]
  const sites =
    hosts.length > NAMED_SITES
      ? [...hosts.slice(0, NAMED_SITES - 1), say('otherSites', {count: hosts.length - NAMED_SITES + 1})]
      : hosts
  const last = sites.pop() ?? say('theSearch')
  const from = sites.length > 0 ? say('and', {first: sites.join(say('comma')), last}) : last
  return say(`${kind}From`, {count: hits.length, for: subject, sites: from})
}

/** What to say of a search that failed or found nothing. */
export function nothingLine({kind, query, failure}: Search, say: Say): Paragraph {
  if (failure === undefined) return paragraph(say(`${kind}None`, {for: about(query, say)}))
  const advice = ADVICE.find(([sign]) => sign.test(failure))?.[1]
  const given = cleanText(failure.replace(/^Error: /, '').split('\n', 1)[0])
  const reason = advice || !given ? say(advice ?? 'searchNoReason') : shorten(given, REASON_LENGTH)
  return {...paragraph(`⚠️ ${say('searchFailed', {for: about(query, say), reason})}`), data: {notice: true}}
}

function about(query: string | undefined, say: Say): string {
  return query ? say('forQuery', {query: shorten(query, QUERY_LENGTH)}) : ''
}
