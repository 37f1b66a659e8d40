import type {Root} from 'mdast'
import {checkRange} from 'mdast-chat'
import type {Plugin} from 'unified'
import {compile, type Message, TELEGRAM} from './compile.js'
import {LIMITS} from './limits.js'

export type {Message} from './compile.js'

export interface Options {
  /** The longest text of a message, from 100 to 4,096 (default: 4,096). */
  maxChars?: number
  /** You upload each message's `files` after it, so the chat takes files and pictures (default: `false`). */
  files?: boolean
}

declare module 'unified' {
  interface CompileResultMap {
    telegramMessages: Message[]
  }
}

/** Compile a tree to the bodies of `sendMessage` requests, which end up on `file.result`. */
const remarkTelegram: Plugin<[Options?], Root, Message[]> = function ({maxChars = LIMITS.text, files = false} = {}) {
  if (typeof files !== 'boolean')
    throw new TypeError(`The option \`files\` must be true or false, not ${JSON.stringify(files)}.`)
  checkRange('maxChars', maxChars, 100, LIMITS.text)
  this.data('target', {...TELEGRAM, maxChars, headingDepth: 0, files, pictures: files, maxFileBytes: LIMITS.fileBytes})
  this.compiler = (tree, file) => compile(tree as Root, file, maxChars, files)
}

export default remarkTelegram
