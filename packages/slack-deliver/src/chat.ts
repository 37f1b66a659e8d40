import {type Chat, createChat} from 'chat-deliver'
import type {OutgoingMessage, Target} from './message.js'
import {checkTarget, open, type SlackOptions} from './open.js'

export const chat: Chat<Target, OutgoingMessage, SlackOptions> = createChat({
  open,
  check: checkTarget,
  render: async (raw, options) => (await import('remark-preset-peter/slack')).toSlack(raw, options)
})
