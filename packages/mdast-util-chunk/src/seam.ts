import type {RootContent} from 'mdast'
import {isLabel, isTitle} from 'mdast-chat'

/** A file or a note belongs to the block before it, and a label to the one after. */
export function areTied(before: RootContent, after: RootContent): boolean {
  return after.type === 'attachment' || (after.type === 'subtext' && !after.caption) || isLabel(before)
}

/** The most that a cut before a heading costs. */
export const AT_SECTION = 3

/** How badly a cut between two blocks reads: from under 1 at a main heading, to 14 inside a thought. */
export function seamCost(before: RootContent, after: RootContent): number {
  // Code that fits a chunk only without its label has to leave it.
  if (areTied(before, after)) return after.type === 'code' ? 30 : Infinity
  if (after.type === 'heading') return after.depth / 2
  // After code, a numbered list resumes with the next step, and bullets with the same one.
  if (after.type === 'list') return after.ordered ? 9 : 14
  if (after.type !== 'paragraph' || after.data?.continues) return 14
  if (after.data?.headingDepth) return after.data.headingDepth / 2
  // A title without a position was made by a plugin, as that of a table's row is.
  if (isTitle(after)) return after.position ? 4 : 14
  if (isLabel(after)) return 5
  // Text under code mostly explains it.
  return before.type === 'code' ? 10 : 7
}

/** The same for a cut before one of a list's `count` items. It is worse if it leaves an item alone. */
export function itemCost(index: number, count: number): number {
  return index === 1 || index === count - 1 ? 14 : 11
}
