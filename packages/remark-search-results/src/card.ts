import type {Say} from 'chat-sentences'
import type {BlockContent} from 'mdast'
import {type Embed, embed, link, paragraph} from 'mdast-chat'
import {entry} from './entry.js'
import type {Hit, Kind} from './search.js'
import {shorten} from './text.js'
import {hostOf} from './url.js'

const CAPTION_LENGTH = 50

const LOOKS: Record<Kind, {color: number; icon: string; dated?: boolean}> = {
  web: {color: 0xfb542b, icon: '🔍', dated: true},
  news: {color: 0x1da1f2, icon: '📰', dated: true},
  image: {color: 0x7c3aed, icon: '🖼️'},
  local: {color: 0x34a853, icon: '📍'},
  video: {color: 0xfb542b, icon: '🎬', dated: true}
}

/** One result on a card, and the raw hit behind it if that is known. */
export interface Entry {
  blocks: BlockContent[]
  hit?: Hit
}

export function card(kind: Kind, entries: Entry[], found: number, say: Say, now?: Date): Embed {
  const {color, icon, dated} = LOOKS[kind]
  const total = say('hitsFound', {count: Math.max(found, entries.length)})
  return embed(
    {
      kind,
      color,
      author: `${icon} ${say(`${kind}Card`)}`,
      footer: found > entries.length ? `${total} • ${say('hitsShown', {count: entries.length})}` : total,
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

export function hitCards(kind: Kind, hits: Hit[], found: number, say: Say, now?: Date): Embed[] {
  const pictures = hits.flatMap(({image, title, url}) =>
    image ? imageCard(image, shorten(title, CAPTION_LENGTH), url) : []
  )
  const entries = hits.filter(({image}) => !image).map((hit, index) => ({hit, blocks: entry(hit, kind, index, say)}))
  return entries.length > 0 ? [...pictures, card(kind, entries, found, say, now)] : pictures
}
