import type {Say} from 'chat-sentences'
import type {Root, RootContent} from 'mdast'
import type {Wishes} from 'mdast-chat/internal'
import type {VFile} from 'vfile'
import {hitCards} from './card.js'
import {choose} from './choose.js'
import type {Hit, Kind, Search} from './search.js'

const IMAGE_COUNT = 3

export interface Reply {
  tree: Root
  file: VFile
  /** What the turn's Brave calls returned. */
  searches: Search[]
  /** How many raw hits to show when the prompt does not say. */
  count: number
  /** The chat takes files. */
  files: boolean
  wishes: Wishes
  say: Say
}

/** One set of results that is now in the tree. */
export interface Shown {
  kind: Kind
  query?: string
  found: number
  hits: Pick<Hit, 'title' | 'url' | 'place'>[]
  cards: RootContent[]
}

export function showHits(search: Search, reply: Reply, limit: number, isCited?: (hit: Hit) => boolean): Shown {
  const {kind, query} = search
  const hits = choose(search, limit, isCited)
  const found = search.hits.length
  return {kind, query, found, hits, cards: hitCards(kind, hits, found, reply.say, reply.file.data.now)}
}

export function limitOf(kind: Kind, {wishes, count}: Reply): number {
  return wishes.hitCount ?? (kind === 'image' ? Math.min(count, IMAGE_COUNT) : count)
}
