import {onTestFinished} from 'vitest'
import {MockDiscord} from '../../../tests/discord/mock.ts'

export const post = 'POST /channels/*/messages'
export const edit = 'PATCH /channels/*/messages/*'
export const typing = 'POST /channels/*/typing'
export const silent = 4096
export const quick = {retryDelayMs: 1}
export const texts = (...contents) => contents.map((content) => ({content}))
export const patiently = {timeout: 30_000, interval: 5}

/** A mock with one channel, a logged-in client, and a question from the owner. */
export async function connect({deny, rest} = {}) {
  const discord = await MockDiscord.start()
  onTestFinished(() => discord.close())
  const channelId = discord.addChannel({deny})
  const client = await discord.login(rest)
  const channel = client.channels.cache.get(channelId)
  const ask = (text) => channel.messages.fetch(discord.say(channelId, text).id)
  const question = await ask('How are you?')
  const posted = (id = channelId) => discord.posted(id)
  const seen = (id) => posted(id).map(({content}) => content)

  async function interact() {
    const arrived = new Promise((resolve) => client.once('interactionCreate', resolve))
    const hook = discord.interact(channelId)
    return {hook, interaction: await arrived}
  }

  return {discord, client, channel, ask, question, posted, seen, interact}
}
