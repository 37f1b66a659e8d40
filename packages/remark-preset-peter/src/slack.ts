import type {Input} from 'claude-code-output'
import type {Root} from 'mdast'
import remarkSlack, {type Message, type Options as SlackOptions} from 'remark-slack'
import {type CommonOptions, checkOptions, type Names} from './options.js'
import {type Result as AnyResult, run} from './pipeline.js'

export type {Message} from 'remark-slack'

export interface Options extends CommonOptions {
  /** Options for `remark-slack`. */
  slack?: SlackOptions
}

export type Result = AnyResult<Message>

/** Turn Claude's output or events, or a tree from one of the builders, into the bodies of `chat.postMessage` requests. */
export async function toSlack(input: Input | Root, options: Options = {}): Promise<Result> {
  const {slack = {}, ...common} = checkOptions(options, {
    slack: {maxChars: true, files: true} satisfies Names<SlackOptions>
  })
  return run(input, common, [remarkSlack, slack])
}
