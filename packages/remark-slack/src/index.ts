import type {Root} from 'mdast'
import {checkRange} from 'mdast-chat'
import type {Plugin} from 'unified'
import {compile, type Message, SLACK} from './compile.js'
import {LIMITS} from './limits.js'

export type {Message} from './compile.js'

export interface Options {
  /** The most text in a message, from 100 to 4,000 (default: 4,000). A table may hold 2.5 times as much. */
  maxChars?: number
}

declare module 'unified' {
  interface CompileResultMap {
    slackMessages: Message[]
  }
}

/** Compile a tree to the bodies of `chat.postMessage` requests, which end up on `file.result`. */
const remarkSlack: Plugin<[Options?], Root, Message[]> = function ({maxChars = LIMITS.text} = {}) {
  checkRange('maxChars', maxChars, 100, LIMITS.text)
  this.data('target', {...SLACK, maxChars, headingDepth: 2})
  this.compiler = (tree, file) => compile(tree as Root, file, maxChars)
}

export default remarkSlack
