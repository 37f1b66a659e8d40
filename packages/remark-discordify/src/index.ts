import type {Root} from 'mdast'
import {type Dialect, lower, registerFallbacks} from 'mdast-chat'
import {PHONE_WIDTH} from 'mdast-chat/internal'
import type {Processor} from 'unified'
import type {VFile} from 'vfile'
import {mendLink} from './link.js'

const DISCORD: Dialect = {
  headingDepth: 3,
  listDepth: 11,
  gridWidth: PHONE_WIDTH,
  maxFileBytes: 10 * 2 ** 20,
  embeds: true,
  colors: true,
  quotesInLists: true,
  mendLink
}

/** Lower everything that Discord cannot draw into what it can. */
export default function remarkDiscordify(this: Processor): typeof discordify {
  registerFallbacks(this)
  return discordify
}

/** The plugin's transform, for a compiler. It returns a new tree, and a second run changes nothing. */
export function discordify(tree: Root, file?: VFile): Root {
  // As a callback of `map`, it gets an index.
  return lower(tree, DISCORD, typeof file === 'object' ? file : undefined)
}
