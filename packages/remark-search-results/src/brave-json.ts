import {fields} from 'mdast-chat/internal'
import {contextResults, isContext} from './brave-context.js'
import type {Hit, Kind, Place} from './search.js'
import {cleanText} from './text.js'
import {hostOf, webUrl} from './url.js'

type Fields = Record<string, unknown>

export interface Reading {
  hits: Hit[]
  kind?: Kind
  query?: string
  failure?: string
  /** Nothing but a search gives this shape. A bare title, URL and description could be anyone's data. */
  certain: boolean
}

/** The `type` of each response of the HTTP API. */
const RESPONSES = new Map<unknown, Kind>([
  ['search', 'web'],
  ['news', 'news'],
  ['images', 'image'],
  ['videos', 'video'],
  ['local_pois', 'local'],
  ['locations', 'local']
])

/** The `type` of each result of the HTTP API. */
const RESULTS = new Map<unknown, Kind>([
  ['search_result', 'web'],
  ['news_result', 'news'],
  ['image_result', 'image'],
  ['video_result', 'video'],
  ['location_result', 'local']
])

const SECTIONS: [key: string, kind: Kind][] = [
  ['locations', 'local'],
  ['web', 'web'],
  ['news', 'news'],
  ['videos', 'video'],
  ['faq', 'web'],
  ['discussions', 'web']
]

const TELLTALE_KEYS = new Set(
  `extra_snippets page_age page_fetched meta_url mutated_by_goggles breaking thumbnail_url
  rating_count price_range postal_address page_url`.split(/\s+/)
)

const OTHER_KEYS = new Set(
  `url title description snippet age thumbnail source profile is_live question answer data duration view_count video
  creator publisher tags name address phone rating hours confidence properties image_url language`.split(/\s+/)
)

/** Read a response, a list of hits or one hit, from the HTTP API or an MCP server. */
export function readJson(value: unknown, asked?: Kind): Reading | undefined {
  if (Array.isArray(value)) return value.length > 0 ? readHits(value, asked) : undefined
  const body = fields(value)
  const query = cleanText(fields(body.query).original ?? body.query)
  if (body.type === 'ErrorResponse' && body.error) {
    const {status, code, detail} = fields(body.error)
    return {hits: [], failure: [detail ?? code, status && `(${status})`].filter(Boolean).join(' '), certain: true}
  }

  if (isContext(body)) {
    const hits = contextResults(body).flatMap(([result, kind]) => toHit(result, kind) ?? [])
    return {hits, kind: 'web', certain: true}
  }

  const sections = SECTIONS.flatMap(([key, kind]) => {
    const {results} = fields(body[key])
    return Array.isArray(results) ? [results.flatMap((result) => toHit(fields(result), kind) ?? [])] : []
  })
  // A web search lists places by name alone, to be looked up by a second request.
  const hits = sections.flat().filter(({place}) => !place || place.address)
  if (hits.length > 0 || (body.type === 'search' && fields(body.query).original)) return {hits, query, certain: true}

  const results = body.type === 'locations' ? placeResults(body) : (body.results ?? body.items)
  if (!Array.isArray(results)) return readHits([body], asked)
  const kind = 'might_be_offensive' in body ? 'image' : RESPONSES.get(body.type)
  if (kind) {
    const found = results.flatMap((result) => toHit(fields(result), kind) ?? [])
    return found.length > 0 || results.length === 0 ? {hits: found, kind, query, certain: true} : undefined
  }
  const onlyResults = Object.keys(body).every((key) => /^(?:results|items|query|type|count)$/.test(key))
  const reading = (asked || onlyResults) && results.length > 0 ? readHits(results, asked) : undefined
  return reading && {...reading, query}
}

/** A place search answers a name with `results`, and an address, a street or a city with a list for each. */
function placeResults(body: Fields): unknown[] | undefined {
  const lists = [body.results, body.addresses, body.streets, body.cities].filter(Array.isArray)
  if (lists.length === 0 && !body.query && !body.location) return undefined
  return lists
    .flat()
    .map(fields)
    .flatMap((place) => {
      // Only its country tells a city from its namesakes.
      if (place.type === 'city') return {...place, name: [place.name, place.country].filter(Boolean).join(', ')}
      // `pois` are the businesses at an address.
      return [place, ...(Array.isArray(place.pois) ? place.pois : [])]
    })
}

