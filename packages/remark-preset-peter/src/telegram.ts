import type {Input} from 'claude-code-output'
import type {Root} from 'mdast'
import remarkTelegram, {
  type Message,
  type RichMessage,
  type RichOptions,
  type Options as TelegramOptions
} from 'remark-telegram'
import {type CommonOptions, checkOptions, type Names} from './options.js'
import {type Result as AnyResult, run} from './pipeline.js'

export type {Message, RichMessage} from 'remark-telegram'

export interface Options extends CommonOptions {
  /** Options for `remark-telegram`. */
  telegram?: TelegramOptions
}

export type Result = AnyResult<Message>

/** With `rich`, a message that gains by it is the body of a `sendRichMessage` request. */
export async function toTelegram(
  input: Input | Root,
  options: CommonOptions & {telegram: RichOptions}
): Promise<AnyResult<Message | RichMessage>>
/** Turn Claude's output or events, or a tree from one of the builders, into the bodies of `sendMessage` requests. */
export async function toTelegram(input: Input | Root, options?: Options): Promise<Result>
export async function toTelegram(
  input: Input | Root,
  options: Options = {}
): Promise<AnyResult<Message | RichMessage>> {
  const {telegram = {}, ...common} = checkOptions(options, {
    telegram: {maxChars: true, files: true, rich: true} satisfies Names<RichOptions>
  })
  return run(input, common, [remarkTelegram, telegram])
}
