import type {RootContent} from 'mdast'
import {runningTotal} from 'mdast-chat'
import {gapBetween, type State, writeBlock, writeBlocks} from './blocks.js'
import {isMarked, settle, unmark} from './escape.js'
import type {Surface} from './inline.js'

export interface Serialize {
  (blocks: RootContent[]): string
  /** The length of that text. */
  measure: (blocks: RootContent[]) => number
}

/** A serializer of lowered blocks, which must not change while it is in use. */
export function createSerializer(surface: Surface): Serialize {
  const state: State = {surface, written: new Map()}
  // The chunker measures the same text again and again, and what it measured last is mostly what is sent.
  let latest = {marked: '', settled: ''}
  function serialize(blocks: RootContent[]): string {
    const marked = writeBlocks(blocks, state)
    if (marked !== latest.marked) latest = {marked, settled: settle(marked)}
    return latest.settled
  }
  const add = runningTotal({length: 0, isMarked: false, last: undefined as RootContent | undefined}, (total, node) => {
    const text = writeBlock(node, state)
    if (!text) return total
    const length = total.length + gapBetween(total.last, node).length + text.length
    return {length, isMarked: total.isMarked || isMarked(text), last: node}
  })
  function measure(blocks: RootContent[]): number {
    const {length, isMarked} = add(blocks)
    // Only an escape depends on the rest of the message.
    return isMarked ? serialize(blocks).length : length
  }
  return Object.assign(serialize, {measure})
}

/** The same markdown for a text file, where a backslash would only be in the way. */
export function toFileText(blocks: RootContent[]): string {
  return unmark(writeBlocks(blocks, {surface: 'embed', written: new Map()}))
}
