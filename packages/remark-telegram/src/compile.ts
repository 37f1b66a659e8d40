import type {LinkPreviewOptions, MessageEntity} from '@grammyjs/types'
import type {Root, RootContent} from 'mdast'
import {
  type ChatFile,
  type Dialect,
  lower,
  previewOf,
  runningTotal,
  sayFor,
  toDialect,
  withoutFlood,
  withUploads
} from 'mdast-chat'
import {chunk} from 'mdast-util-chunk'
import type {VFile} from 'vfile'
import {gapBetween, type Items, writeBlock, writeBlocks} from './blocks.js'
import {latestMoment} from './dates.js'
import {LIMITS} from './limits.js'
import {profile} from './profile.js'
import type {Styled} from './styled.js'

/** The body of a `sendMessage` request, less `chat_id`. */
export interface Message {
  text: string
  entities: MessageEntity[]
  link_preview_options: LinkPreviewOptions
  /** Only with the option `files`. Not part of the body: upload them after it. */
  files?: ChatFile[]
}

export function dialectFor(file: VFile, files: boolean): Dialect {
  return toDialect({...profile, files, latestMoment: latestMoment(file.data.now)})
}

export function compile(tree: Root, file: VFile, max: number, files: boolean): Message[] {
  const items: Items = new Map()
  const written = new WeakMap<RootContent, Styled>()
  function write(node: RootContent): Styled {
    const styled = written.get(node) ?? writeBlock(node, items)
    written.set(node, styled)
    return styled
  }

  const count = runningTotal({length: 0, entities: 0, addresses: 0, pictures: 0}, (total, node, previous) => {
    const {text, entities} = write(node)
    return {
      length: total.length + (previous ? gapBetween(previous, node).length : 0) + text.length,
      entities: total.entities + entities.length,
      addresses: entities.reduce((sum, entity) => sum + ('url' in entity ? entity.url.length : 0), total.addresses),
      pictures: total.pictures + Number(node.type === 'blockquote' && node.data?.pictured === true)
    }
  })

  /** The size by whichever limit is nearest, as a share of `max`. */
  function measure(blocks: RootContent[]): number {
    const {length, entities, addresses, pictures} = count(blocks.filter(({type}) => type !== 'attachment'))
    // A message previews one picture.
    if (pictures > 1) return Infinity
    return Math.max(length, (max * entities) / LIMITS.entities, (max * addresses) / LIMITS.addresses)
  }

  function toMessage(children: RootContent[]): Message[] {
    const {text, entities} = writeBlocks(children, write)
    // Telegram refuses a message in which nothing shows.
    if (!/[^\s\p{Cf}\u2800]/u.test(text)) return []
    const preview = previewOf(children)
    return [{text, entities, link_preview_options: preview ? {url: new URL(preview.url).href} : {is_disabled: true}}]
  }

  const chunks = withoutFlood(
    lower(tree, dialectFor(file, files), file).children,
    (part, maxChunks) => chunk(part, {measure, max, min: max / 20, maxChunks}),
    {files, say: sayFor(file), max}
  )
  return withUploads(chunks, toMessage, LIMITS)
}
