import type {APIEmbed, BaseMessageOptions} from 'discord.js'

/** A message as `render` gives it. Its other fields, such as `components`, go to discord.js as they are. */
export interface OutgoingMessage extends Pick<BaseMessageOptions, 'allowedMentions' | 'components'> {
  content?: string
  embeds?: readonly APIEmbed[]
  files?: readonly {name: string; attachment: Buffer}[]
}

export const maxContent = 2000

/** Whether Discord would refuse `message` for having nothing to show. */
export function isEmpty({content, embeds, files, components}: OutgoingMessage): boolean {
  return !content?.trim() && !embeds?.length && !files?.length && !components?.length
}
