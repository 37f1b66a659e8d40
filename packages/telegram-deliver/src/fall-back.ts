import type {Failure} from 'chat-deliver'
import {type Line, type Substitute, withoutFiles} from 'chat-deliver'
import type {Say} from 'chat-sentences'
import type {ChatFile} from 'mdast-chat'
import {drawLine} from './card.js'
import {joinLines, NO_PREVIEW, preformatted} from './inert.js'
import {type OutgoingMessage, split} from './message.js'
import {asDocument, isPhoto} from './upload.js'

type Plan = Substitute<OutgoingMessage>

/** No other form of a message would fare better. */
const UNREACHABLE = /chat not found|thread not found|TOPIC_/

/** What to send in place of a message that was refused. Telegram's refusals differ only in their words. */
export function fallBack(message: OutgoingMessage, {code, reason}: Failure, say: Say): Plan | undefined {
  if (code === 401 || code === 403 || UNREACHABLE.test(reason)) return undefined
  const {files: [file] = [], rich_message, fallback = [], reply_markup, ...plain} = message
  if (file && isPhoto(message)) return {warning: `${file.name} went as a file: ${reason}`, instead: asDocument(message)}
  if (file) return withoutFile(file, reason, say)
  if (reply_markup && /BUTTON|markup|keyboard/i.test(reason))
    return {warning: `A message went without its buttons: ${reason}`, instead: {...message, reply_markup: undefined}}
  if (rich_message) {
    const [instead, ...after] = fallback.flatMap((each, index) =>
      split({...plain, ...each, ...(index === fallback.length - 1 && {reply_markup})})
    )
    return instead && {warning: `A rich message went as plain text: ${reason}`, instead, after}
  }
  if (/ENTITY_DATE/.test(reason)) return withoutEntities(message, 'date_time', `A date went as text: ${reason}`)
  if (/URL|ENTITIES_TOO_LONG/i.test(reason))
    return withoutEntities(message, 'text_link', `Links went as text: ${reason}`)
  return undefined
}

function withoutFile(file: ChatFile, reason: string, say: Say): Plan {
  const write = (texts: Line[][]) => split({...joinLines(texts.flat().map(drawLine)), ...NO_PREVIEW})
  const carry = (): OutgoingMessage => ({files: [file]})
  return {warning: `${file.name} could not be attached: ${reason}`, ...withoutFiles([file], {say, write, carry})}
}

/** The other entities stay: they hide spoilers, and keep names from notifying. The addresses of links follow as code. */
function withoutEntities(message: OutgoingMessage, type: string, warning: string): Plan | undefined {
  const {text = '', entities = []} = message
  const dropped = entities.filter((entity) => entity.type === type)
  if (dropped.length === 0) return undefined
  const links = dropped.filter((entity) => entity.type === 'text_link')
  // A link's label was safe from being read as a name, and must stay so.
  const broken = links.filter(({offset, length}) => text.slice(offset, offset + length).includes('@'))
  const masked = broken.reduce(
    (all, {offset, length}) =>
      all.slice(0, offset) + all.slice(offset, offset + length).replaceAll('@', '＠') + all.slice(offset + length),
    text
  )
  const addresses = links.map(({offset, length, url}) => `${text.slice(offset, offset + length)}: ${url}`)
  return {
    warning,
    instead: {
      ...message,
      text: masked,
      entities: entities.filter((entity) => entity.type !== type),
      ...(links.length > 0 && NO_PREVIEW)
    },
    after: split({...preformatted(addresses.join('\n')), ...NO_PREVIEW})
  }
}
