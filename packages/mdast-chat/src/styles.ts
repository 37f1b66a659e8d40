import type {PhrasingContent} from 'mdast'

/** Inline nodes without these styles, at any depth. */
export function withoutStyles(nodes: PhrasingContent[], ...styles: (string | undefined)[]): PhrasingContent[] {
  return nodes.flatMap((node) => {
    if (!('children' in node)) return node
    const children = withoutStyles(node.children, ...styles)
    return styles.includes(node.type) ? children : {...node, children}
  })
}
