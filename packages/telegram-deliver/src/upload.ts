import type {ChatFile} from 'mdast-chat'
import {inert} from './inert.js'
import type {OutgoingMessage} from './message.js'
import {InputFile} from './peer.js'

const MAX_PHOTO_BYTES = 10_000_000
/** Longer alt text spells out a table or a chart, and would bury the picture. */
const MAX_CAPTION = 200

const refusedPhotos = new WeakSet<OutgoingMessage>()

/** A GIF would lose its movement. */
export function isPhoto(message: OutgoingMessage): boolean {
  const [{contentType = '', attachment} = {attachment: []}] = message.files ?? []
  return (
    /^image\/(?:png|jpeg|webp)$/.test(contentType) &&
    attachment.length <= MAX_PHOTO_BYTES &&
    !refusedPhotos.has(message)
  )
}

export function asDocument(message: OutgoingMessage): OutgoingMessage {
  const copy = {...message}
  refusedPhotos.add(copy)
  return copy
}

/** The method and the body that upload the one file of `message`. Telegram has no alt text, so that is its caption. */
export function upload(file: ChatFile, message: OutgoingMessage): ['sendPhoto' | 'sendDocument', object] {
  // grammY puts the name in a header as it is.
  const input = new InputFile(file.attachment, file.name.replace(/[\p{Cc}";\\/]/gu, '_'))
  const {text, entities} = inert(file.description ?? '')
  const caption = text.trim() && text.length <= MAX_CAPTION && {caption: text, caption_entities: entities}
  return isPhoto(message) ? ['sendPhoto', {photo: input, ...caption}] : ['sendDocument', {document: input, ...caption}]
}
