import type {PhrasingContent} from 'mdast'

/** A copy of nodes that are shown in several places, since later plugins may change nodes in place. */
export function clone(nodes: PhrasingContent[]): PhrasingContent[] {
  return nodes.map((node) => (node.type === 'text' ? {...node} : structuredClone(node)))
}
