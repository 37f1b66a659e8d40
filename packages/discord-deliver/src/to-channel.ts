import type {PermissionsString, SendableChannels} from 'discord.js'
import type {Destination} from './destination.js'
import {blames, hasCode} from './failure.js'
import {Code} from './peer.js'

/** Whether the bot has `permission` in `channel`; undefined in a direct message, or when the guild is not cached. */
export function permits(channel: SendableChannels, permission: PermissionsString): boolean | undefined {
  if (channel.isDMBased()) return undefined
  const me = channel.guild?.members.me
  return me ? channel.permissionsFor(me)?.has(permission) : undefined
}

export function toChannel(channel: SendableChannels, question?: string): Destination {
  let replyTo = permits(channel, 'ReadMessageHistory') === false ? undefined : question
  return {
    place: channel.id,
    question,
    channel,
    canRepeat: () => true,
    lacks: (permission) => permits(channel, permission) === false,
    async send(message, {nonce, flags, reply}) {
      const {id, content, embeds} = await channel.send({
        ...message,
        flags,
        nonce,
        enforceNonce: true,
        reply: reply && replyTo ? {messageReference: replyTo, failIfNotExists: false} : undefined
      })
      return {
        id,
        content,
        hasEmbeds: embeds.length > 0,
        edit: (next) => channel.messages.edit(id, next),
        remove: () => channel.messages.delete(id),
        react: (emoji) => channel.messages.react(id, emoji)
      }
    },
    reroute(error) {
      const refused = hasCode(error, Code.CannotReplyWithoutPermissionToReadMessageHistory, Code.UnknownMessage)
      if (!replyTo || !(refused || blames(error, 'message_reference'))) return undefined
      replyTo = undefined
      return 'Discord refused a reply to the question, so the answer went as a plain message'
    }
  }
}
