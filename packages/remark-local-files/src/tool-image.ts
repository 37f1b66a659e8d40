import {basename} from 'node:path'
import {type Attachment, attachment, type TurnFacts} from 'mdast-chat'

/** The last image that a tool gave Claude, such as a screenshot. Its bytes are in the turn, so no file is read. */
export function lastToolImage({tools}: TurnFacts): {image: Attachment; path?: string} | undefined {
  const call = tools.findLast(({images, isError}) => images?.length && !isError)
  const image = call?.images?.at(-1)
  const extension = /^image\/(png|jpeg|gif|webp)$/.exec(image?.mediaType ?? '')?.[1]
  if (!image?.data || !extension) return
  const given = call?.input?.file_path
  const path = typeof given === 'string' ? given : undefined
  // Claude Code may have converted the file that it read.
  const name = `${path ? basename(path).replace(/\.\w+$/, '') : 'image'}.${extension}`
  return {image: attachment(name, Buffer.from(image.data, 'base64'), {mediaType: image.mediaType, alt: name}), path}
}
