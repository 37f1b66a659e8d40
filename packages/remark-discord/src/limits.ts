import {toTarget} from 'mdast-chat'
import {profile} from 'remark-discordify'

// Discord counts code points. Lengths here are UTF-16 units, which are never fewer.
export const LIMITS = {
  content: 2000,
  embeds: 10,
  /** All text in all the embeds of one message. */
  embedText: 6000,
  title: 256,
  author: 256,
  description: 4096,
  fields: 25,
  fieldName: 256,
  fieldValue: 1024,
  footer: 2048,
  url: 2048,
  files: 10,
  altText: 1024,
  fileBytes: toTarget(profile).maxFileBytes,
  /** A request holds 25 MiB, of which the JSON and the multipart framing take a little. */
  uploadBytes: 24 * 2 ** 20
} as const
