import {mkdir, writeFile} from 'node:fs/promises'
import {join} from 'node:path'
import type {Attachment, Message} from 'discord.js'
import filenamify from 'filenamify'
import type {Block} from './claude.js'
import type {Settings} from './settings.js'

const maxImages = 8

const typeOf = ({contentType}: Attachment) => contentType?.split(';')[0] ?? ''
const isImage = (attachment: Attachment) => /^image\/(?:png|jpeg|gif|webp)$/.test(typeOf(attachment))
const note = (text: string): Block => ({type: 'text', text})

/** The images and files of `message`, then the latest images of allowed users in `earlier`, which is newest first. */
export async function attachmentBlocks(
  settings: Settings,
  message: Message | undefined,
  earlier: Message[],
  signal: AbortSignal
): Promise<Block[]> {
  const fits = ({size}: Attachment) => size <= settings.maxFileBytes
  const own = [...(message?.attachments.values() ?? [])]
  const images = [
    ...own,
    ...earlier.flatMap(({author, attachments}) => (settings.users.includes(author.id) ? [...attachments.values()] : []))
  ]
    .filter((attachment) => isImage(attachment) && fits(attachment))
    .slice(0, maxImages)

  async function blocksFor(attachment: Attachment): Promise<Block[]> {
    const name = JSON.stringify(attachment.name)
    if (!fits(attachment))
      return [note(`The attachment ${name} is over ${settings.maxFileBytes / 2 ** 20} MB, so you cannot see it.`)]
    const data = await download(attachment, signal).catch(() => undefined)
    if (!data) return own.includes(attachment) ? [note(`The attachment ${name} could not be downloaded.`)] : []
    if (images.includes(attachment)) {
      return [
        note(`Image ${name}, from ${own.includes(attachment) ? 'this' : 'an earlier'} message:`),
        {type: 'image', source: {type: 'base64', media_type: typeOf(attachment), data: data.toString('base64')}}
      ]
    }
    const folder = join(settings.workspace, 'attachments')
    const path = join(folder, `${attachment.id}-${filenamify(attachment.name, {replacement: '_', maxLength: 50})}`)
    await mkdir(folder, {recursive: true})
    await writeFile(path, data)
    return [note(`The attachment ${name} is saved at ${path}`)]
  }

  return (await Promise.all([...new Set([...own, ...images])].map(blocksFor))).flat()
}

async function download({url}: Attachment, signal: AbortSignal): Promise<Buffer | undefined> {
  const response = await fetch(url, {signal: AbortSignal.any([signal, AbortSignal.timeout(60_000)])})
  return response.ok ? Buffer.from(await response.arrayBuffer()) : undefined
}
