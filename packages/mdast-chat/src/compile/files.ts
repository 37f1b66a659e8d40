import type {RootContent} from 'mdast'
import type {Attachment} from '../nodes.js'

/** A file of a message, for any chat. */
export interface ChatFile {
  name: string
  /** Without `Buffer`, as in a browser, a `Uint8Array`. */
  attachment: Buffer
  /** Only a binary file has one. */
  contentType?: string
  /** Alt text. */
  description?: string
  /**
   * Plain text that says what a picture says, to show if the upload is refused. It is empty for a text file that only
   * repeats a picture. It is no part of a request.
   */
  fallback?: string
}

export interface FileLimits {
  /** Files in one message. */
  files: number
  fileBytes: number
  altText: number
}

const NEWLINE = 10

/** Whether a chat draws this block in the conversation, and not as a file to open. None draws SVG. */
export function isPicture(node: RootContent): boolean {
  return (
    node.type === 'attachment' && Boolean(node.bytes) && /^image\/(?:png|jpeg|gif|webp)$/.test(node.mediaType ?? '')
  )
}

/** An attachment as files. Text over the size limit is cut, between lines where there are any. */
export function toFiles(node: Attachment, {fileBytes, altText}: FileLimits): ChatFile[] {
  const name =
    node.name
      .replace(/[^\p{L}\p{M}\p{N}._-]+/gu, '_')
      .slice(-100)
      .toWellFormed() || 'file.txt'
  const content = node.bytes ?? new TextEncoder().encode(node.value || '\n')
  // discord.js takes only a Buffer, and a browser has none.
  const bytes = (globalThis.Buffer?.from(content.buffer, content.byteOffset, content.length) ?? content) as Buffer
  if (node.bytes) {
    const description = node.alt && {description: node.alt.slice(0, altText).toWellFormed()}
    const fallback = node.value && {fallback: node.value}
    const contentType = node.mediaType ?? 'application/octet-stream'
    return [{name, attachment: bytes, contentType, ...description, ...fallback}]
  }
  if (bytes.length <= fileBytes) return [{name, attachment: bytes, ...(node.repeats && {fallback: ''})}]

  const files: ChatFile[] = []
  for (let start = 0; start < bytes.length; ) {
    let end = start + fileBytes
    if (end < bytes.length) {
      const line = bytes.lastIndexOf(NEWLINE, end - 1) + 1
      if (line > start + fileBytes / 2) end = line
      // Never between the bytes of one character.
      while (((bytes[end] as number) & 0xc0) === 0x80) end--
    }
    files.push({name: name.replace(/(\.[^.]*)?$/, `-${files.length + 1}$1`), attachment: bytes.subarray(start, end)})
    start = end
  }
  return files
}

/** A file in a form that JSON can hold. */
export function toApiFile({name, attachment, contentType}: ChatFile): {
  name: string
  content: string
  encoding?: 'base64'
} {
  try {
    if (!contentType)
      return {name, content: new TextDecoder('utf-8', {fatal: true, ignoreBOM: true}).decode(attachment)}
  } catch {
    // A host may add a binary file of its own, with no type.
  }
  const content =
    globalThis.Buffer?.from(attachment).toString('base64') ??
    btoa(Array.from(attachment, (byte) => String.fromCharCode(byte)).join(''))
  return {name, content, encoding: 'base64'}
}
