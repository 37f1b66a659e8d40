import type {Element} from 'hast'
import {h} from 'hastscript'
import {toApiFile} from 'mdast-chat'
import type {Message} from 'remark-preset-peter'
import {verbatim} from './verbatim.js'

type File = NonNullable<Message['files']>[number]

const PICTURE = /^image\/(?:png|jpeg|gif|webp)$/

/** A file as the channel shows it: a picture, or a card with its name and size. */
export function drawFile(file: File): Element {
  const {name, attachment, contentType = '', description} = file
  if (PICTURE.test(contentType)) {
    const src = `data:${contentType};base64,${toApiFile(file).content}`
    return h('img.picture', {slot: 'attachments', src, alt: description ?? name, title: name})
  }
  const {length} = attachment
  const [unit, size] = length < 1024 ? ['bytes', 1] : length < 2 ** 20 ? ['KB', 1024] : ['MB', 2 ** 20]
  const bytes = Number((length / size).toFixed(2))
  return h('discord-file-attachment', {slot: 'attachments', name, bytes, 'bytes-unit': unit})
}

/** What is in a text file, or what is known of a binary one. */
export function drawContents(file: File): Element {
  const {name, attachment, contentType, description, fallback} = file
  const facts = [
    `${contentType ?? 'Binary'}, ${attachment.length.toLocaleString('en')} bytes`,
    description && `Alt text: ${description}`,
    fallback && `If it cannot be sent:\n${fallback}`
  ]
  const {content, encoding} = toApiFile(file)
  return h('details', h('summary', name), verbatim(encoding ? facts.filter(Boolean).join('\n') : content))
}
