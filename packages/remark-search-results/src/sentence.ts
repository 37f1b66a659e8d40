import type {Key, Say} from 'chat-sentences'
import type {Paragraph} from 'mdast'
import {paragraph} from 'mdast-chat'
import {merit, score} from './entry.js'
import type {Shown} from './reply.js'
import type {Search} from './search.js'
import {cleanText, shorten} from './text.js'

const QUERY_LENGTH = 100
const REASON_LENGTH = 200
const NAME_LENGTH = 80
const TITLE_LENGTH = 120

const ADVICE: [sign: RegExp, advice: Key][] = [
  [/quota|monthly/i, 'searchQuota'],
  [/\b429\b|rate.?limit/i, 'searchRateLimit'],
  [/\b40[13]\b|subscription.token|api.key/i, 'searchBadKey']
]

/** The line that opens a reply that has results and no words of its own. It is all that a notification shows. */
export function foundLine({kind, query, hits}: Shown, say: Say): Paragraph {
  const subject = about(query, say)
  const title = shorten(hits[0]?.title ?? '', TITLE_LENGTH)
  return paragraph(bestPlace(hits, subject, say) ?? say(kind === 'news' ? 'topStory' : 'topHit', {for: subject, title}))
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
