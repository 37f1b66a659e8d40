import {type Chat, createChat} from 'chat-deliver'
import type {OutgoingMessage} from './message.js'
import {type DiscordOptions, open} from './open.js'
import type {Target} from './route.js'

export const chat: Chat<Target, OutgoingMessage, DiscordOptions> = createChat({
  open,
  render: async (raw, options) => (await import('remark-preset-peter')).render(raw, options)
})
