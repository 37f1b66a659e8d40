import type {Root} from 'mdast'
import {lower, type Profile, registerFallbacks, toDialect} from 'mdast-chat'
import type {Processor} from 'unified'
import type {VFile} from 'vfile'
import {mendLink} from './link.js'

export const profile: Profile = {
  name: 'Discord',
  maxChars: 1900,
  headingDepth: 3,
  listDepth: 11,
  files: true,
  maxFileBytes: 10 * 2 ** 20,
  embeds: true,
  colors: 'code',
  flatFences: true,
  quotesInLists: true,
  reactions: true,
  mendLink
}

const DISCORD = toDialect(profile)

/** Lower everything that Discord cannot draw into what it can. */
export default function remarkDiscordify(this: Processor): typeof discordify {
  registerFallbacks(this)
  return discordify
}

/** The plugin's transform, for a compiler. It returns a new tree, and a second run changes nothing. */
export function discordify(tree: Root, file?: VFile): Root {
  return lower(tree, DISCORD, file)
}
