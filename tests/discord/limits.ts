// Discord's documented rules for a message body. Lengths are in code points.
import {checkRows} from './component-limits.ts'
import {atMost, invalid, length, Refusal} from './refusal.ts'

export {invalid, Refusal}

function checkEmbed(embed, path) {
  const fields = embed.fields ?? []
  const texts = [
    ['title', embed.title, 256],
    ['description', embed.description, 4096],
    ['author.name', embed.author?.name, 256],
    ['footer.text', embed.footer?.text, 2048],
    ...fields.flatMap(({name, value}, index) => [
      [`fields.${index}.name`, name, 256],
      [`fields.${index}.value`, value, 1024]
    ])
  ].map(([key, text, limit]) => [key, length(text?.trim()), limit])
  for (const [key, size, limit] of texts) atMost(`${path}.${key}`, size, limit)
  atMost(`${path}.fields`, fields.length, 25)
  for (const url of [embed.url, embed.author?.url, embed.image?.url, embed.thumbnail?.url]) {
    if (url !== undefined && !/^(https?|attachment):\/\//.test(url))
      throw invalid(`${path}.url`, 'URL_TYPE_INVALID_URL')
    atMost(`${path}.url`, length(url), 2048)
  }
  const total = texts.reduce((sum, [, size]) => sum + size, 0)
  if (!total && !embed.image && !embed.thumbnail) throw invalid(`${path}.description`, 'BASE_TYPE_REQUIRED')
  return total
}

export function checkMessage(body, files, maxFileSize) {
  const embeds = body.embeds ?? []
  atMost('content', length(body.content), 2000)
  atMost('nonce', length(body.nonce), 25)
  atMost('embeds', embeds.length, 10)
  const total = embeds.reduce((sum, embed, index) => sum + checkEmbed(embed, `embeds.${index}`), 0)
  if (total > 6000) throw invalid('embeds', 'MAX_EMBED_SIZE_EXCEEDED')
  checkRows(body.components ?? [])
  if (body.allowed_mentions?.parse?.includes('users') && body.allowed_mentions.users?.length)
    throw invalid('allowed_mentions', 'MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE')
  if (files.length > 10) throw new Refusal(400, 30015, 'Maximum number of attachments in a message reached (10)')
  const sizes = files.map((file) => file.data.length)
  if (sizes.some((size) => size > maxFileSize) || sizes.reduce((sum, size) => sum + size, 0) > 25 * 2 ** 20)
    throw new Refusal(413, 40005, 'Request entity too large')
  const hasMore = body.components?.length || body.attachments?.length || body.sticker_ids?.length || body.poll
  if (!body.content?.trim() && !embeds.length && !files.length && !hasMore)
    throw new Refusal(400, 50006, 'Cannot send an empty message')
}
