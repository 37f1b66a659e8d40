import type {RepliableInteraction} from 'discord.js'
import type {Destination, Envelope, Posted} from './destination.js'
import {hasCode, persist, type RetryOptions} from './failure.js'
import type {OutgoingMessage} from './message.js'
import {Code, MessageFlags} from './peer.js'
import {permits, toChannel} from './to-channel.js'

const editableFlags = MessageFlags.SuppressEmbeds | MessageFlags.IsComponentsV2

const isExpired = (error: unknown) =>
  hasCode(error, Code.UnknownInteraction, Code.UnknownWebhook, Code.InvalidWebhookToken, 40094)

/**
 * The first message fills the deferred response: an edit, which is safe to repeat. Follow-ups take no nonce, so later
 * messages go to the channel where the bot may post there and the response is public.
 */
export function toInteraction(interaction: RepliableInteraction, retry: RetryOptions): Destination {
  const {channel, webhook} = interaction
  const sendable = channel?.isSendable() ? channel : undefined
  const toPublic = sendable && toChannel(sendable)
  let expired = false
  let barred = !sendable || permits(sendable, sendable.isThread() ? 'SendMessagesInThreads' : 'SendMessages') === false
  // Discord allows three seconds for this, so it must not wait its turn in the channel's queue.
  const acknowledged = acknowledge(interaction, retry).catch(() => {
    expired = true
  })

  // `ephemeral` stays null after `deferUpdate`, whose "original" is the message with the button.
  const isBlank = () => interaction.deferred && !interaction.replied && interaction.ephemeral !== null
  const usesChannel = () => !interaction.ephemeral && !barred && (expired || !isBlank())

  async function respond(message: OutgoingMessage, {flags}: Envelope): Promise<Posted> {
    const {id, content, embeds} = await (isBlank()
      ? interaction.editReply({...message, flags: flags & editableFlags})
      : interaction.followUp({...message, flags: flags | (interaction.ephemeral ? MessageFlags.Ephemeral : 0)}))
    // A public response is also the bot's own message, which the channel reaches after the token's 15 minutes.
    const messages = interaction.ephemeral ? undefined : sendable?.messages
    const orElse = (request: () => Promise<unknown> | undefined) => (error: unknown) =>
      (isExpired(error) && request()) || Promise.reject(error)
    return {
      id,
      content,
      hasEmbeds: embeds.length > 0,
      edit: (next) => webhook.editMessage(id, next).catch(orElse(() => messages?.edit(id, next))),
      remove: () => webhook.deleteMessage(id).catch(orElse(() => messages?.delete(id))),
      react: messages && ((emoji) => messages.react(id, emoji))
    }
  }

  return {
    place: interaction.channelId ?? interaction.id,
    question: interaction.id,
    isDeferred: () => !expired && isBlank(),
    canRepeat: () => expired || isBlank() || usesChannel(),
    lacks: (permission) => usesChannel() && toPublic?.lacks(permission) === true,
    async send(message, envelope) {
      await acknowledged
      if (toPublic && usesChannel()) return toPublic.send(message, envelope)
      if (!expired) return respond(message, envelope)
      // What was meant for one person's eyes must not land in the channel.
      return toChannel(await interaction.user.createDM()).send(message, {
        ...envelope,
        flags: envelope.flags & ~MessageFlags.Ephemeral
      })
    },
    async close() {
      await acknowledged
      if (expired || !isBlank()) return
      // Left alone, the deferral shows "thinking" for 15 minutes.
      await persist(() => interaction.deleteReply(), retry).catch(() => {})
    },
    reroute(error) {
      if (usesChannel() && hasCode(error, Code.MissingAccess, Code.MissingPermissions, Code.UnknownChannel)) {
        barred = true
        return `The bot may not post in the channel, so the answer went ${expired ? 'to the user' : 'as follow-ups'}`
      }
      if (expired || !(isExpired(error) || hasCode(error, Code.UnknownMessage))) return undefined
      expired = true
      return `The interaction had expired, so the answer went to the ${usesChannel() ? 'channel' : 'user'}`
    }
  }
}

async function acknowledge(interaction: RepliableInteraction, retry: RetryOptions): Promise<void> {
  if (interaction.deferred || interaction.replied) return
  try {
    await persist(() => interaction.deferReply(), retry)
  } catch (error) {
    if (!hasCode(error, Code.InteractionHasAlreadyBeenAcknowledged)) throw error
    // An earlier try arrived although its response did not.
    interaction.deferred = true
    interaction.ephemeral ??= false
  }
}
