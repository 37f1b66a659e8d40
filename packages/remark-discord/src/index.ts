import type {Root} from 'mdast'
import {PHONE_WIDTH} from 'mdast-chat/internal'
import type {Plugin} from 'unified'
import {compile, type Options, settings} from './compile.js'
import {LIMITS} from './limits.js'
import type {Message} from './message.js'

export type {Options} from './compile.js'
export {type AllowedMentions, type ApiMessage, type Message, type MessageEmbed, toApi} from './message.js'

declare module 'unified' {
  interface CompileResultMap {
    discordMessages: Message[]
  }
}

/** Compile a tree to Discord messages, which end up on `file.result`. */
const remarkDiscord: Plugin<[Options?], Root, Message[]> = function (options = {}) {
  const checked = settings(options)
  this.data('target', {
    files: true,
    pictures: true,
    tables: false,
    collapsed: false,
    width: PHONE_WIDTH,
    maxChars: checked.maxChars,
    maxFileBytes: LIMITS.fileBytes,
    flatFences: true
  })
  this.compiler = (tree, file) => compile(tree as Root, file, checked)
}

export default remarkDiscord
