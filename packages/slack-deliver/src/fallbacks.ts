import type {Line} from 'chat-deliver'
import {type Fallback, fileAsLines} from 'chat-deliver/internal'
import type {RootContent} from 'mdast'
import {paragraph} from 'mdast-chat'
import type {Say} from 'mdast-chat/internal'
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
export function fallBack(message: OutgoingMessage, error: unknown, say: Say): Fallback<OutgoingMessage> | undefined {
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
  const warning = `Files went as text: ${reason}`
  const lines = fileAsLines(file)
  if (lines) return {warning, after: toMessages(lines.map(toNode))}
  const notice = paragraph(`⚠️ ${say('notAttached', {file: file.name})}`)
  return {warning, after: toMessages([notice, paragraph(file.description ?? '')]), unsent: [message]}
}

function toNode({text, style, language}: Line): RootContent {
  return style === 'code' ? {type: 'code', value: text, lang: language} : paragraph(text)
}
