import type {APIEmbed, Message, PermissionsString, SendableChannels} from 'discord.js'
import {blames, hasCode} from './failure.js'
import {type OutgoingMessage, plain} from './message.js'
import {once} from './once.js'
import {Code, Routes, SnowflakeUtil} from './peer.js'
import type {Posted, Route} from './route.js'

/** Discord shows "typing" for ten seconds. */
const typingMs = 8000
/** How far this machine's clock may be ahead of Discord's. */
const clockSkewMs = 5000

/** Whether the bot has `permission` in `channel`; undefined in a direct message, or when the guild is not cached. */
export function permits(channel: SendableChannels, permission: PermissionsString): boolean | undefined {
  if (channel.isDMBased()) return undefined
  const me = channel.guild?.members.me
  return me ? channel.permissionsFor(me)?.has(permission) : undefined
}

export function postedIn({client, messages}: SendableChannels, {id, embeds}: Pick<Message, 'id' | 'embeds'>): Posted {
  return {
    id,
    hasEmbeds: embeds.length > 0,
    edit: (next, signal) => once<typeof messages, unknown>(client, messages, signal, (it) => it.edit(id, next)),
    remove: (signal) => once(client, messages, signal, (it) => it.delete(id)),
    react: (emoji, signal) => once(client, messages, signal, (it) => it.react(id, emoji))
  }
}

export function toChannel(channel: SendableChannels, question?: Message): Route {
  const {client} = channel
  let replyTo = permits(channel, 'ReadMessageHistory') === false ? undefined : question?.id
  /** What was in the channel before each message's first try cannot be that message, however like it. */
  const before = new Map<string, string | undefined>()
  let lastPosted: string | undefined
  return {
    place: channel.id,
    question: question && {id: question.id, text: question.content},
    canRepeat: () => true,
    lacks: (permission) => permits(channel, permission) === false,
    typing: {everyMs: typingMs, send: (signal) => client.rest.post(Routes.channelTyping(channel.id), {signal})},
    async send(message, {key, flags, leads, signal}) {
      if (!before.has(key)) before.set(key, latest(channel.lastMessageId, lastPosted, question?.id))
      const reply = leads && replyTo ? {messageReference: replyTo, failIfNotExists: false} : undefined
      const stored = await once<SendableChannels, Message>(client, channel, signal, (it) =>
        it.send({...message, flags, nonce: key, enforceNonce: true, reply})
      )
      lastPosted = stored.id
      return postedIn(channel, stored)
    },
    async find(message, {key, since, signal}) {
      const after = latest(before.get(key), String(SnowflakeUtil.generate({timestamp: since - clockSkewMs})))
      const history = await once<typeof channel.messages, ReadonlyMap<string, Message>>(
        client,
        channel.messages,
        signal,
        (it) => it.fetch({after, limit: 100, cache: false})
      )
      // Discord's history has no nonces, but discord.js keeps those of the messages that it saw arrive.
      const found = [...history.values()].findLast(
        (stored) =>
          stored.author.id === client.user?.id && (stored.nonce ? stored.nonce === key : isCopy(stored, message))
      )
      return found && postedIn(channel, found)
    },
    reroute(error) {
      const refused = hasCode(error, Code.CannotReplyWithoutPermissionToReadMessageHistory, Code.UnknownMessage)
      if (!replyTo || !(refused || blames(error, 'message_reference'))) return undefined
      replyTo = undefined
      return 'Discord refused a reply to the question, so the answer went as a plain message'
    }
  }
}

function latest(...ids: (string | null | undefined)[]): string | undefined {
  return ids.reduce<string | undefined>((last, id) => (id && BigInt(id) > BigInt(last ?? 0) ? id : last), undefined)
}

/** Discord trims text, and adds embeds of its own for links. */
function isCopy({content, embeds, attachments}: Message, message: OutgoingMessage): boolean {
  const words = ({title, description, fields = []}: APIEmbed) =>
    [title, description, ...fields.map(({value}) => value)].map((text) => text?.trim()).join('\n')
  const stored = new Set(embeds.map(({data}) => words(data)))
  return (
    content.trim() === (message.content?.trim() ?? '') &&
    plain(message.embeds ?? []).every((embed) => stored.has(words(embed))) &&
    attachments.every(({size}) => message.files?.some(({attachment}) => attachment.length === size)) &&
    // A file that an embed shows is not listed.
    (attachments.size > 0 || stored.size > 0 || !message.files?.length)
  )
}
