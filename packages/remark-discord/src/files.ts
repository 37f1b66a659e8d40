import type {Attachment} from 'mdast-chat'
import {LIMITS} from './limits.js'
import type {Message} from './message.js'

export type File = NonNullable<Message['files']>[number]

const NEWLINE = 10

/** An attachment as files. Text over the size limit is cut, between lines where there are any. */
export function toFiles(node: Attachment): File[] {
  const name =
    node.name
      .replace(/[^\p{L}\p{N}._-]+/gu, '_')
      .slice(-100)
      .toWellFormed() || 'file.txt'
  const content = node.bytes ?? new TextEncoder().encode(node.value || '\n')
  // discord.js takes only a Buffer, and a browser has none.
  const bytes = (globalThis.Buffer?.from(content.buffer, content.byteOffset, content.length) ?? content) as Buffer
  if (node.bytes) {
    const description = node.alt && {description: node.alt.slice(0, LIMITS.altText).toWellFormed()}
    return [{name, attachment: bytes, contentType: node.mediaType ?? 'application/octet-stream', ...description}]
  }
  if (bytes.length <= LIMITS.fileBytes) return [{name, attachment: bytes}]

  const files: File[] = []
  for (let start = 0; start < bytes.length; ) {
    let end = start + LIMITS.fileBytes
    if (end < bytes.length) {
      const line = bytes.lastIndexOf(NEWLINE, end - 1) + 1
      if (line > start + LIMITS.fileBytes / 2) end = line
      // Never between the bytes of one character.
      while (((bytes[end] as number) & 0xc0) === 0x80) end--
    }
    files.push({name: name.replace(/(\.[^.]*)?$/, `-${files.length + 1}$1`), attachment: bytes.subarray(start, end)})
    start = end
  }
  return files
}

export function hasRoomFor(files: File[], file: File): boolean {
  const bytes = files.reduce((sum, {attachment}) => sum + attachment.length, file.attachment.length)
  return files.length < LIMITS.files && bytes <= LIMITS.uploadBytes
}