/** Outside a search tool's result, a key that Brave does not use marks other data, which a card would lose. */
function readHits(values: unknown[], asked: Kind | undefined): Reading | undefined {
  const hits: Hit[] = []
  let certain = false
  for (const result of values.map(fields)) {
    const keys = Object.keys(result)
    const typed = RESULTS.has(result.type)
    const hit = toHit(result)
    if (!asked && !typed && (!hit || !keys.every((key) => TELLTALE_KEYS.has(key) || OTHER_KEYS.has(key)))) return
    certain ||= typed || keys.some((key) => TELLTALE_KEYS.has(key))
    if (hit) hits.push(hit)
  }
  return hits.length > 0 ? {hits, certain} : undefined
}

function toHit(result: Fields, section?: Kind): Hit | undefined {
  const kind = section ?? RESULTS.get(result.type) ?? kindByShape(result)
  const discussion = fields(result.data)
  const title = cleanText(result.question) ?? cleanText(result.title ?? result.name ?? discussion.title)
  const snippet = cleanText(result.description ?? result.snippet ?? result.answer ?? discussion.top_comment)
  const url = webUrl(result.url ?? result.page_url)
  if (kind === 'local') {
    const place = toPlace(result)
    const name = title ?? place.address
    return name ? {kind, title: name, url, snippet, place} : undefined
  }

  const name = title ?? (url && hostOf(url))
  if (!name || typeof (result.url ?? result.page_url) !== 'string') return
  const thumbnail = webUrl(fields(result.thumbnail).src ?? result.thumbnail ?? result.thumbnail_url)
  if (kind === 'image') {
    return {kind, title: name, url, image: webUrl(fields(result.properties).url ?? result.image_url) ?? thumbnail}
  }

  const video = {...result, ...fields(result.video)}
  return {
    kind,
    title: name,
    url,
    snippet,
    thumbnail,
    published: publicationTime(result.page_age),
    age: cleanText(result.age),
    breaking: result.breaking === true,
    duration: cleanText(video.duration),
    creator: cleanText(video.creator),
    views: amount(video.views ?? video.view_count)
  }
}

function kindByShape(result: Fields): Kind {
  if (result.postal_address || (!result.url && ('address' in result || 'rating_count' in result))) return 'local'
  if (fields(result.properties).url || result.image_url) return 'image'
  if (result.video || result.duration || result.thumbnail_url) return 'video'
  // The MCP server gives web hits no age.
  return 'breaking' in result || result.age || result.page_age ? 'news' : 'web'
}

function toPlace(result: Fields): Place {
  const rating = fields(result.rating)
  const {coordinates, hours} = result
  const week = Object.entries(fields(hours)).filter(([, times]) => typeof times === 'string')
  const spans = fields(result.opening_hours).current_day
  const today = Array.isArray(spans)
    ? spans.map(fields).flatMap(({opens, closes}) => (opens && closes ? `${opens}-${closes}` : []))
    : week.flatMap(([day, times]) => (/^today/i.test(day) ? times : []))
  return {
    address: cleanText(fields(result.postal_address).displayAddress ?? result.address),
    phone: cleanText(fields(result.contact).telephone ?? result.phone),
    rating: amount(rating.ratingValue ?? result.rating),
    bestRating: amount(rating.bestRating),
    reviews: amount(rating.reviewCount ?? result.rating_count),
    price: cleanText(result.price_range),
    coordinates: Array.isArray(coordinates) && coordinates.every(Number.isFinite) ? coordinates.join() : undefined,
    hoursToday: cleanText(today.join(', ')),
    hours: cleanText(hours) ?? cleanText(week.map((entry) => entry.join(' ')).join(', '))
  }
}

/** `page_age` is in UTC but does not say so, and `Date` would read it as local time. */
function publicationTime(value: unknown): Date | undefined {
  if (typeof value !== 'string' || !/^\d{4}-\d\d-\d\d(?:T|$)/.test(value)) return
  const date = new Date(/T[\d:.]+$/.test(value) ? `${value}Z` : value)
  return Number.isNaN(date.getTime()) ? undefined : date
}

function amount(value: unknown): number | undefined {
  const number = typeof value === 'string' ? Number(value) : value
  return typeof number === 'number' && number > 0 && Number.isFinite(number) ? number : undefined
}
