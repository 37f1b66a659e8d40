import type {InlineKeyboardMarkup, InputRichMessage, LinkPreviewOptions, MessageEntity} from '@grammyjs/types'
import type {ChatFile} from 'mdast-chat'

/** A message from `toTelegram`, or one made by hand. Any other field of the request goes with it. */
export interface OutgoingMessage {
  text?: string
  entities?: MessageEntity[]
  link_preview_options?: LinkPreviewOptions
  reply_markup?: InlineKeyboardMarkup
  rich_message?: InputRichMessage<never>
  /** What to send if `rich_message` is refused. */
  fallback?: readonly OutgoingMessage[]
  /** Each is uploaded after the text. */
  files?: readonly ChatFile[]
}

export const MAX_TEXT = 4096
/** Later entities are ignored. */
export const MAX_ENTITIES = 100

/** `message` as one message for each request. */
export function split({files = [], ...body}: OutgoingMessage): OutgoingMessage[] {
  return [...(body.rich_message ? [body] : splitText(body)), ...files.map((file) => ({files: [file]}))]
}

function splitText(message: OutgoingMessage): OutgoingMessage[] {
  const {text = '', entities = [], reply_markup, ...rest} = message
  if (!text.trim()) return []
  // With `parse_mode` the text holds markup, which does not count towards the limit and which a cut could break.
  if ((text.length <= MAX_TEXT && entities.length <= MAX_ENTITIES) || 'parse_mode' in message) return [message]

  const waiting = entities.toSorted((one, other) => one.offset - other.offset)
  const pieces: OutgoingMessage[] = []
  for (let start = 0; start < text.length; ) {
    const crowdedAt = waiting[MAX_ENTITIES]?.offset ?? Infinity
    const end = cut(text, start, Math.min(start + MAX_TEXT, crowdedAt > start ? crowdedAt : Infinity))
    const count = waiting.findIndex(({offset}) => offset >= end)
    const inside = waiting.splice(0, count < 0 ? waiting.length : count)
    const piece = text.slice(start, end).trimEnd()
    const clipped = inside.flatMap((entity) => {
      const offset = Math.max(entity.offset - start, 0)
      const length = Math.min(entity.offset + entity.length - start, piece.length) - offset
      return length > 0 ? {...entity, offset, length} : []
    })
    if (piece) pieces.push({...rest, text: piece, entities: clipped})
    waiting.unshift(...inside.filter(({offset, length}) => offset + length > end))
    start = end
  }
  return pieces.with(-1, {...pieces.at(-1), reply_markup})
}

/** After a line or a word in the second half, or else between two characters. */
function cut(text: string, start: number, limit: number): number {
  if (limit >= text.length) return text.length
  const window = text.slice(start, limit)
  const seam = ['\n', ' '].map((gap) => window.lastIndexOf(gap)).find((index) => index > window.length / 2)
  return seam ? start + seam + 1 : limit - Number(window.length > 1 && /[\ud800-\udbff]$/.test(window))
}
