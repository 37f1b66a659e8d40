import {isUtf8} from 'node:buffer'
import {extname} from 'node:path'
import type {APIEmbed} from 'discord.js'
import type {OutgoingMessage} from './message.js'

/** Some fifty messages: more would bury the channel. */
const maxInlineBytes = 100_000

/** Make one line of plain text show as written, wherever it stands in Discord markdown. */
export function literal(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\*_~`|[\]<]/g, '\\$&')
    .replace(/^(\d*)([#>.-])/, '$1\\$2')
}

const link = (url: string | undefined) => (url && /^https?:\/\//i.test(url) ? `<${url}>` : undefined)
const bold = (text: string | undefined) => (!text?.trim() || text.includes('**') ? text : `**${text.trim()}**`)

/** All that an embed shows, as Discord markdown. */
export function embedAsText(embed: APIEmbed): string {
  const {author, title, url, description, fields = [], image, thumbnail, footer, timestamp} = embed
  const seconds = Math.floor(Date.parse(timestamp ?? '') / 1000)
  return [
    author?.name && `-# ${literal(author.name)}`,
    link(author?.url),
    bold(title),
    link(url),
    description,
    ...fields.flatMap(({name, value}) => [bold(name), value]),
    link(image?.url),
    link(thumbnail?.url),
    footer?.text && `-# ${literal(footer.text)}`,
    seconds ? `-# <t:${seconds}:f>` : undefined
  ]
    .filter((line) => line?.trim())
    .join('\n')
}

/** A file as its name and a code block; undefined if it is binary or too long. */
export function fileAsText({
  name = 'file',
  attachment
}: NonNullable<OutgoingMessage['files']>[number]): string | undefined {
  if (!Buffer.isBuffer(attachment) || attachment.length > maxInlineBytes) return undefined
  if (!isUtf8(attachment) || attachment.includes(0)) return undefined
  // Discord has no escape inside a block; a zero-width space keeps backticks from closing it.
  const text = String(attachment).replace(/``(?=`)/g, '`\u200B`\u200B')
  const language = /^\.(\w{1,10})$/.exec(extname(name))?.[1] ?? ''
  return `📎 ${literal(name)}\n\`\`\`${language}\n${text.trimEnd()}\n\`\`\``
}
