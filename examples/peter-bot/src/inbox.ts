// What the bot does with a message or a reaction.
import {type Message, MessageFlags, type MessageReaction, type PartialMessageReaction} from 'discord.js'
import {deliver} from 'discord-deliver'
import type {Host} from './conversations.js'
import {isAfter, isEmpty, isFromUser, isOwn} from './history.js'
import {isForBot, promptOf} from './mention.js'
import {forMessage, forReaction} from './prompt.js'

/** A message that `wasMissed` is not turned away by a full queue, since its writer could not see one. */
export async function takeMessage(bot: Host, message: Message, wasMissed = false): Promise<void> {
  const {settings, state, words, conversations} = bot
  const {id, channel} = message
  if (!isFromUser(message, settings) || !channel.isSendable() || !isAfter(id, state.channel(channel.id).seen)) return
  const prompt = promptOf(message)
  if (/^stop[.!]?$/i.test(prompt) && conversations.stop(channel.id)) return state.update(channel.id, {seen: id})
  // One that comes during a shutdown is caught up on at the next start.
  if (isEmpty(message) || !isForBot(message, settings) || bot.closing.aborted) return

  const conversation = conversations.of(channel)
  const isVoice = message.flags.has(MessageFlags.IsVoiceMessage)
  if (isVoice || (conversation.isFull && !wasMissed)) {
    state.update(channel.id, {seen: id})
    return void (await deliver(
      message,
      await (isVoice ? words.line('🎙️', 'voice') : words.line('⚠️', 'queueFull')),
      words.options
    ))
  }

  const open = () => state.channel(channel.id).open ?? []
  const joins = conversation.reply !== undefined
  let hourglass: Promise<MessageReaction> | undefined
  state.update(channel.id, {seen: id, open: [...open(), id]})
  conversation.add({
    target: message,
    userId: message.author.id,
    prompt,
    content: (signal) => forMessage(bot, message, signal),
    onDone() {
      state.update(channel.id, {open: open().filter((other) => other !== id)})
      hourglass?.then(({users}) => users.remove()).catch(() => {})
    }
  })
  if (!joins && conversation.worker && bot.pool.keepsWaiting(conversation.worker)) hourglass = message.react('⏳')
  await (joins ? message.react('👀') : hourglass)
}

export async function takeReaction(
  bot: Host,
  {emoji, message: partial}: MessageReaction | PartialMessageReaction,
  userId: string
): Promise<void> {
  const {settings, words, conversations} = bot
  if (!settings.users.includes(userId) || userId === partial.client.user.id) return
  if (emoji.name === '🛑') return void conversations.stop(partial.channelId)
  const message = partial.partial ? await partial.fetch() : partial
  if (!isOwn(message, settings) || !message.channel.isSendable()) return
  const conversation = conversations.of(message.channel)
  if (bot.closing.aborted || conversation.isFull)
    return void (await deliver(
      message,
      await words.line('⚠️', bot.closing.aborted ? 'shuttingDown' : 'queueFull'),
      words.options
    ))
  conversation.add({
    target: message,
    userId,
    prompt: String(emoji),
    key: `${message.id} ${userId} ${emoji}`,
    content: () => forReaction(bot, message, String(emoji))
  })
}
