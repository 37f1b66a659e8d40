import {createHash, randomUUID} from 'node:crypto'
import type {Say} from 'mdast-chat/internal'
import {embedAsText, fileAsText, literal} from './as-text.js'
import {withoutDeadLinks} from './dead-links.js'
import type {Destination} from './destination.js'
import {isEmpty, maxContent, type OutgoingMessage} from './message.js'
import {splitText} from './split-text.js'

/** One request's worth of a reply. */
export interface Part {
  message: OutgoingMessage
  nonce: string
  /** It stands in for an embed or a file, whose links did not unfurl. */
  standIn?: boolean
}

/** Discord takes a nonce of up to 25 characters. */
export function nonceFor(...facts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(facts)).digest('base64url').slice(0, 25)
}

/**
 * A nonce comes from the place, the key, the whole reply and the message's position. So the same reply to the same
 * question gets the same nonces in any process, and a different reply to it, such as a failure notice, gets others.
 */
export function toParts(messages: readonly OutgoingMessage[], destination: Destination, key?: string): Part[] {
  const reply = nonceFor(
    destination.place,
    key ?? destination.question ?? randomUUID(),
    messages.map(({content, embeds, files, allowedMentions, ...rest}) => [
      content,
      embeds,
      files?.map(fingerprint),
      rest
    ])
  )
  return messages
    .flatMap(fitContent)
    .filter((message) => !isEmpty(message))
    .map((message, index) => ({
      message: {...message, allowedMentions: message.allowedMentions ?? {parse: []}},
      nonce: nonceFor(reply, index)
    }))
}

function fingerprint({name, attachment}: NonNullable<OutgoingMessage['files']>[number]): string {
  return Buffer.isBuffer(attachment) ? name + createHash('sha256').update(attachment).digest('hex') : name
}

function fitContent(message: OutgoingMessage): OutgoingMessage[] {
  if (!message.content || [...message.content].length <= maxContent) return [message]
  const pieces = splitText(message.content)
  const last = {...message, content: pieces.pop()}
  return [...pieces.map((content) => ({content, allowedMentions: message.allowedMentions})), last]
}

/** `part` without its embeds, then their text. */
export function withoutEmbeds(part: Part): Part[] {
  const {embeds, ...rest} = part.message
  return replace(part, rest, embedStandIns(part))
}

export function embedStandIns({message: {embeds = []}, nonce}: Part): Part[] {
  // A host may pass discord.js's builders, which turn into plain data as JSON.
  const plain: typeof embeds = JSON.parse(JSON.stringify(embeds))
  return standIns(plain.map(embedAsText), nonceFor(nonce, 'embeds'))
}

/** `part` with its first file, then each other file in a message of its own. */
export function fileByFile({message, nonce}: Part): Part[] {
  return (message.files ?? []).map((file, index) =>
    index === 0
      ? {message: withoutDeadLinks({...message, files: [file]}), nonce}
      : {message: {files: [file], allowedMentions: {parse: []}}, nonce: nonceFor(nonce, 'file', index)}
  )
}

/** `part` without its files, then their text. `left` has the files that text cannot carry. */
export function withoutFiles(part: Part, say: Say): {parts: Part[]; left: Part[]} {
  const {files = [], ...rest} = part.message
  const texts = files.map(fileAsText)
  const shown = files.map(({name = 'file', description = name}, index) => {
    const notice = literal(`⚠️ ${say('notAttached', {file: name})}`)
    return texts[index] ?? (description === name ? notice : `${notice}\n${literal(description)}`)
  })
  const left = files.flatMap((file, index) =>
    texts[index] !== undefined
      ? []
      : {message: {files: [file], allowedMentions: {parse: []}}, nonce: nonceFor(part.nonce, index)}
  )
  return {parts: replace(part, withoutDeadLinks(rest), standIns(shown, nonceFor(part.nonce, 'files'))), left}
}

function replace(part: Part, message: OutgoingMessage, rest: Part[]): Part[] {
  return isEmpty(message) ? rest : [{...part, message}, ...rest]
}

function standIns(texts: string[], seed: string): Part[] {
  // A mention in an embed or a file pings no one, so it must not start to here.
  return splitText(texts.filter(Boolean).join('\n\n'))
    .filter((content) => content.trim())
    .map((content, index) => ({
      message: {content, allowedMentions: {parse: []}},
      nonce: nonceFor(seed, index),
      standIn: true
    }))
}
