import type {Root} from 'mdast'
import {resolveReferences} from '../references.js'
import {lowerBlocks} from './blocks.js'
import type {Dialect} from './dialect.js'

export type {Dialect} from './dialect.js'

declare module 'mdast' {
  interface LinkData {
    /** It was an image. */
    picture?: boolean
  }
  interface BlockquoteData {
    /** It was an embed with an image, which a chat should preview. */
    pictured?: boolean
  }
}

/** A new tree that holds only what a chat can draw. No text is lost, and a second run changes nothing. */
export function lower(tree: Root, dialect: Dialect): Root {
  const {children} = resolveReferences(tree)
  return {...tree, children: lowerBlocks(children, {dialect, top: true, listDepth: 0, quoted: false})}
}
