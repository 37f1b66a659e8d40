import type {Paragraph, PhrasingContent} from 'mdast'
import {link, mediaTarget} from 'mdast-chat/internal'
import {peek, putBack, type Repair, take} from './source/scan.js'

const MARGIN = /^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)]) +)?(?=MEDIA:)/
const TAG = 'MEDIA: '

/** Put the path of a `MEDIA:` line in a code span, where the parser leaves its underscores and backslashes alone. */
export const mediaLine: Repair = (line, scan) => {
  if (!line.includes('MEDIA:')) return false
  const margin = MARGIN.exec(line)?.[0]
  const target = margin !== undefined && mediaTarget(line.slice(margin.length))
  const mended = `${margin}${TAG}\`${target}\``
  // Dashes under the line would make it a heading.
  const isRuled = /^-{3,} *$/.test(peek(scan, 1) ?? '')
  if (!target || (mended === line && !isRuled)) return false
  take(scan, 1)
  putBack(scan, isRuled ? [mended, ''] : [mended])
  return true
}

/** Take the tag off each such line, and mark its path. Hard breaks keep the line apart if the text is rewrapped. */
export function markMedia(node: Paragraph): Paragraph {
  if (!node.children.some((child) => child.type === 'text' && child.value.endsWith(TAG))) return node
  const children: PhrasingContent[] = []
  let endsLine = false
  for (const [index, child] of node.children.entries()) {
    const before = children.at(-1)
    const after = node.children[index + 1]
    if (endsLine && child.type === 'text') children.push({type: 'break'}, {...child, value: child.value.slice(1)})
    else if (
      child.type === 'inlineCode' &&
      before?.type === 'text' &&
      (before.value === TAG ? (children.at(-2)?.type ?? 'break') === 'break' : before.value.endsWith(`\n${TAG}`)) &&
      (!after || (after.type === 'text' && after.value.startsWith('\n'))) &&
      mediaTarget(TAG + child.value)
    ) {
      children.pop()
      if (before.value !== TAG)
        children.push({...before, value: before.value.slice(0, -TAG.length - 1)}, {type: 'break'})
      children.push(/^https?:/i.test(child.value) ? link(child.value) : {...child, data: {media: true}})
      endsLine = true
      continue
    } else children.push(child)
    endsLine = false
  }
  node.children = children.filter((child) => child.type !== 'text' || child.value)
  return node
}
