import {embedAsText} from './as-text.js'
import {type OutgoingMessage, plain} from './message.js'

/** `message` with no `attachment://` that names a file it does not hold. An embed that showed nothing else goes. */
export function withoutDeadLinks(message: OutgoingMessage): OutgoingMessage {
  if (!message.embeds) return message
  const held = new Set(message.files?.map(({name}) => `attachment://${name}`))
  const isDead = (url: string | undefined): boolean => url?.startsWith('attachment://') === true && !held.has(url)

  const embeds = plain(message.embeds)
  for (const embed of embeds) {
    for (const slot of ['image', 'thumbnail'] as const) if (isDead(embed[slot]?.url)) delete embed[slot]
    for (const line of [embed.author, embed.footer]) if (isDead(line?.icon_url)) delete line?.icon_url
  }
  return {...message, embeds: embeds.filter((embed) => embed.image || embed.thumbnail || embedAsText(embed))}
}
