// A window may start inside lists, quotes, a table or a paragraph. A few lines in front of it open them again, so that
// the parser reads on as it would have. What those lines made is then merged into the tree so far.
import type {Nodes, Parent, Root, RootContent} from 'mdast'

const CONTAINERS = new Set(['list', 'listItem', 'blockquote', 'footnoteDefinition', 'table'])
const MARKERS = /^(?:[ \t>]|(?:[-*+]|\d{1,9}[.)])(?!\S)|\[\^[^\]]+\]:)*/
const FILLER = 'x'

const startOf = (node: Nodes | undefined): number => node?.position?.start.offset ?? Infinity

/** The lines that open what is open at the end of a tree, which was parsed from `source` up to `offset`. */
export function reopening(tree: Root, source: string, offset: number): string {
  const lineAt = (at: number): number => (at > 0 ? source.lastIndexOf('\n', at - 1) + 1 : 0)
  /** By where they start. Of several nodes that start on one line, the innermost has all of their markers. */
  const lines = new Map<number, string>()
  for (let node = tree.children.at(-1); node; node = (node as Parent).children.at(-1)) {
    if (node.type !== 'paragraph' && !CONTAINERS.has(node.type)) break
    if (node.type === 'list') continue
    const start = lineAt(startOf(node))
    const end = source.indexOf('\n', start)
    if (node.type === 'table') {
      lines.set(start, source.slice(start, source.indexOf('\n', end + 1)))
      break
    }
    const content = startOf(node.type === 'paragraph' ? node : (node as Parent).children[0])
    const markers = MARKERS.exec(source.slice(start, Math.min(content, end)))?.[0] ?? ''
    // Unlike a paragraph, a heading takes in no line after it.
    lines.set(start, markers.replace(/[^\s>]$/, '$& ') + (node.type === 'paragraph' ? FILLER : `# ${FILLER}`))
    if (node.type === 'paragraph') break
  }
  const previous = source.slice(lineAt(offset - 1), offset)
  return [...lines.values(), /^[ \t>]*\n$/.test(previous) ? previous : ''].join('\n')
}

/** Add to a node what its twin in the next window holds from `offset` on. */
export function graft(node: Parent, twin: Parent, offset: number): undefined {
  const last = node.children.at(-1)
  for (const child of twin.children) {
    if (startOf(child) >= offset) node.children.push(child)
    else if ((child.position?.end.offset ?? 0) <= offset) continue
    else if (last?.type === 'paragraph' && (child.type === 'paragraph' || child.type === 'heading')) {
      const [first, ...rest] = child.children
      const value = first?.type === 'text' ? first.value.slice(FILLER.length) : '\n'
      last.children = [...last.children, {type: 'text', value}, ...rest]
      extend(last, child)
    } else if (last?.type === child.type && CONTAINERS.has(child.type)) graft(last as Parent, child as Parent, offset)
    else node.children.push(child)
  }
  extend(node, twin)
}

function extend(node: Parent | RootContent, {position}: Parent | RootContent): void {
  if (node.position && position) node.position.end = position.end
}
