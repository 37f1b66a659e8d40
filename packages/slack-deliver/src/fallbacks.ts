import type {Line} from 'chat-deliver'
import {type Substitute, withoutFiles} from 'chat-deliver'
import type {Say} from 'chat-sentences'
import type {RootContent} from 'mdast'
import {paragraph} from 'mdast-chat'
import remarkSlack from 'remark-slack'
import {unified} from 'unified'
import {blocksText} from './blocks-text.js'
import {diagnose} from './failure.js'
import {inert, type OutgoingMessage} from './message.js'

const blockRefusals = /^(?:invalid_blocks(?:_format)?|msg_blocks_too_long|only_one_table_allowed)$/

const compiler = unified().use(remarkSlack)

export function toMessages(children: RootContent[]): OutgoingMessage[] {
  return compiler.stringify({type: 'root', children})
}

/** A plainer form of a message that was refused with `error`. */
export function fallBack(message: OutgoingMessage, error: unknown, say: Say): Substitute<OutgoingMessage> | undefined {
  const {code, reason} = diagnose(error)
  const {blocks, files = [], ...rest} = message
  if (blocks && blockRefusals.test(String(code))) {
    const text = blocksText(blocks)
    return {warning: `A message went as plain text: ${reason}`, instead: {...rest, ...(text && inert(text))}}
  }

  const [file, second] = files
  // A workspace may take pictures and nothing else.
  if (second) return {after: files.map((each) => ({files: [each]}))}
  if (!file) return undefined
  const write = (texts: Line[][]) => toMessages(texts.flat().map(toNode))
  return {warning: `Files went as text: ${reason}`, ...withoutFiles(files, {say, write, carry: () => message})}
}

function toNode({text, style, language}: Line): RootContent {
  return style === 'code' ? {type: 'code', value: text, lang: language} : paragraph(text)
}
