import type {List, RootContent} from 'mdast'
import {isLabel, isTitle} from '../label.js'

declare module 'mdast' {
  interface ParagraphData {
    /** It is the label that a heading of this depth became. */
    headingDepth?: number
  }
}

/** Whether two blocks read as one, with no blank line between them. */
export function areClose(before: RootContent, after: RootContent): boolean {
  if (before.type === 'heading' || after.data?.continues) return true
  if (before.type === 'subtext') return after.type === 'subtext' ? !after.caption : before.caption === true
  if (before.type === 'code') return after.type === 'subtext' && !after.caption
  if (before.type === 'list') return after.type === 'list' ? continues(before, after) : isLabel(before)
  if (before.type !== 'paragraph') return false
  const touches = before.position && before.position.end.line + 1 === after.position?.start.line
  if (touches && (after.type === 'blockquote' || after.type === 'list')) return true
  if (after.type === 'paragraph') return isTitle(before) && !isTitle(after)
  return after.type !== 'heading' && isLabel(before) && (after.type !== 'subtext' || after.caption === true)
}

function continues(before: List, after: List): boolean {
  if (!after.data?.introduces || before.ordered !== after.ordered) return false
  return !before.ordered || (before.start ?? 1) + before.children.length === after.start
}
