import type {RootContent} from 'mdast'
import {writeBlock, writeBlocks} from './blocks.js'
import {settle, unmark} from './escape.js'
import type {Surface} from './inline.js'

export type Serialize = (blocks: RootContent[]) => string

/** A serializer of lowered blocks. The chunker measures a block many times, so each is written once. */
export function createSerializer(surface: Surface): Serialize {
  const written = new Map<RootContent, string>()
  const write = (node: RootContent): string => {
    const text = written.get(node) ?? writeBlock(node, surface)
    written.set(node, text)
    return text
  }
  return (blocks) => settle(writeBlocks(blocks, surface, write))
}

/** The same markdown for a text file, where a backslash would only be in the way. */
export function toFileText(blocks: RootContent[]): string {
  return unmark(writeBlocks(blocks, 'embed'))
}
