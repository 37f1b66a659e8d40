import {type FetchMessagesOptions, type Message, MessageFlags, type TextBasedChannel} from 'discord.js'
import type {Settings} from './settings.js'

/** Ids grow with time. Any is later than none. */
export const isAfter = (id: string, other = '0'): boolean => BigInt(id) > BigInt(other)

/** Whether the bot posted `message`, or a cron job did with the bot's token or webhook. */
export function isOwn(message: Message, {webhookId}: Settings): boolean {
  return message.author.id === message.client.user.id || message.webhookId === webhookId
}

export function isFromUser({author, system}: Message, {users}: Settings): boolean {
  return users.includes(author.id) && !author.bot && !system
}

/** Whether it has nothing that Claude could be given, as with a sticker. */
export const isEmpty = ({content, attachments, messageSnapshots}: Message): boolean =>
  !content && attachments.size + messageSnapshots.size === 0

export function buttonIds({components}: Message): string[] {
  return components
    .flatMap((row) => ('components' in row ? [...row.components] : []))
    .flatMap((control) => ('customId' in control && control.customId) || [])
}

/** Whether it has buttons of discord-deliver's, which work only in the process that posted them. */
const hasLiveButtons = (message: Message): boolean => buttonIds(message).some((id) => id.startsWith('peter:'))

/** A status or a request: it has such buttons, or was edited to lose them. An answer is never edited. */
export function isCard(message: Message): boolean {
  return hasLiveButtons(message) || (message.editedTimestamp !== null && message.components.length === 0)
}

/** The status of a turn that died would stay for ever, and its requests would look as if they could be answered. */
export async function clearCards(messages: Message[]): Promise<void> {
  for (const card of messages.filter(
    (message) => message.author.id === message.client.user.id && hasLiveButtons(message)
  ))
    await (card.flags.has(MessageFlags.SuppressNotifications) ? card.delete() : card.edit({components: []}))
}

/** Whether `message` is the bot's answer to the message `id`. */
export function answers(message: Message, id: string): boolean {
  return message.author.id === message.client.user.id && message.reference?.messageId === id && !isCard(message)
}

/** Some of a channel's messages, oldest first. A turn can do without them, so a failure gives none. */
export async function nearby(channel: TextBasedChannel, options: FetchMessagesOptions): Promise<Message[]> {
  const found = await channel.messages.fetch({...options, cache: false}).catch(() => undefined)
  return [...(found?.values() ?? [])].reverse()
}

/** All of a channel's messages after the id `after`, oldest first. */
export async function allAfter(channel: TextBasedChannel, after: string): Promise<Message[]> {
  const page: Message[] = [...(await channel.messages.fetch({after, limit: 100, cache: false})).values()].reverse()
  const last = page[99]
  return last ? [...page, ...(await allAfter(channel, last.id))] : page
}

/** The bot's messages, grouped as they were sent. A post's first message notifies, and the rest are silent. */
export function postsIn(messages: Message[], settings: Settings): Message[][] {
  const posts: Message[][] = []
  for (const part of messages.filter((message) => isOwn(message, settings))) {
    const isSilent = part.flags.has(MessageFlags.SuppressNotifications)
    if (!isSilent) posts.push([part])
    else if (!isCard(part)) posts.findLast(([first]) => first?.author.id === part.author.id)?.push(part)
  }
  return posts
}

/** Messages' text, as one JSON string, which nothing in it can break out of. */
export function quote(parts: Pick<Message, 'content' | 'embeds'>[]): string {
  const texts = parts.flatMap(({content, embeds}) => [content, ...embeds.map((embed) => JSON.stringify(embed))])
  return JSON.stringify(texts.filter(Boolean).join('\n'))
}
