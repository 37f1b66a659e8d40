import type {Target} from 'discord-deliver'
import {type Message, render, toApi} from 'remark-preset-peter'
import {UsageError} from '../arguments.js'
import {barred, describeAll, describeFile} from '../readable.js'
import {adapt, type Chat, loadClient} from './chat.js'

type Embed = NonNullable<Message['embeds']>[number]

export const chat: Chat = {
  render: adapt(render, describeMessages, toApi),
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

type Place = {id: string; token: string; api: string | undefined} & (
  | {kind: 'channel'}
  | {kind: 'webhook'; threadId: string | undefined}
)

/** Where `peter send` posts. No error repeats a variable's value, which may be a secret in the wrong place. */
function readPlace(env: NodeJS.ProcessEnv): Place {
  const [id, token, webhook, api] = ['CHANNEL_ID', 'TOKEN', 'WEBHOOK_URL', 'API_URL'].map(
    (name) => env[`DISCORD_${name}`]?.trim() || undefined
  )
  if (id && token) {
    if (!/^\d{17,20}$/.test(id))
      throw new UsageError('DISCORD_CHANNEL_ID must be 17 to 20 digits: right-click the channel, then "Copy ID".')
    const bare = token.replace(/^Bot /i, '')
    if (/[^\w.-]/.test(bare))
      throw new UsageError('DISCORD_TOKEN holds a space, a quote or another stray character: copy it again.')
    if (api && !URL.canParse(api)) throw new UsageError('DISCORD_API_URL must be a URL.')
    return {kind: 'channel', id, token: bare, api}
  }
  if (id) throw new UsageError("DISCORD_CHANNEL_ID is set, so DISCORD_TOKEN must hold the bot's token.")
  if (webhook) return readWebhook(webhook)
  throw new UsageError('Nowhere to send: set DISCORD_WEBHOOK_URL, or DISCORD_CHANNEL_ID and DISCORD_TOKEN.')
}

/** discord.js's own parser would drop the host and the thread. */
function readWebhook(value: string): Place {
  const url = URL.canParse(value) ? new URL(value) : undefined
  const [, id, token] = /^\/api(?:\/v\d+)?\/webhooks\/(\d+)\/([\w-]+)\/?$/.exec(url?.pathname ?? '') ?? []
  if (!url || !id || !token)
    throw new UsageError('DISCORD_WEBHOOK_URL must look like https://discord.com/api/webhooks/ID/TOKEN.')
  return {
    kind: 'webhook',
    id,
    token,
    api: `${url.origin}/api`,
    threadId: url.searchParams.get('thread_id') ?? undefined
  }
}

/** A target that uses only the REST API: Discord limits gateway logins, and a cron job needs none. */
function openPlace(discord: typeof import('discord.js'), place: Place): {target: Target; threadId?: string} {
  const {id, token, api} = place
  const rest = api ? {api} : {}
  if (place.kind === 'webhook')
    return {target: new discord.WebhookClient({id, token}, {rest}), threadId: place.threadId}
  const client = new discord.Client({intents: [], rest})
  client.rest.setToken(token)
  // Every kind of text channel has the same routes, and this kind needs no guild. Fetching the real one would add a
  // request that nothing retries.
  const data = {id, type: discord.ChannelType.DM}
  return {target: Reflect.construct(discord.DMChannel, [client, data])}
}

/** Discord messages as text for a terminal. */
function describeMessages(messages: Message[]): string {
  return describeAll(
    messages.map(({content, embeds = [], files = []}) => {
      const parts = [content, ...files.map(describeFile), ...embeds.map(describeEmbed)]
      return parts.filter(Boolean).join('\n')
    })
  )
}

function describeEmbed({author, title, url, description, fields = [], image, footer}: Embed): string {
  const rows = fields.flatMap(({name, value}) => [name, value.replace(/(^|\n)/g, '$1  ')])
  const parts = [author?.name, title, url, description, ...rows, image && `🖼 ${image.url}`, footer?.text]
  return barred(parts.filter(Boolean).join('\n'))
}
