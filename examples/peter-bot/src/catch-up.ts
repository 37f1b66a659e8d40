// What the bot owes after a time away.
import {SnowflakeUtil, type TextBasedChannel} from 'discord.js'
import {deliver} from 'discord-deliver'
import type {Host} from './conversations.js'
import {allAfter, answers, clearCards, isAfter} from './history.js'
import {takeMessage} from './inbox.js'

const maxAgeMs = 3_600_000

/** A turn that died with the process may have done half of its work, so it is owned up to and not run again. */
export async function ownUp({client, state, words, log}: Host): Promise<void> {
  async function inChannel(channelId: string, open: string[]): Promise<void> {
    const channel = await client.channels.fetch(channelId)
    if (!channel?.isSendable()) return
    const later = await allAfter(channel, String(BigInt(open[0] as string) - 1n))
    const lost = later.filter(({id}) => open.includes(id) && !later.some((message) => answers(message, id)))
    for (const message of lost) await deliver(message, await words.line('⚠️', 'cutOff'), {locale: words.locale})
    await clearCards(later)
  }

  await Promise.all(
    Object.entries(state.data.channels).map(async ([channelId, {open = []}]) => {
      if (open.length === 0) return
      await inChannel(channelId, open).catch((error: Error) => log(error.message))
      state.update(channelId, {open: []})
    })
  )
}

/** Take up what allowed users wrote in the last hour and the bot never saw. */
export async function catchUp(bot: Host): Promise<void> {
  const {client, settings, state, log} = bot
  const timestamp = Math.max(Date.now() - maxAgeMs, Date.parse(state.data.since))
  const oldest = String(SnowflakeUtil.generate({timestamp, increment: 0n, workerId: 0n, processId: 0n}))

  async function inChannel(channel: TextBasedChannel): Promise<void> {
    const {seen = oldest} = state.channel(channel.id)
    const after = isAfter(seen, oldest) ? seen : oldest
    const mayRead = channel.isDMBased() || channel.viewable
    if (!mayRead || (!channel.isDMBased() && !isAfter(channel.lastMessageId ?? '0', after))) return
    const missed = await allAfter(channel, after)
    for (const message of missed)
      if (!missed.some((other) => answers(other, message.id))) takeMessage(bot, message, true).catch(report)
  }

  const report = (error: Error) => log(`Could not catch up: ${error.message}`)
  // Discord does not list a bot's direct channels, whose events go to the first shard.
  if (client.ws.shards.has(0)) await Promise.all(settings.users.map((id) => client.users.createDM(id).catch(report)))
  await Promise.all(client.channels.cache.map((channel) => channel.isTextBased() && inChannel(channel).catch(report)))
}
