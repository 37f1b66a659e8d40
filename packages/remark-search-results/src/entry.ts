import type {Say} from 'chat-sentences'
import type {BlockContent} from 'mdast'
import {type Inline, link, paragraph, strong, subtext, timestamp} from 'mdast-chat'
import {isFalseLabel, joined} from 'mdast-chat/internal'
import type {Hit, Kind, Place} from './search.js'
import {shorten} from './text.js'
import {hostOf} from './url.js'

const TITLE_LENGTH = 120
const DETAIL_LENGTH = 120
const SNIPPET_LENGTH = 100
const NEWS_SNIPPET_LENGTH = 80
const STARS = 5
const MAP = 'https://www.google.com/maps/search/?api=1&query='
const HOSTNAME = /^(?:www\.)?((?:[a-z\d-]+\.)+[a-z]{2,})(?:\/\S*)?$/i

/** A raw hit as the blocks of its entry on a card. */
export function entry(hit: Hit, kind: Kind, index: number, say: Say): BlockContent[] {
  const snippet = snippetOf(hit, kind)
  if (hit.place) return [lines([strong(...titleOf(hit))], [rating(hit.place, say)], ...placeLines(hit, say), [snippet])]
  return layOut([strong(number(kind, index), ...titleOf(hit))], byline(hit, kind, say), [[snippet]])
}

/** A title with its byline, its text and any further blocks close under it. */
export function layOut(title: Inline[], source: Inline[], text: Inline[][], more: BlockContent[] = []): BlockContent[] {
  if (source.length === 0) return [lines(title, ...text), ...more]
  const body = text.some((row) => row.some(Boolean)) ? [lines(...text), ...more] : more
  // Small print holds to the lines around it only between a label and what that introduces.
  if (body.length === 0 || title.length > 1)
    return [lines(title, ...text, [{type: 'emphasis', children: paragraph(...source).children}]), ...more]
  return [lines(title), {...subtext(...source), caption: true}, ...body]
}

export function number(kind: Kind, index: number): string {
  return kind === 'web' || kind === 'video' ? `${index + 1}. ` : ''
}

export function snippetOf({snippet = ''}: Hit, kind: Kind): string {
  return shorten(snippet, kind === 'news' ? NEWS_SNIPPET_LENGTH : SNIPPET_LENGTH)
}

export function titleOf({title, url}: Hit): Inline[] {
  const label = shorten(title, TITLE_LENGTH)
  if (!url) return [label]
  // A title that reads as one site's address must not hide that it leads to another.
  const claimed = HOSTNAME.exec(label)?.[1]?.toLowerCase()
  const poses = (claimed && claimed !== hostOf(url)) || isFalseLabel(label, url)
  return poses ? [`${label} (`, link(url, hostOf(url)), ')'] : [link(url, label)]
}

/** Where a page is from; for a story or a video, also when and how long. */
export function byline(hit: Hit, kind: Kind, say: Say): Inline[] {
  if (kind !== 'news' && kind !== 'video' && hit.kind !== 'news' && hit.kind !== 'video') {
    const host = hit.url && !hit.place && hostOf(hit.url)
    return host && !hit.title.toLowerCase().includes(host) ? [host] : []
  }
  const parts = [
    hit.breaking && say('breaking'),
    hit.creator ?? (hit.url && hostOf(hit.url)),
    hit.duration,
    hit.views && say('views', {count: hit.views}),
    when(hit)
  ].flatMap((part) => (part ? [' • ', typeof part === 'string' ? shorten(part, DETAIL_LENGTH) : part] : []))
  return parts.slice(1)
}

function when({published, age}: Hit): Inline | undefined {
  if (!published) return age
  // Midnight may mean that only the date is known, and then "9 hours ago" could be most of a day out.
  const dateOnly = published.toISOString().endsWith('T00:00:00.000Z')
  return dateOnly && age && /minute|hour/.test(age) ? age : timestamp(published, 'R')
}

export function score({rating, bestRating = STARS}: Place): string {
  if (!rating) return ''
  return bestRating === STARS ? String(rating) : `${rating}/${bestRating}`
}

/** A rating from 0 to 1, or 0 for none. */
export function merit({rating = 0, bestRating = STARS}: Place): number {
  return rating / bestRating
}

function rating(place: Place, say: Say): string {
  const {reviews, price} = place
  const stars = '⭐'.repeat(Math.min(STARS, Math.round(merit(place) * STARS)))
  const parts = [
    stars,
    score(place),
    reviews && `(${say('reviews', {count: reviews})})`,
    price && `• ${shorten(price, 20)}`
  ]
  return parts.filter(Boolean).join(' ').replace(/^• /, '')
}

/** The address as a link to a map, the phone number and the opening hours. */
export function placeLines({title, place = {}}: Hit, say: Say): Inline[][] {
  const {address, coordinates, phone, hoursToday, hours} = place
  const name = shorten(title, TITLE_LENGTH)
  const street = address && address !== title ? shorten(address, DETAIL_LENGTH) : undefined
  const query = street ? `${name}, ${street}` : coordinates || name
  const open = hoursToday ? say('openToday', {hours: hoursToday}) : hours
  return [
    [link(MAP + encodeURIComponent(query), street ?? say('map'))],
    phone ? [`📞 ${shorten(phone, DETAIL_LENGTH)}`] : [],
    open ? [`🕒 ${shorten(open, DETAIL_LENGTH)}`] : []
  ]
}

/** A paragraph with one line for each row that has something in it. */
function lines(...rows: Inline[][]): BlockContent {
  return paragraph(
    joined(
      rows.filter((row) => row.some(Boolean)),
      '\n'
    )
  )
}
