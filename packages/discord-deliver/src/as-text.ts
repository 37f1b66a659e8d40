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

export const link = (url: string | undefined) => (url && /^https?:\/\//i.test(url) ? `<${url}>` : undefined)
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

/** A picture as its text, or a file as its name and a code block; undefined if it is binary or too long. */
export function fileAsText({
  name = 'file',
  attachment,
  contentType,
  fallback
}: NonNullable<OutgoingMessage['files']>[number]): string | undefined {
  // The picture that this file repeats has a text of its own.
  if (fallback === '' && !contentType) return ''
  if (fallback?.trim() && fallback.length <= maxInlineBytes) {
    // Only a code block keeps columns and indentation.
    return /^ +\S|\S {2,}\S|\t/m.test(fallback) ? fenced(fallback) : fallback.split('\n').map(literal).join('\n')
  }
  if (!Buffer.isBuffer(attachment) || attachment.length > maxInlineBytes) return undefined
  // The bytes of a PDF or an SVG may be text, but not text to read.
  if (/^(?:image\/|application\/(?:pdf|rtf))/.test(contentType ?? '')) return undefined
  if (!isUtf8(attachment) || attachment.includes(0)) return undefined
  return `📎 ${literal(name)}\n${fenced(String(attachment), /^\.(\w{1,10})$/.exec(extname(name))?.[1])}`
}

export function fenced(text: string, language = ''): string {
  // Discord has no escape inside a block; a zero-width space keeps backticks from closing it.
  return `\`\`\`${language}\n${text.replace(/``(?=`)/g, '`\u200B`\u200B').trimEnd()}\n\`\`\``
}
