import remarkSlack, {type Message, type Options as SlackOptions} from 'remark-slack'
import type {CommonOptions, Names} from './options.js'
import type {Result as AnyResult} from './pipeline.js'
import {createRenderer, type Renderer} from './renderer.js'

export type {Message} from 'remark-slack'

export interface Options extends CommonOptions {
  /** Options for `remark-slack`. */
  slack?: SlackOptions
}

export type Result = AnyResult<Message>

/** As `render`, but gives the bodies of `chat.postMessage` requests. */
export const toSlack: Renderer<Message, Options> = createRenderer(remarkSlack, {
  key: 'slack',
  names: {maxChars: true, files: true} satisfies Names<SlackOptions>
})
