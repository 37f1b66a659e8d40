import type {Line} from 'chat-deliver'
import type {APIEmbed} from 'discord.js'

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

export function linesAsText(lines: readonly Line[]): string {
  return lines.map(({text, style, language}) => (style === 'code' ? fenced(text, language) : literal(text))).join('\n')
}

export function fenced(text: string, language = ''): string {
  // Discord has no escape inside a block; a zero-width space keeps backticks from closing it.
  return `\`\`\`${language}\n${text.replace(/``(?=`)/g, '`\u200B`\u200B').trimEnd()}\n\`\`\``
}
