import type {Message} from 'remark-preset-peter/telegram'
import {barred} from './readable.js'

type Entity = Message['entities'][number]

const MARKERS: Partial<Record<Entity['type'], string>> = {
  bold: '**',
  italic: '_',
  underline: '__',
  strikethrough: '~~',
  spoiler: '||',
  code: '`'
}

/** A Telegram message as text for a terminal, with markers where its entities are. */
export function describeTelegram({text, entities, link_preview_options: {url}}: Message): string {
  let next = 0

  function describe(start: number, end: number): string {
    let result = ''
    let at = start
    for (let entity = entities[next]; entity && entity.offset < end; entity = entities[next]) {
      next++
      result += text.slice(at, entity.offset)
      at = entity.offset + entity.length
      result += marked(entity, describe(entity.offset, at))
    }
    return result + text.slice(at, end)
  }

  return describe(0, text.length) + (url ? `\n🖼 ${url}` : '')
}

function marked(entity: Entity, inner: string): string {
  if (entity.type === 'text_link') return inner === entity.url ? inner : `[${inner}](${entity.url})`
  if (entity.type === 'pre') return `\`\`\`${entity.language ?? ''}\n${inner}\n\`\`\``
  if (entity.type === 'blockquote') return barred(inner)
  if (entity.type === 'expandable_blockquote') return barred(`(collapsed)\n${inner}`)
  const marker = MARKERS[entity.type] ?? ''
  return marker + inner + marker
}
