import type {Attachment} from 'mdast-chat'
import {type ChatFile, toFiles as toChatFiles} from 'mdast-chat'
import {LIMITS} from './limits.js'

export const toFiles = (node: Attachment): ChatFile[] => toChatFiles(node, LIMITS)

export function hasRoomFor(files: ChatFile[], file: ChatFile): boolean {
  const bytes = files.reduce((sum, {attachment}) => sum + attachment.length, file.attachment.length)
  return files.length < LIMITS.files && bytes <= LIMITS.uploadBytes
}
