import {mkdir, writeFile} from 'node:fs/promises'
import {join} from 'node:path'
import type {Attachment} from 'discord.js'
import filenamify from 'filenamify'
import type {Content} from './claude/worker.js'
import {uploadsOf} from './folders.js'
import type {Settings} from './settings.js'

export type Block = Exclude<Content, string>[number]

/** An attachment, and which message it came with, such as `this message`. */
export interface Upload {
  attachment: Attachment
  from: string
}

export const maxImages = 8
const imageTypes = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'] as const

const imageType = ({contentType}: Attachment) => imageTypes.find((type) => type === contentType?.split(';')[0])
export const isImage = (attachment: Attachment): boolean => imageType(attachment) !== undefined
export const note = (text: string): Block => ({type: 'text', text})

/** The first few images as they are, and a note on where each other file was saved. */
export async function attachmentBlocks(
  settings: Settings,
  channelId: string,
  uploads: Upload[],
  signal: AbortSignal
): Promise<Block[]> {
  const fits = ({size}: Attachment) => size <= settings.maxFileBytes
  const shown = uploads.filter(({attachment}) => isImage(attachment) && fits(attachment)).slice(0, maxImages)

  async function blocksFor(upload: Upload): Promise<Block[]> {
    const {attachment, from} = upload
    const name = `${JSON.stringify(attachment.name)}, from ${from}`
    if (!fits(attachment))
      return [note(`The attachment ${name}, is over ${settings.maxFileBytes / 2 ** 20} MB, so you cannot see it.`)]
    const data = await download(attachment, signal).catch(() => undefined)
    if (!data) return [note(`The attachment ${name}, could not be downloaded.`)]
    const media_type = imageType(attachment)
    if (media_type && shown.includes(upload))
      return [
        note(`Image ${name}:`),
        {type: 'image', source: {type: 'base64', media_type, data: data.toString('base64')}}
      ]
    const folder = uploadsOf(settings, channelId)
    const path = join(folder, `${attachment.id}-${filenamify(attachment.name, {replacement: '_', maxLength: 50})}`)
    return mkdir(folder, {recursive: true, mode: 0o700})
      .then(() => writeFile(path, data))
      .then(
        () => [note(`The attachment ${name}, is saved at ${path}`)],
        (error: Error) => [note(`The attachment ${name}, could not be saved: ${error.message}`)]
      )
  }

  return (await Promise.all(uploads.map(blocksFor))).flat()
}

async function download({url}: Attachment, signal: AbortSignal): Promise<Buffer | undefined> {
  const response = await fetch(url, {signal: AbortSignal.any([signal, AbortSignal.timeout(60_000)])})
  return response.ok ? Buffer.from(await response.arrayBuffer()) : undefined
}
