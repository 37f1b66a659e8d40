import type {KnownBlock} from '@slack/types'
import type {Root, RootContent} from 'mdast'
import {type ChatFile, lower, previewOf, runningTotal, sayFor, toDialect, withoutFlood, withUploads} from 'mdast-chat'
import {chunk} from 'mdast-util-chunk'
import type {VFile} from 'vfile'
import {joinBlocks, type Written, writeBlock} from './blocks.js'
import {LIMITS} from './limits.js'
import {notification, SPOILER_BLOCK} from './notification.js'
import {profile} from './profile.js'
import {asNativeTable, tableSize} from './table.js'
import {textSize} from './text-size.js'

/** The body of a `chat.postMessage` request, less `channel`. */
export interface Message {
  /** What a phone's notification and screen readers get. It has no spoiler. */
  text: string
  blocks: KnownBlock[]
  mrkdwn: false
  unfurl_links: boolean
  unfurl_media: boolean
  /** Only with the option `files`. Not part of the body: upload them after it. */
  files?: ChatFile[]
}

interface Extent {
  size: number
  isRichText: boolean
}

export function compile(tree: Root, file: VFile, max: number, files: boolean): Message[] {
  const say = sayFor(file)
  const dialect = toDialect({...profile, files, table: (table) => asNativeTable(table, max, say)})

  const write = (node: RootContent): Written => ({node, content: writeBlock(node, say)})

  // Most of what is measured is never sent, and keeping its elements costs more than writing the rest again.
  const cache = new WeakMap<RootContent, Extent>()
  function extentOf(node: RootContent): Extent {
    let extent = cache.get(node)
    if (!extent) {
      const {content} = write(node)
      const size = node.type === 'table' ? tableSize(node, max, say) : textSize(content)
      extent = {size, isRichText: Array.isArray(content)}
      cache.set(node, extent)
    }
    return extent
  }

  const count = runningTotal({size: 0, blocks: 0, tables: 0}, (total, node, previous) => {
    const {size, isRichText} = extentOf(node)
    const sharesBlock = previous && isRichText && extentOf(previous).isRichText
    return {
      // A blank line stands between two blocks.
      size: total.size + (previous ? 2 : 0) + size,
      blocks: total.blocks + Number(!sharesBlock),
      tables: total.tables + Number(node.type === 'table')
    }
  })

  /** The size by whichever limit is nearest, as a share of `max`. */
  function measure(nodes: RootContent[]): number {
    const {size, blocks, tables} = count(nodes.filter(({type}) => type !== 'attachment'))
    return tables > profile.maxTables ? Infinity : Math.max(size, (max * blocks) / LIMITS.blocks)
  }

  function toMessage(children: RootContent[]): Message[] {
    const {text, hasSpoiler} = notification(children, say)
    if (!text) return []
    // An image block fails the whole message if Slack cannot fetch the picture, so a picture is a link that unfurls.
    const preview = previewOf(children)
    const unfurl = {unfurl_links: Boolean(preview && !preview.data?.picture), unfurl_media: Boolean(preview)}
    const blocks = joinBlocks(children.map(write))
    if (hasSpoiler && blocks[0]) blocks[0].block_id = SPOILER_BLOCK
    return [{text, blocks, mrkdwn: false, ...unfurl}]
  }

  const chunks = withoutFlood(
    lower(tree, dialect, file).children,
    (part, maxChunks) => chunk(part, {measure, max, min: max / 20, maxChunks}),
    {files, say, max}
  )
  return withUploads(chunks, toMessage, LIMITS)
}
