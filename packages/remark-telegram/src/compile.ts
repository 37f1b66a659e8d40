import type {LinkPreviewOptions, MessageEntity} from '@grammyjs/types'
import type {Root, RootContent} from 'mdast'
import {type Dialect, inlineFiles, lower, previewOf, runningTotal} from 'mdast-chat'
import {chunk} from 'mdast-util-chunk'
import {gapBetween, writeBlock, writeBlocks} from './blocks.js'
import {LIMITS} from './limits.js'
import type {Styled} from './styled.js'

/** The body of a `sendMessage` request, less `chat_id`. */
export interface Message {
  text: string
  entities: MessageEntity[]
  link_preview_options: LinkPreviewOptions
}

const TELEGRAM: Dialect = {
  headingDepth: 0,
  listDepth: 6,
  // A phone wraps longer lines of code, which would scramble the columns.
  gridWidth: 42,
  // A link to a host such as `localhost` fails the whole message.
  canLink: ({hostname, port, username, password, href}) =>
    /^[\w-]+(?:\.[\w-]+)+$/.test(hostname) && port !== '0' && !username && !password && href.length <= LIMITS.url
}

export function compile(tree: Root, source: string, max: number): Message[] {
  const written = new WeakMap<RootContent, Styled>()
  function write(node: RootContent): Styled {
    const styled = written.get(node) ?? writeBlock(node)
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
    const {length, entities, addresses, pictures} = count(blocks)
    // A message previews one picture.
    if (pictures > 1) return Infinity
    return Math.max(length, (max * entities) / LIMITS.entities, (max * addresses) / LIMITS.addresses)
  }

  const {chunks} = chunk(lower(inlineFiles(tree, source), TELEGRAM), {measure, max, min: max / 20})
  return chunks.flatMap(({children}) => {
    const {text, entities} = writeBlocks(children, write)
    // Telegram refuses a message in which nothing shows.
    if (!/[^\s\p{Cf}\u2800]/u.test(text)) return []
    const preview = previewOf(children)
    return {text, entities, link_preview_options: preview ? {url: new URL(preview.url).href} : {is_disabled: true}}
  })
}
