import type {RootContent} from 'mdast'

/** Many chunks' worth, so that the gap between two sections is rare. */
const MOST_CHILDREN = 5000

/** A very long list or table as several. Each cut copies the rest of its block, which would else be quadratic. */
export function toSections(block: RootContent): RootContent[] {
  if ((block.type !== 'list' && block.type !== 'table') || block.children.length <= MOST_CHILDREN) return [block]
  const sections: RootContent[] = []
  for (let from = block.type === 'table' ? 1 : 0; from < block.children.length; from += MOST_CHILDREN) {
    const to = from + MOST_CHILDREN
    if (block.type === 'table')
      sections.push({...block, children: block.children.slice(0, 1).concat(block.children.slice(from, to))})
    else {
      const start = block.ordered ? (block.start ?? 1) + from : block.start
      sections.push({...block, start, children: block.children.slice(from, to)})
    }
  }
  return sections
}
