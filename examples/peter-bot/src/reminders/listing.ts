// `/reminders`: a channel's entries, and a menu to cancel them.
import {ComponentType, MessageFlags, type StringSelectMenuInteraction} from 'discord.js'
import {deliver, type OutgoingMessage} from 'discord-deliver'
import {paragraph, strong, subtext, timestamp} from 'mdast-chat'
import type {Context} from '../context.js'
import type {Entry} from '../state.js'
import {describeCron} from './when.js'

const maxOptions = 25
const marks = {reminder: '⏰', prompt: '🤖'}

export async function listing({schedule, settings, words}: Context, channelId: string): Promise<OutgoingMessage[]> {
  const {say, language} = words
  const entries = schedule.in(channelId)
  const repeats = ({cron}: Entry) => (cron ? ` · 🔁 ${describeCron(cron, language)}` : '')
  const elsewhere = schedule.size - entries.length
  const messages = await words.messages(
    ...(entries.length === 0 ? [paragraph(say('noReminders'))] : []),
    ...entries.map((entry) =>
      paragraph(
        `${marks[entry.kind]} `,
        strong(words.excerpt(entry.text, 200)),
        '\n',
        timestamp(new Date(entry.due), 'f'),
        repeats(entry)
      )
    ),
    ...(elsewhere > 0 ? [subtext(say('elsewhere', {count: elsewhere}))] : [])
  )

  const date = new Intl.DateTimeFormat(language, {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone: settings.timeZone
  })
  const menus = [entries.slice(0, maxOptions), entries.slice(maxOptions, 2 * maxOptions)]
    .filter((group) => group.length > 0)
    .map((group, index) => ({
      type: ComponentType.StringSelect as const,
      customId: `reminder:cancel:${index}`,
      placeholder: say('cancelMenu'),
      options: group.map(({id, text, due}) => ({
        label: words.excerpt(text, 50),
        value: id,
        description: date.format(new Date(due))
      }))
    }))
  const components = menus.map((menu) => ({type: ComponentType.ActionRow as const, components: [menu]}))
  return [...messages.slice(0, -1), {...messages.at(-1), components}]
}

export async function pickToCancel(bot: Context, pick: StringSelectMenuInteraction): Promise<void> {
  const entry = bot.schedule.cancel(pick.channelId, pick.values[0] ?? '')
  await pick.deferReply({flags: MessageFlags.Ephemeral})
  const {line} = bot.words
  await deliver(
    pick,
    await (entry ? line('🗑️', 'cancelled', {text: bot.words.excerpt(entry.text, 200)}) : line('⚠️', 'gone')),
    bot.words.options
  )
}
