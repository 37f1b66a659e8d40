import type {BlockContent} from 'mdast'
import {plainText} from 'mdast-chat'
import {entries} from './records.js'

const MAX_DEPTH = 12
/** Keys that describe the database or the query, or that a view shows in other words. */
const BOOKKEEPING =
  /^(?:type|format|count|total\w*|anchor\w*|depth_\w+|epoch|created_at\w*|\w*session_id|prompt_number|discovery_tokens|rank|score)$/

/** Whether the JSON says anything that the blocks do not. */
export function leavesOut(value: unknown, blocks: BlockContent[]): boolean {
  const shown = squash(blocks.map(plainText).join(' '))
  const isMissing = (each: unknown, depth: number): boolean => {
    if (each === null) return false
    if (typeof each !== 'object') return entries(String(each)).some((text) => !shown.includes(squash(text)))
    return (
      depth > MAX_DEPTH ||
      Object.entries(each).some(([key, inner]) => !BOOKKEEPING.test(key) && isMissing(inner, depth + 1))
    )
  }
  return isMissing(value, 0)
}

function squash(text: string): string {
  return text.replace(/[\s`]+/g, '').toLowerCase()
}
