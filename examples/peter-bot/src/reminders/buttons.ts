// Done and Snooze. Their ids name the entry, so they work after a restart.
import {type ButtonInteraction, ButtonStyle, ComponentType, MessageFlags} from 'discord.js'
import type {OutgoingMessage} from 'discord-deliver'
import type {Context} from '../context.js'
import type {Firing} from '../state.js'
import {maxEntries} from './schedule.js'

const snoozes = {15: 'snoozeShort', 60: 'snoozeLong'} as const
/** The messages whose buttons are being dealt with, so that a double tap counts once. */
const pressed = new Set<string>()

export const buttonId = ({id, due}: Firing, action: string): string => `reminder:${id}:${Date.parse(due)}:${action}`

export function withButtons({words}: Context, messages: readonly OutgoingMessage[], firing: Firing): OutgoingMessage[] {
  const button = (action: string, label: string, style: ButtonStyle.Success | ButtonStyle.Secondary) =>
    ({type: ComponentType.Button, customId: buttonId(firing, action), label, style}) as const
  const components = [
    button('done', words.say('doneButton'), ButtonStyle.Success),
    ...Object.entries(snoozes).map(([minutes, key]) => button(minutes, words.say(key), ButtonStyle.Secondary))
  ]
  return [...messages.slice(0, -1), {...messages.at(-1), components: [{type: ComponentType.ActionRow, components}]}]
}

export async function pressButton(bot: Context, press: ButtonInteraction): Promise<void> {
  const {settings, state, schedule, words} = bot
  const {message, channelId, user} = press
  const [, id, due, action] = press.customId.split(':')
  const refuse = (content: string) => void press.reply({content, flags: MessageFlags.Ephemeral}).catch(() => {})
  if (pressed.has(message.id)) return void (await press.deferUpdate())

  let label = `✅ ${words.say('doneButton')}`
  if (action !== 'done') {
    // A press can come before Discord has confirmed the post, while the entry is still due.
    const firing = [...state.data.fired, ...state.data.entries].find(
      (other) => other.id === id && other.channelId === channelId
    )
    if (!firing) return refuse(words.say('tooOld'))
    if (schedule.size >= maxEntries) return refuse(words.say('scheduleFull', {count: maxEntries}))
    const next = new Date(Date.now() + Number(action) * 60_000)
    // A prompt was approved for its own times only, so what comes back is a link to its answer.
    const text = firing.kind === 'prompt' ? words.say('lookAgain', {link: message.url}) : firing.text
    schedule.add({kind: 'reminder', channelId, userId: user.id, text, due: next.toISOString()})
    const time = next.toLocaleTimeString(words.language, {timeStyle: 'short', timeZone: settings.timeZone})
    label = `💤 ${words.say('snoozed', {time})}`
  }
  pressed.add(message.id)
  setTimeout(() => pressed.delete(message.id), 10_000).unref()
  // The outcome keeps Done's id, by which the message is found after a crash.
  const customId = `reminder:${id}:${due}:done`
  const outcome = {type: ComponentType.Button, customId, label, style: ButtonStyle.Secondary, disabled: true} as const
  await press.update({
    components: [{type: ComponentType.ActionRow, components: [outcome]}],
    allowedMentions: {parse: []}
  })
}
