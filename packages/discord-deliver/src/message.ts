import type {APIEmbed, BaseMessageOptions, MessageCreateOptions, MessageFlagsResolvable} from 'discord.js'
import {MessageFlagsBitField} from './peer.js'

/** A message as `render` gives it. Its other fields, such as `components`, go to discord.js as they are. */
export interface OutgoingMessage extends Pick<BaseMessageOptions, 'allowedMentions' | 'components'> {
  content?: string
  /** An alert's emoji, to put on the reply. */
  reactions?: readonly string[]
  embeds?: readonly APIEmbed[]
  /** `fallback` is plain text that is posted in place of a file that Discord refuses. */
  files?: readonly {name: string; attachment: Buffer; contentType?: string; description?: string; fallback?: string}[]
}

export const maxContent = 2000

/** Whether Discord would refuse `message` for having nothing to show. */
export function isEmpty(message: OutgoingMessage): boolean {
  const {content, embeds, files, components, stickers, poll, forward} = message as MessageCreateOptions
  return !content?.trim() && !poll && !forward && ![embeds, files, components, stickers].some((list) => list?.length)
}

/** A host may pass discord.js's builders, which turn into plain data as JSON. */
export const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value))

/** The flags that a host put on `message`, in any of the forms that discord.js takes. */
export function flagsOf(message: OutgoingMessage): number {
  return MessageFlagsBitField.resolve((message as {flags?: MessageFlagsResolvable}).flags ?? 0)
}
