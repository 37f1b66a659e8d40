import type * as core from 'chat-deliver'
import type {Message, RepliableInteraction, TextBasedChannel, Webhook, WebhookClient} from 'discord.js'
import type {OutgoingMessage} from './message.js'

/** Where a reply goes: a channel or thread, a message to reply to, an interaction or a webhook. */
export type Target = TextBasedChannel | Message | RepliableInteraction | Webhook | WebhookClient

export interface Envelope extends core.Envelope {
  /** Message flags. */
  flags: number
}

/** A message that Discord has stored. */
export interface Posted extends core.Posted<OutgoingMessage> {
  hasEmbeds: boolean
  react?(emoji: string, signal?: AbortSignal): Promise<unknown>
}

/** What differs between the kinds of target. */
export interface Route
  extends Pick<core.Destination<OutgoingMessage>, 'place' | 'question' | 'typing' | 'fillsPlaceholder' | 'close'> {
  canRepeat(): boolean
  /** Whether the bot is known to lack a permission that `send` needs. */
  lacks(permission: 'EmbedLinks' | 'AttachFiles'): boolean
  send(message: OutgoingMessage, envelope: Envelope): Promise<Posted>
  find?(message: OutgoingMessage, envelope: core.Envelope): Promise<Posted | undefined>
  /** After `send` failed with `error`, switch to another way of reaching the reader, if there is one, and name it. */
  reroute(error: unknown): string | undefined
}
