import type {Target} from 'discord-deliver'
import {UsageError} from '../arguments.js'

type Place = {id: string; token: string; api: string | undefined} & (
  | {kind: 'channel'}
  | {kind: 'webhook'; threadId: string | undefined}
)

/** Where `peter send` posts. No error repeats a variable's value, which may be a secret in the wrong place. */
export function readPlace(env: NodeJS.ProcessEnv): Place {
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
export function openPlace(discord: typeof import('discord.js'), place: Place): {target: Target; threadId?: string} {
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
