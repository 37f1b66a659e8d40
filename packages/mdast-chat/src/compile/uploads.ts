import type {Root, RootContent} from 'mdast'
import {inlineCode, paragraph} from '../builders.js'
import {type ChatFile, type FileLimits, isPicture, toFiles} from './files.js'

/**
 * Runs of lowered blocks, each of which starts a message. A chat draws files under the text, so the text after a
 * picture would otherwise stand above it. Files that follow a picture stay with it.
 */
export function splitAfterPictures(blocks: RootContent[]): RootContent[][] {
  const runs: RootContent[][] = [[]]
  let isPictured = false
  for (const block of blocks) {
    if (isPictured && block.type !== 'attachment') runs.push([])
    isPictured = isPicture(block) || (isPictured && block.type === 'attachment')
    runs.at(-1)?.push(block)
  }
  return runs
}

/**
 * The messages of a chat that uploads files by requests of their own, after a message's text. `write` gives no
 * message for blocks in which nothing shows. A file with no message to follow gets one that names it.
 */
export function withUploads<Message extends {files?: ChatFile[]}>(
  chunks: Root[],
  write: (blocks: RootContent[]) => Message[],
  limits: FileLimits
): Message[] {
  const messages: Message[] = []
  for (const {children: blocks} of chunks) {
    messages.push(...write(blocks.filter(({type}) => type !== 'attachment')))
    for (const file of blocks.flatMap((node) => (node.type === 'attachment' ? toFiles(node, limits) : []))) {
      if (messages.length === 0 || messages.at(-1)?.files?.length === limits.files)
        messages.push(...write([paragraph(inlineCode(file.name))]))
      const last = messages.at(-1) as Message
      last.files = [...(last.files ?? []), file]
    }
  }
  return messages
}
