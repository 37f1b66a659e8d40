// What the mock of Discord knows: one guild, its channels, their messages, webhooks and interactions.
import {PermissionFlagsBits, PermissionsBitField} from 'discord.js'

const granted = new PermissionsBitField([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'AddReactions'
])

export class World {
  lastId = 1_400_000_000_000_000_000n
  token = 'made-up.bot.token'
  guildId = this.id()
  bot = {...this.user('peter'), bot: true}
  owner = this.user('owner')
  stranger = this.user('stranger')
  channels = new Map()
  /** Every message ever stored, oldest first. A deleted one stays, with `deleted` set. */
  messages = new Map()
  nonces = new Map()
  /** Webhooks and interactions, by token. */
  hooks = new Map()
  uploads = new Map()
  maxFileSize = 10 * 2 ** 20

  id() {
    this.lastId += 1n
    return String(this.lastId)
  }

  user(username) {
    return {id: this.id(), username, discriminator: '0', avatar: null}
  }

  /** Add a text channel, or a thread of `parent`. `deny` names the permissions that the bot lacks there. */
  addChannel({deny = [], parent} = {}) {
    const id = this.id()
    const channel = {id, name: `channel-${this.channels.size}`, guild_id: this.guildId, type: parent ? 11 : 0}
    if (parent) Object.assign(channel, {parent_id: parent, thread_metadata: {archived: false, locked: false}})
    this.channels.set(id, channel)
    this.deny(id, deny)
    this.dispatch(parent ? 'THREAD_CREATE' : 'CHANNEL_CREATE', channel)
    return id
  }

  /** Change the bot's permissions without telling it, so that its cache is stale. */
  deny(channelId, names) {
    const deny = String(new PermissionsBitField(names).bitfield)
    this.channels.get(channelId).permission_overwrites = [{id: this.guildId, type: 0, allow: '0', deny}]
  }

  allows(channelId, name) {
    const channel = this.channels.get(channelId)
    const overwrite = this.channels.get(channel.parent_id ?? channelId).permission_overwrites?.[0]
    return !(BigInt(overwrite?.deny ?? 0) & PermissionFlagsBits[name])
  }

  directChannel(user) {
    const known = [...this.channels.values()].find((channel) => channel.recipients?.[0].id === user.id)
    const channel = known ?? {id: this.id(), type: 1, recipients: [user]}
    this.channels.set(channel.id, channel)
    return channel.id
  }

  addWebhook(channelId) {
    const id = this.id()
    const token = `secret-${id}`.padEnd(68, 'x')
    this.hooks.set(token, {id, channelId, author: {id, username: 'cron', discriminator: '0000', bot: true}})
    return {client: {id, token}, url: `${this.api}/webhooks/${id}/${token}`}
  }

  guild() {
    const channels = [...this.channels.values()]
    return {
      id: this.guildId,
      name: 'Home',
      owner_id: this.owner.id,
      roles: [{id: this.guildId, name: '@everyone', permissions: String(granted.bitfield), position: 0}],
      members: [{user: this.bot, roles: [], joined_at: new Date(0).toISOString()}],
      channels: channels.filter((channel) => channel.type === 0),
      threads: channels.filter((channel) => channel.type === 11)
    }
  }

  attach(files) {
    return files.map(({name, data, type}) => {
      const id = this.id()
      this.uploads.set(id, Buffer.from(data))
      const url = `${this.origin}/attachments/${id}`
      return {id, filename: name, size: Buffer.byteLength(data), content_type: type, url, proxy_url: url}
    })
  }

  store(channelId, author, fields) {
    const {guild_id, type} = this.channels.get(channelId)
    const message = {
      id: this.id(),
      channel_id: channelId,
      channel_type: type,
      guild_id,
      author,
      type: fields.message_reference ? 19 : 0,
      content: '',
      embeds: [],
      attachments: [],
      mentions: fields.content?.includes(`<@${this.bot.id}>`) ? [this.bot] : [],
      flags: 0,
      reacted: [],
      ...fields
    }
    this.messages.set(message.id, message)
    this.dispatch('MESSAGE_CREATE', message)
    return message
  }

  /** What a reader of the channel sees from bots and webhooks. */
  posted(channelId) {
    return [...this.messages.values()].filter(
      (message) => message.channel_id === channelId && message.author.bot && !message.deleted
    )
  }

  /** A person writes a message. */
  say(channelId, content, {author = this.owner, replyTo, files = []} = {}) {
    const message_reference = replyTo && {message_id: replyTo, channel_id: channelId}
    return this.store(channelId, author, {content, message_reference, attachments: this.attach(files)})
  }

  /** A person reacts to a message. */
  react({id, channel_id, guild_id}, name, user = this.owner) {
    this.dispatch('MESSAGE_REACTION_ADD', {user_id: user.id, channel_id, guild_id, message_id: id, emoji: {name}})
  }

  /** A person runs a slash command. Set `expired` on the result to end its token's life. */
  interact(channelId) {
    const id = this.id()
    const token = `secret-interaction-${id}`
    const hook = {id: this.bot.id, channelId, author: this.bot, interaction: true}
    this.hooks.set(token, hook)
    this.dispatch('INTERACTION_CREATE', {
      id,
      token,
      type: 2,
      application_id: this.bot.id,
      guild_id: this.guildId,
      channel: this.channels.get(channelId),
      member: {user: this.owner, roles: [], permissions: '0'},
      data: {id: this.id(), name: 'ask', type: 1},
      app_permissions: String(granted.bitfield),
      entitlements: [],
      authorizing_integration_owners: {}
    })
    return hook
  }
}
