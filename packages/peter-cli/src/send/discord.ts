import {type Message, render} from 'remark-preset-peter'
import {UsageError} from '../arguments.js'
import {openPlace, readPlace} from './discord-place.js'
import {loadClient, type Sender} from './sender.js'

export const discord: Sender = {
  async prepare({mention, key, locale}, env) {
    const user = mention === undefined ? undefined : toUserId(mention)
    const place = readPlace(env)
    if (key !== undefined && place.kind === 'webhook')
      throw new UsageError('--key needs DISCORD_CHANNEL_ID and DISCORD_TOKEN: a webhook cannot tell a repeat.')
    const client = await loadClient(() => import('discord.js'), 'discord.js', 'discord.js@14')
    const {deliver} = await import('discord-deliver')
    return async (input, options) => {
      const {messages, warnings} = await render(input, options)
      if (messages.length === 0) return []
      const {target, threadId} = openPlace(client, place)
      const receipt = await deliver(target, user ? withMention(messages, user) : messages, {key, threadId, locale})
      return [...warnings, ...receipt.warnings]
    }
  }
}

function toUserId(value: string): string {
  const id = /^(?:<@!?)?(\d{17,20})>?$/.exec(value.trim())?.[1]
  if (!id) throw new UsageError('--mention takes a user id of 17 to 20 digits: right-click the user, then "Copy ID".')
  return id
}

/** The mention has its own line, so that a list or a code block still starts one. */
function withMention(messages: Message[], user: string): Message[] {
  return messages.map((message, index) =>
    index > 0
      ? message
      : {
          ...message,
          content: `<@${user}>\n${message.content ?? ''}`.trimEnd(),
          allowedMentions: {parse: [], users: [user]}
        }
  )
}
