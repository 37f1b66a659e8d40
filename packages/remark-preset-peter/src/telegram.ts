import type {Input} from 'claude-code-output'
import type {Root} from 'mdast'
import remarkTelegram, {type Message, type Options as TelegramOptions} from 'remark-telegram'
import {type CommonOptions, checkOptions, type Names} from './options.js'
import {type Result as AnyResult, run} from './pipeline.js'

export type {Message} from 'remark-telegram'

export interface Options extends CommonOptions {
  /** Options for `remark-telegram`. */
  telegram?: TelegramOptions
}

export type Result = AnyResult<Message>

/** Turn Claude's output or events, or a tree from one of the builders, into the bodies of `sendMessage` requests. */
export async function toTelegram(input: Input | Root, options: Options = {}): Promise<Result> {
  const {telegram = {}, ...common} = checkOptions(options, {
    telegram: {maxChars: true, files: true} satisfies Names<TelegramOptions>
  })
  return run(input, common, [remarkTelegram, telegram])
}
