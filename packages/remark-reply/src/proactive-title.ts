import type {PhrasingContent, RootContent} from 'mdast'
import {lineText} from 'mdast-chat/internal'
import {toLines} from './lines.js'

const MARK = /^[☀⏰🔔]\uFE0F?/u

/** The first line of a block, if that is only ☀️, ⏰ or 🔔 and a bold title. The mark may be inside the bold. */
export function proactiveTitle(node: RootContent | undefined): PhrasingContent[] | undefined {
  if (node?.type !== 'paragraph' || !MARK.test(lineText(node.children.slice(0, 1)))) return
  const [line = []] = toLines(node.children)
  const plain = line.filter((child) => child.type !== 'strong')
  return line.length === plain.length + 1 && !lineText(plain).replace(MARK, '').trim() ? line : undefined
}
