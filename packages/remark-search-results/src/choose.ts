import type {Hit, Search} from './search.js'
import {hostOf, pageKey} from './url.js'

/** The hits without repeats of a page, image or place. `seen` carries over from one call to the next. */
export function distinct(hits: Hit[], seen = new Set<string>()): Hit[] {
  return hits.filter((hit) => {
    const address = hit.place ? undefined : (hit.image ?? hit.url)
    const key = address ? pageKey(address) : `${hit.title}\n${hit.place?.address ?? hit.place?.coordinates}`
    return !seen.has(key) && seen.add(key)
  })
}

/**
 * The hits to show: those that the answer cites, then the rest by rank. A second page from one site
 * gives way to a page from a new site, but stays if there is room for it.
 */
export function choose({kind, hits}: Search, count: number, isCited: (hit: Hit) => boolean = () => false): Hit[] {
  const cited = new Set(hits.filter(isCited))
  const ranked = [...cited, ...hits.filter((hit) => !cited.has(hit))]
  if (kind !== 'web' && kind !== 'news') return ranked.slice(0, count)

  const hosts = new Set<string | undefined>()
  const preferred = ranked.filter((hit) => {
    const host = hit.url && hostOf(hit.url)
    const isNew = !hosts.has(host)
    hosts.add(host)
    return isNew || cited.has(hit)
  })
  const chosen = new Set([...new Set([...preferred, ...ranked])].slice(0, count))
  return ranked.filter((hit) => chosen.has(hit))
}
