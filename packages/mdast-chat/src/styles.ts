import type {PhrasingContent} from 'mdast'
import {flatMap} from './flat-map.js'

/** Inline nodes without these styles, at any depth. */
export function withoutStyles(nodes: PhrasingContent[], ...styles: (string | undefined)[]): PhrasingContent[] {
  return flatMap(nodes, (node) => {
    if (!('children' in node)) return node
    const children = withoutStyles(node.children, ...styles)
    return styles.includes(node.type) ? children : {...node, children}
  })
}
