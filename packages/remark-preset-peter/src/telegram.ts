import remarkTelegram, {
  type Message,
  type RichMessage,
  type RichOptions,
  type Options as TelegramOptions
} from 'remark-telegram'
import type {CommonOptions, Names} from './options.js'
import type {Result as AnyResult} from './pipeline.js'
import {createRenderer, type Renderer} from './renderer.js'

export type {Message, RichMessage} from 'remark-telegram'

export interface Options extends CommonOptions {
  /** Options for `remark-telegram`. */
  telegram?: TelegramOptions
}

export type Result = AnyResult<Message>

interface ToTelegram {
  /** With `rich`, a message that gains by it is the body of a `sendRichMessage` request. */
  (input: Given, options: CommonOptions & {telegram: RichOptions}): Promise<AnyResult<Message | RichMessage>>
  (input: Given, options?: Options): Promise<Result>
}

type Given = Parameters<Renderer<Message>>[0]

/** As `render`, but gives the bodies of `sendMessage` requests. */
export const toTelegram: ToTelegram = createRenderer<Message>(remarkTelegram, {
  key: 'telegram',
  names: {maxChars: true, files: true, rich: true} satisfies Names<RichOptions>
})
