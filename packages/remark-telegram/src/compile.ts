import type {LinkPreviewOptions, MessageEntity} from '@grammyjs/types'
import type {Root, RootContent} from 'mdast'
import {type Dialect, inlineFiles, lower, previewOf} from 'mdast-chat'
import {chunk} from 'mdast-util-chunk'
import {writeBlock, writeBlocks} from './blocks.js'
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
  // The chunker measures a block many times, so each is written once.
  const written = new WeakMap<RootContent, Styled>()
  const write = (blocks: RootContent[]): Styled =>
    writeBlocks(blocks, (node) => {
      const styled = written.get(node) ?? writeBlock(node)
      written.set(node, styled)
      return styled
    })

  /** The size by whichever limit is nearest, as a share of `max`. */
  function measure(blocks: RootContent[]): number {
    // A message previews one picture.
    if (blocks.filter((node) => node.type === 'blockquote' && node.data?.pictured).length > 1) return Infinity
    const {text, entities} = write(blocks)
    const addresses = entities.reduce((sum, entity) => sum + ('url' in entity ? entity.url.length : 0), 0)
    return Math.max(text.length, (max * entities.length) / LIMITS.entities, (max * addresses) / LIMITS.addresses)
  }

  const {chunks} = chunk(lower(inlineFiles(tree, source), TELEGRAM), {measure, max, min: max / 20})
  return chunks.flatMap(({children}) => {
    const {text, entities} = write(children)
    // Telegram refuses a message in which nothing shows.
    if (!/[^\s\p{Cf}\u2800]/u.test(text)) return []
    const preview = previewOf(children)
    return {text, entities, link_preview_options: preview ? {url: new URL(preview.url).href} : {is_disabled: true}}
  })
}
