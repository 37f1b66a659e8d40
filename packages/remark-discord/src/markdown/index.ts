import type {RootContent} from 'mdast'
import {type State, writeBlocks} from './blocks.js'
import {settle, unmark} from './escape.js'
import type {Surface} from './inline.js'

export type Serialize = (blocks: RootContent[]) => string

/** A serializer of lowered blocks, which must not change while it is in use. */
export function createSerializer(surface: Surface): Serialize {
  const state: State = {surface, written: new WeakMap()}
  return (blocks) => settle(writeBlocks(blocks, state))
}

/** The same markdown for a text file, where a backslash would only be in the way. */
export function toFileText(blocks: RootContent[]): string {
  return unmark(writeBlocks(blocks, {surface: 'embed', written: new WeakMap()}))
}
