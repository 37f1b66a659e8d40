import type {BlockContent, PhrasingContent} from 'mdast'
import {list} from 'mdast-chat'
import type {Cell} from './table.js'

const BULLET = /^[-*•] +|^[•・]/

/** A cell cannot hold a list, so models write `- a<br>- b`. This is the list that they mean, if every line is an item. */
export function cellList({nodes, text}: Cell): BlockContent | undefined {
  if (!text.includes('\n')) return
  const lines: PhrasingContent[][] = [[]]
  for (const node of nodes) {
    if (node.type === 'break') lines.push([])
    else lines.at(-1)?.push(node)
  }
  const items = lines.flatMap(([first, ...rest]): BlockContent[][] => {
    if (first?.type !== 'text' || !BULLET.test(first.value)) return []
    return [[{type: 'paragraph', children: [{type: 'text', value: first.value.replace(BULLET, '')}, ...rest]}]]
  })
  return items.length > 1 && items.length === lines.length ? list(items) : undefined
}
