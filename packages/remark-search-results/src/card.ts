import type {BlockContent} from 'mdast'
import {type Embed, embed, paragraph} from 'mdast-chat'
import {entry, link} from './entry.js'
import type {Hit, Kind} from './search.js'
import {counted, shorten} from './text.js'
import {hostOf} from './url.js'

const CAPTION_LENGTH = 50

const LOOKS: Record<Kind, {color: number; author: string; dated?: boolean}> = {
  web: {color: 0xfb542b, author: '🔍 Web Search', dated: true},
  news: {color: 0x1da1f2, author: '📰 News', dated: true},
  image: {color: 0x7c3aed, author: '🖼️ Images'},
  local: {color: 0x34a853, author: '📍 Local Results'},
  video: {color: 0xfb542b, author: '🎬 Videos', dated: true}
}

/** One result on a card, and the raw hit behind it if that is known. */
export interface Entry {
  blocks: BlockContent[]
  hit?: Hit
}

export function card(kind: Kind, entries: Entry[], found: number, now?: Date): Embed {
  const {color, author, dated} = LOOKS[kind]
  const total = `${counted(Math.max(found, entries.length), 'result')} found`
  return embed(
    {
      kind,
      color,
      author,
      footer: found > entries.length ? `${total} • ${entries.length} shown` : total,
      thumbnail: kind === 'video' ? entries.find(({hit}) => hit?.thumbnail)?.hit?.thumbnail : undefined,
      timestamp: dated ? now?.toISOString() : undefined
    },
    entries.flatMap(({blocks}) => blocks)
  )
}

/** The page is linked in the body: of several cards with one `url`, a chat may show only the first. */
export function imageCard(image: string, caption: string | undefined, page: string | undefined): Embed {
  const credit = page ? [paragraph(link(page, hostOf(page)))] : []
  return embed({kind: 'image', color: LOOKS.image.color, image, footer: caption || undefined}, credit)
}

export function hitCards(kind: Kind, hits: Hit[], found: number, now?: Date): Embed[] {
  const pictures = hits.flatMap(({image, title, url}) =>
    image ? imageCard(image, shorten(title, CAPTION_LENGTH), url) : []
  )
  const entries = hits.filter(({image}) => !image).map((hit, index) => ({hit, blocks: entry(hit, kind, index)}))
  return entries.length > 0 ? [...pictures, card(kind, entries, found, now)] : pictures
}
