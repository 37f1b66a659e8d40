// What the bot owes after a time away.
import {SnowflakeUtil, type TextBasedChannel} from 'discord.js'
import {deliver} from 'discord-deliver'
import type {Host} from './conversations.js'
import {allAfter, answers, clearCards, isAfter, isEmpty, isFromUser, nearby} from './history.js'
import {takeMessage} from './inbox.js'
import {isForBot} from './mention.js'

const maxAgeMs = 3_600_000

const idAt = (timestamp: number) =>
  String(SnowflakeUtil.generate({timestamp, increment: 0n, workerId: 0n, processId: 0n}))

/** A turn that died with the process may have done half of its work, so it is owned up to and not run again. */
export async function ownUp({client, state, words, log}: Host): Promise<void> {
  async function inChannel(channelId: string, open: string[]): Promise<void> {
    const channel = await client.channels.fetch(channelId)
    if (!channel?.isSendable()) return
    const later = await allAfter(channel, String(BigInt(open[0] as string) - 1n))
    const lost = later.filter(({id}) => open.includes(id) && !later.some((message) => answers(message, id)))
    for (const message of lost) await deliver(message, await words.line('⚠️', 'cutOff'), words.options)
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

/** Say which background tasks died with the last process, since their channels wait for the results. */
export async function ownUpToTasks({client, tasks, words, log}: Host): Promise<void> {
  async function tell(channelId: string, names: string[]): Promise<void> {
    const channel = await client.channels.fetch(channelId)
    if (channel?.isSendable())
      await deliver(channel, await words.line('⚠️', 'tasksCutOff', {tasks: words.names(names)}), words.options)
  }

  for (const lost of tasks.lost) await tell(lost.channelId, lost.tasks).catch((error: Error) => log(error.message))
  tasks.save()
}

/** Take up what allowed users wrote in the last hour and the bot never saw. What is older may no longer be wanted. */
export async function catchUp(bot: Host): Promise<void> {
  const {client, settings, state, words, log} = bot
  const firstStart = idAt(Date.parse(state.data.since))
  const oldest = idAt(Date.now() - maxAgeMs)

  async function inChannel(channel: TextBasedChannel): Promise<void> {
    const {seen = firstStart} = state.channel(channel.id)
    const mayRead = channel.isDMBased() || channel.viewable
    if (!mayRead || (!channel.isDMBased() && !isAfter(channel.lastMessageId ?? '0', seen))) return
    const isRecent = isAfter(seen, oldest)
    // The bot may have been let into a channel only now, and what was said there before was not for it.
    const isKnown = channel.isDMBased() || seen !== firstStart
    const older = isRecent || !isKnown ? [] : await nearby(channel, {before: oldest, limit: 100})
    const missed = await allAfter(channel, isRecent ? seen : oldest)
    const last = older.findLast(
      (message) => isFromUser(message, settings) && !isEmpty(message) && isForBot(message, settings)
    )
    if (last && isAfter(last.id, seen) && ![...older, ...missed].some((other) => answers(other, last.id))) {
      state.update(channel.id, {seen: last.id})
      await deliver(last, await words.line('⚠️', 'missed'), words.options).catch(report)
    }
    for (const message of missed)
      if (!missed.some((other) => answers(other, message.id))) takeMessage(bot, message, true).catch(report)
  }

  const report = (error: Error) => log(`Could not catch up: ${error.message}`)
  // Discord does not list a bot's direct channels, whose events go to the first shard.
  if (client.ws.shards.has(0)) await Promise.all(settings.users.map((id) => client.users.createDM(id).catch(report)))
  await Promise.all(client.channels.cache.map((channel) => channel.isTextBased() && inChannel(channel).catch(report)))
}
