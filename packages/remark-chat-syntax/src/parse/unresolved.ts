import type {Nodes, Parent, Root, RootContent} from 'mdast'
import {flatMap, text} from 'mdast-chat'
import {mapBlocks} from 'mdast-chat/internal'

/** Write a reference out again if its definition is not in the tree: it was past the cut, or only looked like one. */
export function revertUnresolved(tree: Root): undefined {
  const defined = new Set<string>()
  mapBlocks(tree.children, (node) => {
    if (node.type === 'definition' || node.type === 'footnoteDefinition') defined.add(keyOf(node))
  })

  function revert(node: RootContent): RootContent | RootContent[] {
    if ('children' in node) (node as Parent).children = flatMap((node as Parent).children, revert)
    if (!('identifier' in node) || defined.has(keyOf(node))) return node
    if (node.type === 'footnoteReference') return text(`[^${node.label}]`)
    if (!('referenceType' in node)) return node
    const end = {shortcut: ']', collapsed: '][]', full: `][${node.label}]`}[node.referenceType]
    return node.type === 'linkReference' ? [text('['), ...node.children, text(end)] : text(`![${node.alt}${end}`)
  }
  tree.children = flatMap(tree.children, revert)
}

const keyOf = (node: Nodes & {identifier: string}): string =>
  (node.type.startsWith('footnote') ? '^' : ' ') + node.identifier
