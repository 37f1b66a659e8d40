import {type FetchMessagesOptions, type Message, MessageFlags} from 'discord.js'
import type {Settings} from './settings.js'

/** Whether the bot posted `message`, or a cron job did with the bot's token or webhook. */
export function isOwn(message: Message, {webhookId}: Settings): boolean {
  return message.author.id === message.client.user.id || message.webhookId === webhookId
}

/** Messages near `message`, newest first. A turn can do without them, so a failure gives none. */
export async function nearby(message: Message, options: FetchMessagesOptions): Promise<Message[]> {
  const found = await message.channel.messages.fetch({...options, cache: false}).catch(() => undefined)
  return [...(found?.values() ?? [])]
}

/** Discord is the bot's only memory of what it has answered, and one that outlives the process. */
export async function isAnswered(question: Message): Promise<boolean> {
  const later = await nearby(question, {after: question.id, limit: 100})
  return later.some(
    ({author, reference}) => author.id === question.client.user.id && reference?.messageId === question.id
  )
}

/** The text of the reply that `message` is part of. A reply's first message notifies, and the rest are silent. */
export async function quote(message: Message): Promise<string> {
  const around = await nearby(message, {around: message.id, limit: 11})
  const replies: Message[][] = []
  for (const part of around.filter(({author}) => author.id === message.author.id).reverse()) {
    const reply = part.flags.has(MessageFlags.SuppressNotifications) ? replies.at(-1) : undefined
    if (reply) reply.push(part)
    else replies.push([part])
  }
  const parts = replies.find((reply) => reply.some(({id}) => id === message.id)) ?? [message]
  return parts
    .flatMap(({content, embeds}) => [content, ...embeds.map((embed) => JSON.stringify(embed))])
    .filter(Boolean)
    .join('\n')
}
