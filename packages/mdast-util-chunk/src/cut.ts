import type {Code, Parent, RootContent} from 'mdast'
import {headerOf, isDivisible, leafAt, type Outline} from './outline.js'

/** The part of a block before a position. */
export function head(block: RootContent, shape: Outline, position: number): RootContent[] {
  const {path, start} = leafAt(shape, position)

  function keep(node: RootContent, depth: number): RootContent[] {
    const index = path[depth]
    if (index === undefined) {
      if (position === start || !isDivisible(node)) return []
      return [{...node, value: node.value.slice(0, position - start).replace(/\n$/, '')}]
    }
    const all = (node as Parent).children
    const children = trimEnd(all.slice(0, index).concat(keep(all[index] as RootContent, depth + 1)))
    return children.length > 0 ? [{...node, children} as RootContent] : []
  }

  return keep(block, 0)
}

function trimEnd(nodes: RootContent[]): RootContent[] {
  const last = nodes.at(-1)
  if (last?.type === 'break') return nodes.slice(0, -1)
  return last?.type === 'text' ? nodes.with(-1, {...last, value: last.value.trimEnd()}) : nodes
}

/** The part of a block from a position on, with the styles, numbers and headers that it needs to stand alone. */
export function tail(block: RootContent, shape: Outline, position: number): RootContent[] {
  if (position >= shape.text.length) return []
  const {path, start} = leafAt(shape, position)
  const offset = position - start

  function keep(node: RootContent, depth: number): RootContent[] {
    if (offset === 0 && path.slice(depth).every((index) => index === 0)) return [node]
    const index = path[depth]
    if (index === undefined) {
      const {value, data} = node as Code
      const header = headerOf(node)
      // A header that was itself cut is no longer one.
      if (offset <= header.length)
        return [{...node, value: value.slice(offset), data: {...data, headerLines: 0}} as Code]
      return [{...node, value: header + value.slice(offset)} as RootContent]
    }

    const all = (node as Parent).children
    const inner = keep(all[index] as RootContent, depth + 1)
    // The rest of an item gets no second marker: it comes first, and the list resumes after it.
    if (node.type === 'listItem') return inner.concat(all.slice(index + 1))
    if (node.type === 'list') {
      const from = inner[0] === all[index] ? index : index + 1
      const resumed = {...node, start: node.ordered ? (node.start ?? 1) + from : node.start}
      const items = from < all.length ? [{...resumed, children: node.children.slice(from)}] : []
      return from === index ? items : [...inner, ...items]
    }
    const headerRow = node.type === 'table' ? all.slice(0, 1) : []
    // There may be very many children, and this copies them once.
    if (headerRow.length === 0 && inner.length === 1)
      return [{...node, children: all.toSpliced(0, index + 1, ...inner)} as RootContent]
    return [{...node, children: headerRow.concat(inner, all.slice(index + 1))} as RootContent]
  }

  return keep(block, 0)
}
