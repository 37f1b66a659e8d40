import {Client, Events, type Message, Partials} from 'discord.js'
import {alertReactions, deliver} from 'discord-deliver'
import {answer, promptOf, type Request} from './answer.js'
import {isOwn} from './history.js'
import type {Settings} from './settings.js'
import {Turns} from './turns.js'

const stopped = '⏹️ Stopped.'
const shuttingDown = '⚠️ I’m shutting down. Please ask again when I’m back.'
const queueFull = '⚠️ Too many requests are waiting here. Send this again once I’ve answered, or say “stop”.'

export function createBot(settings: Settings, log: (line: string) => void) {
  const turns = new Turns(settings)
  let closing = false
  const client = new Client({
    intents: [
      'Guilds',
      'GuildMessages',
      'GuildMessageReactions',
      'DirectMessages',
      'DirectMessageReactions',
      'MessageContent'
    ],
    // Without these, direct messages and reactions to messages from before a restart never arrive.
    partials: [Partials.Channel, Partials.Message, Partials.Reaction, Partials.User],
    rest: settings.api ? {api: settings.api} : {}
  })

  async function take(request: Request): Promise<void> {
    const {message} = request
    const turn = closing
      ? undefined
      : turns.add(message.channelId, async (signal) => {
          for (const warning of await answer(settings, turns, request, signal)) log(warning)
        })
    await (turn ?? deliver(message, [{content: closing ? shuttingDown : queueFull}]))
  }

  function isForBot({channel, mentions, client}: Message): boolean {
    const places = [channel.id, channel.isThread() && channel.parentId]
    const isHome = settings.channels.length === 0 || settings.channels.some((id) => places.includes(id))
    return isHome || channel.isDMBased() || mentions.has(client.user, {ignoreEveryone: true, ignoreRoles: true})
  }

  // discord.js hands a listener's rejection to this event.
  client.on(Events.Error, (error) => log(error.message))

  client.on(Events.MessageCreate, async (message) => {
    // A webhook cannot react to its own alert.
    if (message.webhookId === settings.webhookId)
      for (const emoji of alertReactions([message])) await message.react(emoji)
    if (!settings.users.includes(message.author.id) || message.author.bot || message.system) return
    const prompt = promptOf(message)
    if (/^stop[.!]?$/i.test(prompt) && turns.stop(message.channelId, stopped)) return
    if (isForBot(message) && (message.content || message.attachments.size > 0)) await take({message})
  })

  client.on(Events.MessageReactionAdd, async ({emoji, message: partial}, user) => {
    if (!settings.users.includes(user.id) || user.id === client.user?.id) return
    if (emoji.name === '🛑') return void turns.stop(partial.channelId, stopped)
    const message = partial.partial ? await partial.fetch() : partial
    if (isOwn(message, settings)) await take({message, reaction: {emoji: String(emoji), userId: user.id}})
  })

  async function close(): Promise<void> {
    closing = true
    await turns.close(shuttingDown)
    await client.destroy()
  }

  return {client, close}
}
