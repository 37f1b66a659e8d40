import type {Key} from 'chat-sentences'
import {
  ApplicationCommandOptionType,
  type ChatInputApplicationCommandData,
  type ChatInputCommandInteraction,
  MessageFlags
} from 'discord.js'
import {deliver, type OutgoingMessage} from 'discord-deliver'
import {type Inline, paragraph, subtext, timestamp} from 'mdast-chat'
import {toPatch} from './changes.js'
import type {Conversation} from './conversation.js'
import type {Host} from './conversations.js'
import {listing} from './reminders/listing.js'
import {clip, code} from './words.js'

type Answer = Promise<readonly OutgoingMessage[] | undefined>

interface Command {
  about: Key
  /** Only whoever asked sees the answer. What changes the conversation is for the channel to see. */
  isPrivate?: true
  run(bot: Host, conversation: Conversation, interaction: ChatInputCommandInteraction): Answer
}

const commands: Record<string, Command> = {
  new: {about: 'botAboutNew', run: startAnew},
  compact: {about: 'botAboutCompact', run: compact},
  model: {about: 'botAboutModel', run: chooseModel},
  status: {about: 'botAboutStatus', isPrivate: true, run: status},
  diff: {about: 'botAboutDiff', run: diff},
  reminders: {about: 'botAboutReminders', isPrivate: true, run: (bot, {channel}) => listing(bot, channel.id)}
}

export function commandData({words: {say}}: Host): ChatInputApplicationCommandData[] {
  const name = {
    type: ApplicationCommandOptionType.String,
    name: 'name',
    description: say('botAboutModelName'),
    maxLength: 200
  } as const
  return Object.entries(commands).map(([key, {about}]) => ({
    name: key,
    description: say(about),
    options: key === 'model' ? [name] : []
  }))
}

export const isCommand = (name: string): boolean => Object.hasOwn(commands, name)

export async function runCommand(bot: Host, interaction: ChatInputCommandInteraction): Promise<void> {
  const {isPrivate, run} = commands[interaction.commandName] as Command
  await interaction.deferReply(isPrivate ? {flags: MessageFlags.Ephemeral} : {})
  const channel = interaction.channel ?? (await bot.client.channels.fetch(interaction.channelId))
  const messages = channel?.isSendable()
    ? await run(bot, bot.conversations.of(channel), interaction)
    : await bot.words.line('⚠️', 'crashed')
  if (messages) await deliver(interaction, messages, {locale: bot.words.locale})
}

function startAnew({state, words}: Host, conversation: Conversation, {id}: ChatInputCommandInteraction): Answer {
  conversation.stop('user')
  conversation.usage = undefined
  state.update(conversation.channel.id, {begun: id, heard: id})
  return words.line('🆕', 'botNew')
}

async function compact({words}: Host, conversation: Conversation, interaction: ChatInputCommandInteraction): Answer {
  if (conversation.isFull) return words.line('⚠️', 'botQueueFull')
  const content = async () => {
    conversation.usage = undefined
    return '/compact'
  }
  conversation.add({target: interaction, userId: interaction.user.id, prompt: '', alone: true, content})
  return undefined
}

function modelOf({state, settings, words}: Host, {channel, usage}: Conversation): Inline {
  const model = usage?.model ?? state.channel(channel.id).model ?? settings.model
  return model ? code(model) : words.say('botDefaultModel')
}

async function chooseModel(bot: Host, conversation: Conversation, {options}: ChatInputCommandInteraction): Answer {
  const {state, settings, words} = bot
  // A phone's keyboard capitalises the first letter. Only a provider's ids, which have other signs, keep their case.
  const name = options
    .getString('name')
    ?.trim()
    .replace(/^[\w-]+(?:\[\w+\])?$/, (plain) => plain.toLowerCase())
  if (name) {
    const model = name === 'default' ? undefined : name
    try {
      await conversation.setModel(model ?? settings.model)
    } catch (error) {
      return words.line('⚠️', 'botModelRefused', {model: code(name), reason: clip((error as Error).message, 300)})
    }
    conversation.usage = undefined
    state.update(conversation.channel.id, {model})
  }
  return words.line('🧠', 'botModel', {model: modelOf(bot, conversation)})
}

function status(bot: Host, conversation: Conversation): Answer {
  const {settings, schedule, pool, words} = bot
  const {sentence, names} = words
  const {reply, session, usage, channel} = conversation
  const doing = session && pool.keepsWaiting(session) ? 'botWaiting' : 'botWorking'
  const lines = [
    reply ? ['⏳ ', ...sentence(doing, {since: timestamp(reply.since, 'R')})] : ['💤 ', ...sentence('botIdle')],
    session?.hasTasks && sentence('botTasks', {tasks: names(session.tasks)}),
    sentence('botModel', {model: modelOf(bot, conversation)}),
    usage && sentence('botTokens', {tokens: usage.tokens}),
    sentence('botReminderCount', {count: schedule.in(channel.id).length}),
    settings.tools.length > 0 && sentence('botAllowed', {tools: names(settings.tools, 12)}),
    settings.ask.length > 0 && sentence('botAsksFor', {tools: names(settings.ask, 12)})
  ]
  return words.messages(paragraph(lines.flatMap((line) => (line ? ['\n', ...line] : [])).slice(1)))
}

function diff({settings, words}: Host, {edits}: Conversation): Answer {
  const caveat = subtext(words.say('botDiffLimits'))
  if (!edits) return words.messages(paragraph(words.say('botNoDiff')), caveat)
  const patch = {type: 'code', lang: 'diff', value: toPatch(settings.workspace, edits.changes)} as const
  return words.messages(paragraph(words.say(edits.isOlder ? 'botOlderDiff' : 'botDiff')), patch, caveat)
}
