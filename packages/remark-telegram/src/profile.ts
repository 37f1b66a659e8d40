import type {Profile} from 'mdast-chat'
import {LIMITS} from './limits.js'

/** Of plain messages. It is an entry point of its own, so that `instructions` need not load the compiler. */
export const profile: Profile = {
  name: 'Telegram',
  maxChars: LIMITS.text,
  listDepth: 6,
  maxFileBytes: LIMITS.fileBytes,
  collapsed: true,
  // A link to a host such as `localhost` fails the whole message.
  canLink: ({hostname, port, username, password, href}) =>
    /^[\w-]+(?:\.[\w-]+)+$/.test(hostname) && port !== '0' && !username && !password && href.length <= LIMITS.url
}
