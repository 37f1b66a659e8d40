import type {Say} from 'chat-sentences'
import type {List, Nodes, RootContent} from 'mdast'
import {type Embed, type Inline, plainText, strong} from 'mdast-chat'
import {type Entry, imageCard} from './card.js'
import {byline, layOut, number, placeLines, snippetOf, titleOf} from './entry.js'
import type {LinkItem} from './link-list.js'
import type {Hit, Kind, Search} from './search.js'
import {hostOf, pageKey, webUrl} from './url.js'

const VIDEO_HOST = /(?:^|\.)(?:youtube\.com|youtu\.be|vimeo\.com)$/
const IMAGE_FILE = /\.(?:jpe?g|png|gif|webp)(?:\?|$)/i
const AGE = /\b(?:(?:minute|hour|day|week)s? ago|yesterday)\b/i

/** The raw hit behind an address that the model wrote, and the search that found it. */
export type Lookup = (url: string) => {hit: Hit; search: Search} | undefined

export function createLookup(searches: Search[]): Lookup {
  const byKey = new Map<string, ReturnType<Lookup>>()
  for (const search of searches) {
    for (const hit of search.hits) {
      for (const url of [hit.url, hit.image]) if (url) byKey.set(pageKey(url), {hit, search})
    }
  }
  return (url) => byKey.get(pageKey(url))
}

/** The kind of a list that no known search found: videos by their sites, and news by its ages if it was asked for. */
export function kindByShape(items: LinkItem[], wantsNews: boolean): Kind {
  if (items.every(({url}) => VIDEO_HOST.test(hostOf(url)))) return 'video'
  return wantsNews && items.every(({rest}) => AGE.test(rest.map(plainText).join(''))) ? 'news' : 'web'
}

/** A list that the model wrote, as a card's entries, with every word of it. What the raw hits know is added. */
export function listEntries(list: List, items: LinkItem[], kind: Kind, lookup: Lookup, say: Say): Entry[] {
  return items.map(({url, title, rest, apart, blocks}, index): Entry => {
    const hit = lookup(url)?.hit
    const name: Inline[] =
      title.length > 0 ? [{type: 'link', url, children: title}] : titleOf({kind, title: hit?.title ?? hostOf(url), url})
    const heading = strong(list.ordered ? `${(list.start ?? 1) + index}. ` : number(kind, index), ...name)
    const snippet = hit && rest.length === 0 && blocks.length === 0 ? snippetOf(hit, kind) : ''
    const firstLine = apart ? [heading] : [heading, ...rest]
    const text = [apart ? rest : [], ...(hit?.place ? placeLines(hit, say) : []), [snippet]]
    // The site is named unless the model has named it.
    const said = [heading, ...rest].map(plainText).join('')
    const source = byline({kind: 'web', ...hit, url, title: said}, hit ? kind : 'web', say)
    return {hit, blocks: layOut(firstLine, source, text, blocks)}
  })
}

/** A paragraph or list of nothing but pictures, as one card each. */
export function pictureCards(block: RootContent, lookup: Lookup): Embed[] | undefined {
  const cards: Embed[] = []
  const collect = (node: Nodes, page?: string): boolean => {
    if (node.type === 'image') {
      const image = webUrl(node.url)
      if (image) cards.push(imageCard(image, node.alt ?? undefined, page ?? lookup(image)?.hit.url))
      return image !== undefined
    }
    // A terminal draws a picture as its address.
    if (node.type === 'link' && plainText(node) === node.url && IMAGE_FILE.test(node.url)) {
      return collect({type: 'image', url: node.url})
    }
    if (node.type === 'link') return node.children.every((child) => collect(child, webUrl(node.url)))
    if (node.type === 'paragraph' || node.type === 'list' || node.type === 'listItem') {
      return node.children.every((child) => collect(child))
    }
    return node.type === 'break' || (node.type === 'text' && plainText(node).trim() === '')
  }
  return collect(block) && cards.length > 0 ? cards : undefined
}
