import type {RepliableInteraction} from 'discord.js'
import {type Locale, translator} from 'mdast-chat/internal'
import {alertReactions} from './alert-reactions.js'
import {Delivery} from './delivery.js'
import type {Receipt} from './delivery-error.js'
import type {Destination, Target} from './destination.js'
import type {RetryOptions} from './failure.js'
import {flagsOf, type OutgoingMessage} from './message.js'
import {toParts} from './parts.js'
import {MessageFlags} from './peer.js'
import {resolveTarget} from './resolve-target.js'

export interface DeliverOptions extends RetryOptions {
  /**
   * Names the occasion. The same messages with the same key are posted once, even by a new process, for as long as
   * Discord keeps nonces (default: the id of a message or interaction target, else a random one).
   */
  key?: string
  /** Emoji to put on the last message (default: `alertReactions(messages)`). A webhook cannot react. */
  reactions?: readonly string[]
  /** The thread that a webhook posts in. */
  threadId?: string
  /** The language of the status and of any notice (default: English). */
  locale?: Locale
}

/** Send `messages` in order, each once, with one notification. Rejects with a `DeliveryError` if any is left. */
export async function deliver(
  target: Target,
  messages: readonly OutgoingMessage[],
  options: DeliverOptions = {}
): Promise<Receipt> {
  if (!Array.isArray(messages) || messages.some((message) => typeof message !== 'object' || message === null))
    throw new TypeError('`messages` must be an array of message objects, such as `(await render(raw)).messages`')
  if (messages.length === 0) return {sent: [], warnings: []}
  // Checked before the target is resolved, which would defer an interaction in public.
  const isPrivate = 'ephemeral' in Object(target) && (target as RepliableInteraction).ephemeral
  if (!isPrivate && messages.some((message) => flagsOf(message) & MessageFlags.Ephemeral))
    throw new TypeError('An ephemeral message needs an interaction that was deferred with the Ephemeral flag')
  return deliverTo(resolveTarget(target, options), messages, options)
}

export function deliverTo(
  destination: Destination,
  messages: readonly OutgoingMessage[],
  options: DeliverOptions
): Promise<Receipt> {
  const reactions = options.reactions ?? alertReactions(messages, options.locale)
  return new Delivery(destination, toParts(messages, destination, options.key), {
    ...options,
    reactions,
    say: translator(options.locale)
  }).run()
}
