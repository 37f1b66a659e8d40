import type {Message} from 'discord.js'
import type {Settings} from './settings.js'

export function isForBot({channel, mentions, client}: Message, {channels}: Settings): boolean {
  const places = [channel.id, channel.isThread() && channel.parentId]
  const isHome = channels.length === 0 || channels.some((id) => places.includes(id))
  // The mention picker offers the bot's managed role beside the bot, and they look the same.
  const isCalled =
    mentions.has(client.user, {ignoreEveryone: true, ignoreRoles: true}) ||
    mentions.roles.some(({tags}) => tags?.botId === client.user.id)
  return isHome || channel.isDMBased() || isCalled
}

/** The message's text without the mention that calls the bot, or the bot's role. */
export function promptOf({content, client, guild}: Message): string {
  const role = guild?.roles.botRoleFor(client.user)
  return content.replace(new RegExp(`<@!?${client.user.id}>${role ? `|<@&${role.id}>` : ''}`, 'g'), '').trim()
}
