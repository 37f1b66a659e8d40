import type {
  Message,
  RepliableInteraction,
  SendableChannels,
  TextBasedChannel,
  Webhook,
  WebhookClient
} from 'discord.js'
import type {OutgoingMessage} from './message.js'

/** Where a reply goes: a channel or thread, a message to reply to, an interaction or a webhook. */
export type Target = TextBasedChannel | Message | RepliableInteraction | Webhook | WebhookClient

export interface Envelope {
  nonce: string
  /** Message flags. */
  flags: number
  /** Whether to show the message as a reply to the question. */
  reply: boolean
}

/** A message that Discord has stored. */
export interface Posted {
  id: string
  content: string
  hasEmbeds: boolean
  edit(message: OutgoingMessage): Promise<unknown>
  remove(): Promise<unknown>
  react?(emoji: string): Promise<unknown>
}

/** What the kinds of target have in common. */
export interface Destination {
  /** Replies with the same place go out one after another. */
  place: string
  /** The id of the message or interaction that is being answered. */
  question?: string
  /** The channel, where every send goes to it with a nonce. */
  channel?: SendableChannels
  /** Whether `send`, if it is repeated now, cannot post twice. */
  canRepeat(): boolean
  /** Whether `send` would now fill an interaction's deferral, and post nothing new. */
  isDeferred?(): boolean
  /** Whether the bot is known to lack a permission that `send` needs. */
  lacks(permission: 'EmbedLinks' | 'AttachFiles'): boolean
  send(message: OutgoingMessage, envelope: Envelope): Promise<Posted>
  /** After `send` failed with `error`, switch to another way of reaching the reader, if there is one, and name it. */
  reroute(error: unknown): string | undefined
  /** Withdraw whatever still tells the reader that an answer is coming. Never rejects. */
  close?(): Promise<void>
}
