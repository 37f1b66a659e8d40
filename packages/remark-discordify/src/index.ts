import type {Root} from 'mdast'
import {registerFallbacks, resolveReferences} from 'mdast-chat'
import type {Processor} from 'unified'
import {lowerBlocks} from './blocks.js'

/** Lower everything that Discord cannot draw into what it can. */
export default function remarkDiscordify(this: Processor): (tree: Root) => Root {
  registerFallbacks(this)
  return discordify
}

/** The plugin's transform, for a compiler. It returns a new tree, and a second run changes nothing. */
export function discordify(tree: Root): Root {
  const {children} = resolveReferences(tree)
  return {...tree, children: lowerBlocks(children, {headings: true, listDepth: 0, quoted: false})}
}
