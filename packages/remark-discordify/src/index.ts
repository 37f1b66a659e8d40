import type {Root} from 'mdast'
import {type Dialect, lower, registerFallbacks} from 'mdast-chat'
import type {Processor} from 'unified'
import {mendLink} from './link.js'

const DISCORD: Dialect = {
  headingDepth: 3,
  listDepth: 11,
  gridWidth: 56,
  embeds: true,
  colors: true,
  quotesInLists: true,
  mendLink
}

/** Lower everything that Discord cannot draw into what it can. */
export default function remarkDiscordify(this: Processor): (tree: Root) => Root {
  registerFallbacks(this)
  return discordify
}

/** The plugin's transform, for a compiler. It returns a new tree, and a second run changes nothing. */
export function discordify(tree: Root): Root {
  return lower(tree, DISCORD)
}
