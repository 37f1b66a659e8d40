import type {Mention, Timestamp} from 'mdast-chat'

/** Discord's tags: timestamps, mentions, custom emoji, commands and server pages. */
export const CHAT_TAG =
  /<(?:t:-?\d{1,13}(?::[tTdDfFsSR])?|(?:@[!&]?|#)\d{1,20}|a?:\w{1,32}:\d{1,20}|\/[\p{L}\p{N}_ -]{1,100}:\d{1,20}|id:(?:customize|browse|guide|home|linked-roles(?::\d{1,20})?))>/uy

/** Slack's tag for a channel, or for a user whom it names. In a table the pipe is escaped. */
export const SLACK_TAG = /<(?=#[CG]|@[UW]\w+\\?\|)([#@])(?=[A-Z]*\d)([A-Z\d]{8,20})(?:\\?\|([^<>|`\n]{0,80}))?>/y

export function tagToNode(tag: string): Mention | Timestamp {
  const [, sign, id, name] = new RegExp(SLACK_TAG).exec(tag) ?? []
  if (id) return {type: 'mention', kind: sign === '#' ? 'channel' : 'user', id, ...(name && {name})}
  const body = tag.slice(1, -1)
  const [first = '', second = '', third] = body.split(':')
  if (first === 't')
    return {type: 'timestamp', unix: Number(second), ...(third && {style: third as Timestamp['style']})}
  if (first === 'id') return {type: 'mention', kind: 'page', id: body.slice(3)}
  if (first.startsWith('/')) return {type: 'mention', kind: 'command', name: first.slice(1), id: second}
  if (third) return {type: 'mention', kind: 'emoji', name: second, id: third, animated: first === 'a'}
  const kind = body.startsWith('#') ? 'channel' : body.startsWith('@&') ? 'role' : 'user'
  return {type: 'mention', kind, id: body.replace(/\D/g, '')}
}
