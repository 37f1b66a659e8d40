import {basename} from 'node:path'
import {type Attachment, attachment, type TurnFacts} from 'mdast-chat'

/** The last image that a tool gave Claude, such as a screenshot. Its bytes are in the turn, so no file is read. */
export function lastToolImage({tools}: TurnFacts): Attachment | undefined {
  const call = tools.findLast(({images, isError}) => images?.length && !isError)
  const image = call?.images?.at(-1)
  const extension = /^image\/(png|jpeg|gif|webp)$/.exec(image?.mediaType ?? '')?.[1]
  if (!image?.data || !extension) return
  const path = call?.input?.file_path
  // Claude Code may have converted the file that it read.
  const name = `${typeof path === 'string' ? basename(path).replace(/\.\w+$/, '') : 'image'}.${extension}`
  return attachment(name, Buffer.from(image.data, 'base64'), {mediaType: image.mediaType, alt: name})
}
