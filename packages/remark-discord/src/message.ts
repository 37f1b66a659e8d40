import {type ChatFile, toApiFile} from 'mdast-chat'

/** An embed as Discord's API and discord.js both take it. */
export interface MessageEmbed {
  color?: number
  author?: {name: string}
  title?: string
  url?: string
  description?: string
  fields?: {name: string; value: string; inline?: boolean}[]
  image?: {url: string}
  thumbnail?: {url: string}
  footer?: {text: string}
  timestamp?: string
}

export interface AllowedMentions {
  parse?: ('users' | 'roles' | 'everyone')[]
  users?: string[]
  roles?: string[]
  repliedUser?: boolean
}

/** Plain data that discord.js's `send` takes as it is. */
export interface Message {
  content?: string
  embeds?: MessageEmbed[]
  files?: ChatFile[]
  allowedMentions: AllowedMentions
  /** On the last message of an `alert`: the emoji that answer it. Not part of the request: react with them after it. */
  reactions?: string[]
}

/** The JSON body of a Create Message request. */
export interface ApiMessage {
  content?: string
  embeds?: MessageEmbed[]
  allowed_mentions: Omit<AllowedMentions, 'repliedUser'> & {replied_user?: boolean}
  attachments?: {id: string; filename: string; description?: string}[]
  /** Not part of the body: send each as the multipart field `files[i]`, and the rest as `payload_json`. */
  files?: {name: string; content: string; encoding?: 'base64'}[]
}

/** A message in the form of Discord's REST API, for clients other than discord.js. */
export function toApi({
  files,
  reactions: _,
  allowedMentions: {repliedUser, ...mentions},
  ...rest
}: Message): ApiMessage {
  return {
    ...rest,
    allowed_mentions: repliedUser === undefined ? mentions : {...mentions, replied_user: repliedUser},
    ...(files && {
      attachments: files.map(({name, description}, index) => ({
        id: String(index),
        filename: name,
        ...(description && {description})
      })),
      files: files.map(toApiFile)
    })
  }
}
