import {clip} from 'chat-deliver'
import {
  ApplicationCommandOptionType,
  type ChatInputApplicationCommandData,
  type ChatInputCommandInteraction,
  MessageFlags
} from 'discord.js'
import {deliver, type OutgoingMessage} from 'discord-deliver'
import {type Inline, paragraph, subtext, timestamp} from 'mdast-chat'
import {isHidden, shortPath, toPatch} from './changes.js'
import type {Conversation} from './conversation.js'
import type {Host} from './conversations.js'
import {listing} from './reminders/listing.js'
import type {Key} from './sentences/index.js'
import {code} from './words.js'

type Answer = Promise<readonly OutgoingMessage[] | undefined>

interface Command {
  about: Key
  /** Only whoever asked sees the answer. What changes the conversation is for the channel to see. */
  isPrivate?: true
  run(bot: Host, conversation: Conversation, interaction: ChatInputCommandInteraction): Answer
}

const commands: Record<string, Command> = {
  new: {about: 'aboutNew', run: startAnew},
  compact: {about: 'aboutCompact', run: compact},
  model: {about: 'aboutModel', run: chooseModel},
  status: {about: 'aboutStatus', isPrivate: true, run: status},
  diff: {about: 'aboutDiff', run: diff},
  reminders: {about: 'aboutReminders', isPrivate: true, run: (bot, {channel}) => listing(bot, channel.id)}
}

export function commandData({words: {say}}: Host): ChatInputApplicationCommandData[] {
  const name = {
    type: ApplicationCommandOptionType.String,
    name: 'name',
    description: say('aboutModelName'),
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
    : await bot.words.messages(paragraph(`⚠️ ${bot.words.say('crashed')}`))
  if (messages) await deliver(interaction, messages, bot.words.options)
}

function startAnew({state, words}: Host, conversation: Conversation, {id}: ChatInputCommandInteraction): Answer {
  conversation.stop('user')
  conversation.usage = undefined
  state.update(conversation.channel.id, {begun: id, heard: id})
  return words.line('🆕', 'new')
}

async function compact({words}: Host, conversation: Conversation, interaction: ChatInputCommandInteraction): Answer {
  if (conversation.isFull) return words.line('⚠️', 'queueFull')
  const content = async () => {
    conversation.usage = undefined
    return '/compact'
  }
  conversation.add({target: interaction, userId: interaction.user.id, prompt: '', alone: true, content})
  return undefined
}

function modelOf({state, settings, words}: Host, {channel, usage}: Conversation): Inline {
  const model = usage?.model ?? state.channel(channel.id).model ?? settings.model
  return model ? code(model) : words.say('defaultModel')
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
      return words.line('⚠️', 'modelRefused', {
        model: code(name),
        reason: clip(words.mask.machinery((error as Error).message), 300)
      })
    }
    conversation.usage = undefined
    state.update(conversation.channel.id, {model})
  }
  return words.line('🧠', 'model', {model: modelOf(bot, conversation)})
}

function status(bot: Host, conversation: Conversation): Answer {
  const {settings, schedule, pool, words} = bot
  const {sentence, names} = words
  const {reply, worker, usage, channel} = conversation
  const doing = worker && pool.keepsWaiting(worker) ? 'waiting' : 'working'
  const lines = [
    reply ? ['⏳ ', ...sentence(doing, {since: timestamp(reply.since, 'R')})] : ['💤 ', ...sentence('idle')],
    worker?.hasTasks && sentence('tasks', {tasks: names(worker.tasks)}),
    sentence('model', {model: modelOf(bot, conversation)}),
    usage && sentence('tokens', {tokens: usage.tokens}),
    sentence('reminderCount', {count: schedule.in(channel.id).length}),
    settings.tools.length > 0 && sentence('allowed', {tools: names(settings.tools, 12)}),
    settings.ask.length > 0 && sentence('asksFor', {tools: names(settings.ask, 12)})
  ]
  return words.messages(paragraph(lines.flatMap((line) => (line ? ['\n', ...line] : [])).slice(1)))
}

function diff({settings, words}: Host, {edits}: Conversation): Answer {
  const caveat = subtext(words.say('diffLimits'))
  if (!edits) return words.messages(paragraph(words.say('noDiff')), caveat)
  const {workspace} = settings
  const shown = edits.changes.filter(({path}) => !isHidden(workspace, path))
  const hidden = new Set(edits.changes.flatMap((each) => (shown.includes(each) ? [] : shortPath(workspace, each.path))))
  return words.messages(
    paragraph(words.say(edits.isOlder ? 'olderDiff' : 'diff')),
    ...(shown.length > 0 ? [{type: 'code', lang: 'diff', value: toPatch(workspace, shown, words.mask)} as const] : []),
    ...(hidden.size > 0 ? [paragraph(words.sentence('hiddenDiff', {files: words.names([...hidden], Infinity)}))] : []),
    caveat
  )
}
