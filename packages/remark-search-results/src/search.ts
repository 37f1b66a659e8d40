export type Kind = 'web' | 'news' | 'image' | 'local' | 'video'

/** One result. Its text is plain and on one line, and its URLs are http(s). */
export interface Hit {
  kind: Kind
  title: string
  /** The page, also for an image. */
  url?: string
  snippet?: string
  image?: string
  thumbnail?: string
  published?: Date
  /** When it was published, in the search engine's words. */
  age?: string
  breaking?: boolean
  duration?: string
  creator?: string
  views?: number
  place?: Place
}

export interface Place {
  address?: string
  phone?: string
  rating?: number
  bestRating?: number
  reviews?: number
  price?: string
  coordinates?: string
  hoursToday?: string
  /** Opening hours that are not known to be today's. */
  hours?: string
}

/** What one search returned. */
export interface Search {
  kind: Kind
  hits: Hit[]
  query?: string
  /** The error text, if it failed. */
  failure?: string
}

/**
 * Sort one response's hits into searches. A web search mixes in news and videos, which share its card;
 * places and images need their own.
 */
export function toSearches(hits: Hit[], asked?: Kind, query?: string): Search[] {
  if (hits.length === 0) return [{kind: asked ?? 'web', hits, query}]
  const pages = hits.filter(({kind}) => kind !== 'local' && kind !== 'image')
  const shape = pages.every(({kind}) => kind === pages[0]?.kind) ? pages[0]?.kind : undefined
  const pageKind = asked && asked !== 'local' && asked !== 'image' ? asked : (shape ?? 'web')
  const searches: Search[] = [
    {kind: 'local', hits: hits.filter(({kind}) => kind === 'local'), query},
    {kind: 'image', hits: hits.filter(({kind}) => kind === 'image'), query},
    {kind: pageKind, hits: pages, query}
  ]
  return searches.filter((search) => search.hits.length > 0)
}

/** One search per kind, with the hits of all that found any. It has a query only if they agree on one. */
export function mergeByKind(searches: Search[]): Search[] {
  const found = searches.filter(({hits}) => hits.length > 0)
  return [...new Set(found.map(({kind}) => kind))].map((kind) => {
    const same = found.filter((search) => search.kind === kind)
    const queries = new Set(same.map(({query}) => query).filter(Boolean))
    return {kind, hits: same.flatMap(({hits}) => hits), query: queries.size === 1 ? [...queries][0] : undefined}
  })
}
