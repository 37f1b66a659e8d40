// Discord's REST routes. A handler returns the response's body, or nothing for a 204, or throws a Refusal.
import {checkMessage, invalid, Refusal} from './limits.ts'

const missingPermissions = () => new Refusal(403, 50013, 'Missing Permissions')

function channelOf(world, id) {
  if (!world.channels.has(id)) throw new Refusal(404, 10003, 'Unknown Channel')
  return world.channels.get(id)
}

function messageOf(world, id) {
  const message = world.messages.get(id)
  if (!message || message.deleted) throw new Refusal(404, 10008, 'Unknown Message')
  return message
}

function hookOf(world, token) {
  const hook = world.hooks.get(token)
  if (hook?.expired) throw new Refusal(401, 50027, 'Invalid Webhook Token')
  if (!hook || (hook.interaction && !hook.original)) throw new Refusal(404, 10015, 'Unknown Webhook')
  return hook
}

function fieldsOf(world, {body, files}) {
  checkMessage(body, files, world.maxFileSize)
  const {content = '', embeds = [], flags = 0, allowed_mentions} = body
  return {content, embeds: flags & 4 ? [] : embeds, flags, allowed_mentions, attachments: world.attach(files)}
}

function createMessage(world, request, channelId) {
  const {body, files} = request
  const allows = (name) => world.allows(channelId, name)
  if (!allows(channelOf(world, channelId).type === 11 ? 'SendMessagesInThreads' : 'SendMessages'))
    throw missingPermissions()
  const fields = fieldsOf(world, request)
  if (body.enforce_nonce && world.nonces.has(body.nonce)) return world.nonces.get(body.nonce)
  if (files.length && !allows('AttachFiles')) throw missingPermissions()
  if (fields.embeds.length && !allows('EmbedLinks')) {
    if (!fields.content && !files.length) throw missingPermissions()
    fields.embeds = []
  }
  if (body.message_reference) {
    const {message_id, fail_if_not_exists = true} = body.message_reference
    if (!allows('ReadMessageHistory')) throw new Refusal(403, 160002, 'Cannot reply without permission to read history')
    if (!world.messages.get(message_id).deleted) fields.message_reference = {message_id, channel_id: channelId}
    else if (fail_if_not_exists) throw invalid('message_reference', 'MESSAGE_REFERENCE_UNKNOWN_MESSAGE')
  }
  const message = world.store(channelId, world.bot, fields)
  if (body.nonce !== undefined) world.nonces.set(body.nonce, message)
  return message
}

function editMessage(world, {body, files}, id) {
  const message = messageOf(world, id)
  const fields = fieldsOf(world, {body: {content: message.content, embeds: message.embeds, ...body}, files})
  if (!message.webhook_id && !world.allows(message.channel_id, 'EmbedLinks')) fields.embeds = []
  return Object.assign(message, fields, {flags: message.flags & ~128})
}

function deleteMessage(world, id) {
  messageOf(world, id).deleted = true
}

function listMessages(world, {query}, channelId) {
  if (!world.allows(channelId, 'ReadMessageHistory')) return []
  const limit = Number(query.get('limit') ?? 50)
  const all = [...world.messages.values()].filter((message) => message.channel_id === channelId && !message.deleted)
  if (query.has('around')) {
    const middle = all.findIndex(({id}) => id === query.get('around'))
    return all.filter((_, index) => Math.abs(index - middle) <= limit / 2).reverse()
  }
  const found = query.has('after')
    ? all.filter(({id}) => id > query.get('after')).slice(0, limit)
    : all.filter(({id}) => !query.has('before') || id < query.get('before')).slice(-limit)
  return found.reverse()
}

function addReaction(world, _, channelId, id, emoji) {
  if (!world.allows(channelId, 'AddReactions')) throw missingPermissions()
  const message = messageOf(world, id)
  if (message.reacted.includes(emoji)) return
  message.reacted.push(emoji)
  world.react(message, emoji, world.bot)
}

function acknowledge(world, {body}, _, token) {
  const hook = world.hooks.get(token)
  if (hook.expired) throw new Refusal(404, 10062, 'Unknown interaction')
  if (hook.original) throw new Refusal(400, 40060, 'Interaction has already been acknowledged.')
  const fields = body.type === 5 ? {flags: 128 | body.data.flags} : fieldsOf(world, {body: body.data, files: []})
  hook.original = world.store(hook.channelId, world.bot, {...fields, webhook_id: hook.id}).id
}

function executeWebhook(world, request, _, token) {
  const hook = hookOf(world, token)
  // A follow-up to a deferral that is still "thinking" takes its place.
  if (world.messages.get(hook.original)?.flags & 128) return editMessage(world, request, hook.original)
  const channelId = request.query.get('thread_id') ?? hook.channelId
  const message = world.store(channelId, hook.author, {...fieldsOf(world, request), webhook_id: hook.id})
  return hook.interaction || request.query.get('wait') === 'true' ? message : undefined
}

function hookMessage(world, token, id) {
  const {original} = hookOf(world, token)
  return id === '@original' ? original : id
}

function gateway(world) {
  const session_start_limit = {total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 1}
  return {url: world.gatewayUrl, shards: 1, session_start_limit}
}

function openDirectChannel(world, {body}) {
  const user = [world.owner, world.stranger].find(({id}) => id === body.recipient_id)
  return world.channels.get(world.directChannel(user))
}

export const routes = Object.entries({
  'GET /gateway/bot': gateway,
  'POST /users/@me/channels': openDirectChannel,
  'GET /channels/*': (world, _, id) => channelOf(world, id),
  'POST /channels/*/typing': (world, _, id) => void channelOf(world, id),
  'GET /channels/*/messages': listMessages,
  'POST /channels/*/messages': createMessage,
  'GET /channels/*/messages/*': (world, _, __, id) => messageOf(world, id),
  'PATCH /channels/*/messages/*': (world, request, _, id) => editMessage(world, request, id),
  'DELETE /channels/*/messages/*': (world, _, __, id) => deleteMessage(world, id),
  'PUT /channels/*/messages/*/reactions/*/@me': addReaction,
  'POST /interactions/*/*/callback': acknowledge,
  'POST /webhooks/*/*': executeWebhook,
  'PATCH /webhooks/*/*/messages/*': (world, request, _, token, id) =>
    editMessage(world, request, hookMessage(world, token, id)),
  'DELETE /webhooks/*/*/messages/*': (world, _, __, token, id) => deleteMessage(world, hookMessage(world, token, id))
}).map(([name, handle]) => ({name, handle, pattern: new RegExp(`^${name.replaceAll('*', '([^/]+)')}$`)}))
