import {
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  type Message,
  type SendableChannels,
  SnowflakeUtil
} from 'discord.js'
import {DeliveryError, deliver} from 'discord-deliver'
import {type Inline, subtext, timestamp} from 'mdast-chat'
import {reminder} from 'remark-preset-peter'
import {note} from '../attachments.js'
import type {Host} from '../conversations.js'
import {allAfter, buttonIds, clearCards} from '../history.js'
import {lastBlock, localTime} from '../prompt.js'
import type {Entry, Firing} from '../state.js'
import {buttonId, withButtons} from './buttons.js'
import {describeCron} from './when.js'

/** Refusals that no wait cures. A bad token is not among them: it says nothing about the entry. */
const finalCodes: unknown[] = [
  Code.UnknownChannel,
  Code.MissingAccess,
  Code.MissingPermissions,
  Code.CannotSendMessagesToThisUser,
  Code.InvalidActionOnArchivedThread,
  Code.ThreadLocked,
  Code.MessageWasBlockedByAutomaticModeration
]

const isFinal = (error: unknown): error is Error =>
  (error instanceof DiscordAPIError || error instanceof DeliveryError) && finalCodes.includes(error.code)

/** Post a reminder, or start a scheduled prompt, in the entry's own channel. */
export async function fire(bot: Host, entry: Entry, isLate: boolean): Promise<void> {
  try {
    await post(bot, entry, isLate)
  } catch (error) {
    if (!isFinal(error)) throw error
    await moveToAuthor(bot, entry, isLate).catch((refusal) => {
      if (!isFinal(refusal)) throw refusal
      bot.schedule.cancel(entry.channelId, entry.id)
      bot.log(
        `The ${entry.kind} ${entry.id} was dropped, since its channel and its author refused it: ${error.message}`
      )
    })
  }
}

/** An entry that its channel refuses for good goes on in its author's direct messages. */
async function moveToAuthor(bot: Host, entry: Entry, isLate: boolean): Promise<void> {
  const channel = await bot.client.users.createDM(entry.userId)
  if (channel.id !== entry.channelId)
    await deliver(
      channel,
      await bot.words.line('⚠️', 'moved', {text: bot.words.excerpt(entry.text, 200)}),
      bot.words.options
    )
  entry.channelId = channel.id
  bot.state.save()
  await post(bot, entry, isLate)
}

async function post(bot: Host, entry: Entry, isLate: boolean): Promise<void> {
  const {settings, schedule, words, log} = bot
  const {cron, ...firing} = entry
  if (!settings.users.includes(entry.userId)) {
    log(`The ${entry.kind} ${entry.id} was skipped: its author is not in PETER_USERS.`)
    return schedule.advance(entry)
  }
  const channel = await channelOf(bot, entry)
  const late = isLate ? words.sentence('late', {time: timestamp(new Date(entry.due), 'f')}) : []
  if (bot.conversations.isRunning(entry.id)) {
    log(`The prompt ${entry.id} was skipped: its last run is still going.`)
    return schedule.advance(entry)
  }
  if (entry.kind === 'prompt') return runPrompt(bot, channel, entry, late)

  // A crash between posting a reminder and saving that leaves it due, so look in the channel before posting it.
  if (!isPosted(await since(channel, entry), entry)) {
    const tree = reminder({text: entry.text, footer: ''})
    const footer = smallPrint(late, cron ? [`🔁 ${describeCron(cron, words.language)}`] : [])
    const messages = await words.messages(...tree.children, ...footer)
    await deliver(channel, withButtons(bot, messages, entry), {
      key: buttonId(entry, 'done'),
      reactions: [],
      ...words.options
    })
  }
  schedule.advance(entry, firing)
}

/** A prompt may act, so it is saved as fired before it runs, and a crash does not run it twice. */
function runPrompt(bot: Host, channel: SendableChannels, entry: Entry, late: Inline[]): void {
  const {settings, state, schedule, conversations, words} = bot
  const {cron, ...fields} = entry
  const firing: Firing = {...fields, running: true}
  schedule.advance(entry, firing)
  const origin = `The user scheduled this prompt for ${localTime(settings, new Date(entry.due))}, and may be away. If there is nothing to tell them, say only NO_REPLY.`
  conversations.runApart(entry.id, channel, {
    target: channel,
    userId: entry.userId,
    prompt: entry.text,
    content: async () => [note(entry.text), lastBlock(settings, origin)],
    footer: smallPrint(words.sentence('scheduled', {prompt: words.excerpt(entry.text, 60)}), late),
    finish: (messages) => (messages.length > 0 ? withButtons(bot, messages, entry) : messages),
    onDone() {
      firing.running = undefined
      state.save()
    }
  })
}

/** Say which scheduled prompts died with the last process. */
export async function ownUpToPrompts(bot: Host): Promise<void> {
  for (const firing of bot.state.data.fired.filter(({running}) => running)) {
    firing.running = undefined
    bot.state.save()
    if (!bot.settings.users.includes(firing.userId)) continue
    await ownUpTo(bot, firing).catch((error) => {
      if (!isFinal(error)) throw error
    })
  }
}

async function ownUpTo(bot: Host, firing: Firing): Promise<void> {
  const channel = await channelOf(bot, firing)
  const later = await since(channel, firing)
  if (!isPosted(later, firing))
    await deliver(
      channel,
      await bot.words.line('⚠️', 'promptCutOff', {prompt: bot.words.excerpt(firing.text, 200)}),
      bot.words.options
    )
  await clearCards(later)
}

function smallPrint(...parts: Inline[][]) {
  const line = parts.flatMap((part) => (part.length > 0 ? [' · ', ...part] : [])).slice(1)
  return line.length > 0 ? [subtext(...line)] : []
}

async function channelOf({client}: Host, {channelId}: Firing): Promise<SendableChannels> {
  const channel = await client.channels.fetch(channelId)
  // discord.js gives nothing for a channel whose server is unavailable.
  if (!channel?.isSendable()) throw new Error('its channel cannot be written to')
  return channel
}

function since(channel: SendableChannels, {due}: Firing): Promise<Message[]> {
  return allAfter(channel, String(SnowflakeUtil.generate({timestamp: Date.parse(due) - 60_000})))
}

function isPosted(later: Message[], firing: Firing): boolean {
  return later.some(
    (message) => message.author.id === message.client.user.id && buttonIds(message).includes(buttonId(firing, 'done'))
  )
}
