import type {DeliverOptions, Destination} from 'chat-deliver'
import {persist, withSignals} from 'chat-deliver'
import {translator} from 'chat-sentences'
import {alertReactions} from './alert-reactions.js'
import {toCard} from './card.js'
import {codeOf, diagnose} from './failure.js'
import {droppedEmbeds, fallBack, Lack} from './fallbacks.js'
import {flagsOf, isEmpty, maxContent, type OutgoingMessage} from './message.js'
import {MessageFlags} from './peer.js'
import type {Posted, Route, Target} from './route.js'
import {splitText} from './split-text.js'
import {toChannel} from './to-channel.js'
import {toInteraction} from './to-interaction.js'
import {toWebhook} from './to-webhook.js'

export interface DiscordOptions {
  /** Emoji to put on the last message (default: `alertReactions(messages)`). A webhook cannot react. */
  reactions?: readonly string[]
  /** The thread that a webhook posts in. */
  threadId?: string
}

/** How long a status that is on its way gets, once the answer is ready. */
const giveUpMs = 1400

export function open(target: Target, options: DeliverOptions & DiscordOptions): Destination<OutgoingMessage> {
  const say = translator(options.locale)
  const route = routeTo(target, options)
  const {find} = route
  const checked = (message: OutgoingMessage, posted: Posted): Posted =>
    message.embeds?.length && !posted.hasEmbeds ? {...posted, fallback: droppedEmbeds(message)} : posted

  return {
    ...route,
    diagnose,
    // A webhook takes no nonce, so a repeat may post twice. That is better than losing the message.
    repeatsInDoubt: Number.POSITIVE_INFINITY,
    card: (card) => toCard(card, !route.lacks('EmbedLinks')),
    text: (content) => ({content}),
    file: (name, text) => ({files: [{name, attachment: Buffer.from(text)}]}),
    split: (message) =>
      fitContent({...message, allowedMentions: message.allowedMentions ?? {parse: []}}).filter(
        (each) => !isEmpty(each)
      ),
    async send(message, envelope) {
      if (message.files?.length && route.lacks('AttachFiles')) throw new Lack('AttachFiles')
      if (message.embeds?.length && route.lacks('EmbedLinks')) throw new Lack('EmbedLinks')
      const flags = flagsOf(message) | (envelope.leads ? 0 : MessageFlags.SuppressNotifications)
      const send = async (signal?: AbortSignal) =>
        checked(message, await route.send(message, {...envelope, flags, signal}))
      // discord.js makes the posts to one place in turn, so a status that hangs would hold up the answer.
      return envelope.unwanted ? withSignals([envelope.unwanted], send, giveUpMs) : send(envelope.signal)
    },
    find:
      find &&
      (async (message, envelope) => {
        const posted = await find(message, envelope)
        return posted && checked(message, posted)
      }),
    fallBack(message, error) {
      const warning = route.reroute(error)
      return warning ? {warning, instead: message} : fallBack(message, error, say)
    },
    async finish(reply, {react}: Posted, persist) {
      const reactions = options.reactions ?? alertReactions(reply, options.locale)
      try {
        if (react) for (const emoji of reactions) await persist((signal) => react(emoji, signal))
        return undefined
      } catch (error) {
        return `Reactions were left off (error ${codeOf(error)}); check the Add Reactions permission`
      }
    }
  }
}

function routeTo(target: Target, options: DeliverOptions & DiscordOptions): Route {
  if (typeof target === 'object' && target !== null) {
    if ('deferReply' in target) return toInteraction(target, (request) => persist(request, diagnose, options))
    if ('editMessage' in target) return toWebhook(target, options.threadId)
    if ('reply' in target && target.channel?.isSendable()) return toChannel(target.channel, target)
    if ('send' in target && 'messages' in target) return toChannel(target)
  }
  throw new TypeError(
    'Cannot send there: the target must be a discord.js text channel, message, interaction or webhook'
  )
}

function fitContent(message: OutgoingMessage): OutgoingMessage[] {
  if (!message.content || [...message.content].length <= maxContent) return [message]
  const pieces = splitText(message.content)
  const last = {...message, content: pieces.pop()}
  return [...pieces.map((content) => ({content, allowedMentions: message.allowedMentions})), last]
}
