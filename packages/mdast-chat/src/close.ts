import type {List, RootContent} from 'mdast'
import {isLabel} from './label.js'

/** Whether two blocks read as one, with no blank line between them. */
export function areClose(before: RootContent, after: RootContent): boolean {
  if (before.type === 'heading') return true
  if (before.type === 'subtext') return after.type === 'subtext' ? !after.caption : before.caption === true
  if (before.type === 'code') return after.type === 'subtext' && !after.caption
  if (before.type === 'list') return after.type === 'list' ? continues(before, after) : isLabel(before)
  if (before.type !== 'paragraph') return false
  if (after.type === 'blockquote' && before.position && before.position.end.line + 1 === after.position?.start.line)
    return true
  if (after.type === 'paragraph') return isBoldLine(before) && !isBoldLine(after)
  return after.type !== 'heading' && isLabel(before) && (after.type !== 'subtext' || after.caption === true)
}

function continues(before: List, after: List): boolean {
  if (!after.data?.introduces || before.ordered !== after.ordered) return false
  return !before.ordered || (before.start ?? 1) + before.children.length === after.start
}

function isBoldLine(node: RootContent): boolean {
  return node.type === 'paragraph' && node.children.length === 1 && node.children[0]?.type === 'strong'
}
