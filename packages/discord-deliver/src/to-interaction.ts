import type {Persist} from 'chat-deliver'
import type {RepliableInteraction} from 'discord.js'
import {hasCode} from './failure.js'
import type {OutgoingMessage} from './message.js'
import {once} from './once.js'
import {Code, MessageFlags} from './peer.js'
import type {Envelope, Posted, Route} from './route.js'
import {permits, postedIn, toChannel} from './to-channel.js'

const editableFlags = MessageFlags.SuppressEmbeds | MessageFlags.IsComponentsV2

/** The edit that is filling an interaction's response. A status and a request each have a route, and only one may. */
const filling = new WeakMap<RepliableInteraction, Promise<unknown>>()

/** A message went to the channel while the response was being filled. A later one that filled it would stand above. */
const passed = new WeakSet<RepliableInteraction>()

const isExpired = (error: unknown) =>
  hasCode(error, Code.UnknownInteraction, Code.UnknownWebhook, Code.InvalidWebhookToken, 40094)

/**
 * The first message fills the deferred response: an edit, which is safe to repeat. Follow-ups take no nonce, so later
 * messages go to the channel where the bot may post there and the response is public.
 */
export function toInteraction(interaction: RepliableInteraction, persist: Persist): Route {
  const {client, channel, webhook} = interaction
  const sendable = channel?.isSendable() ? channel : undefined
  const toPublic = sendable && toChannel(sendable)
  let expired = false
  let barred = !sendable || permits(sendable, sendable.isThread() ? 'SendMessagesInThreads' : 'SendMessages') === false
  // Discord allows three seconds for this, so it must not wait its turn in the channel's queue.
  const acknowledged = acknowledge(interaction, persist).catch(() => {
    expired = true
  })

  // `ephemeral` stays null after `deferUpdate`, whose "original" is the message with the button.
  const isBlank = () => interaction.deferred && !interaction.replied && interaction.ephemeral !== null
  const usesChannel = () =>
    !interaction.ephemeral && !barred && (expired || !isBlank() || filling.has(interaction) || passed.has(interaction))

  // Follow-ups can be ephemeral, or where the bot cannot read.
  const find = barred || interaction.ephemeral ? undefined : toPublic?.find

  async function respond(message: OutgoingMessage, {flags, signal}: Envelope): Promise<Posted> {
    const ephemeral = interaction.ephemeral ? MessageFlags.Ephemeral : 0
    const stored = await once(client, webhook, signal, (it) =>
      isBlank()
        ? it.editMessage('@original', {...message, flags: flags & editableFlags})
        : it.send({...message, flags: flags | ephemeral})
    )
    interaction.replied = true
    // A public response is also the bot's own message, which the channel reaches after the token's 15 minutes.
    const inChannel = !ephemeral && sendable ? postedIn(sendable, stored) : undefined
    const orElse = (request: () => Promise<unknown> | undefined) => (error: unknown) =>
      (isExpired(error) && request()) || Promise.reject(error)
    const {id, embeds} = stored
    return {
      id,
      hasEmbeds: embeds.length > 0,
      edit: (next, signal) =>
        once(client, webhook, signal, (it) => it.editMessage(id, next)).catch(
          orElse(() => inChannel?.edit(next, signal))
        ),
      remove: (signal) =>
        once(client, webhook, signal, (it) => it.deleteMessage(id)).catch(orElse(() => inChannel?.remove(signal))),
      react: inChannel?.react
    }
  }

  return {
    place: interaction.channelId ?? interaction.id,
    question: {id: interaction.id},
    fillsPlaceholder: () => !expired && isBlank() && !passed.has(interaction),
    canRepeat: () => expired || isBlank() || usesChannel(),
    lacks: (permission) => usesChannel() && toPublic?.lacks(permission) === true,
    async send(message, envelope) {
      await acknowledged
      while (filling.has(interaction) && !usesChannel()) await filling.get(interaction)
      envelope.signal?.throwIfAborted()
      if (toPublic && usesChannel()) {
        passed.add(interaction)
        return toPublic.send(message, envelope)
      }
      if (!expired) {
        // A status that fills the response is never given up: its edit could still land, on top of the answer.
        const sending = respond(message, envelope.unwanted && isBlank() ? {...envelope, signal: undefined} : envelope)
        const release = () => filling.delete(interaction)
        if (isBlank()) filling.set(interaction, sending.then(release, release))
        return sending
      }
      // What was meant for one person's eyes must not land in the channel.
      return toChannel(await interaction.user.createDM()).send(message, {
        ...envelope,
        flags: envelope.flags & ~MessageFlags.Ephemeral
      })
    },
    // If the first response were found in the history, discord.js would still take it for unfilled, and the next message
    // would overwrite it. So it is sent again, which as an edit is safe.
    find: find && (async (message, envelope) => (!expired && isBlank() ? undefined : find(message, envelope))),
    async close(persist) {
      await acknowledged
      if (expired || !isBlank()) return
      // Left alone, the deferral shows "thinking" for 15 minutes.
      await persist((signal) => once(client, webhook, signal, (it) => it.deleteMessage('@original')))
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

async function acknowledge(interaction: RepliableInteraction, persist: Persist): Promise<void> {
  if (interaction.deferred || interaction.replied) return
  try {
    await persist((signal) => once(interaction.client, interaction, signal, (it) => it.deferReply()))
  } catch (error) {
    if (!hasCode(error, Code.InteractionHasAlreadyBeenAcknowledged)) throw error
    // An earlier try arrived although its response did not.
    interaction.deferred = true
    interaction.ephemeral ??= false
  }
}
