// micromark takes twenty times as long over a line of short items or escapes as over the same length of prose.
// So its work is counted, from the trees that it makes, and a reply is parsed only as far as a budget lasts.
import type {Nodes, Root} from 'mdast'
import type {Processor} from 'unified'

/** About a quarter of a second. The densest real answers, repeated, use it up at 40 KB: more than twenty messages. */
export const WORK_BUDGET = 10_000

const SIGNS = /[\n*_~`[\]<&\\!]/g
const COSTS: Partial<Record<Nodes['type'], number>> = {
  root: 8,
  paragraph: 3,
  heading: 3,
  listItem: 3,
  code: 3,
  link: 4,
  definition: 5,
  footnoteDefinition: 5,
  image: 8
}

/** Returns how much `remark-parse` has done for this processor so far. What another parser reads costs nothing. */
export function meterWork(processor: Processor): () => number {
  let total = 0
  const data = processor.data() as {fromMarkdownExtensions?: unknown[]}
  const count = (tree: Root): undefined => {
    total += workOf(tree)
  }
  data.fromMarkdownExtensions = [...(data.fromMarkdownExtensions ?? []), {transforms: [count]}]
  return () => total
}

function workOf(node: Nodes): number {
  const {start, end} = node.position ?? {}
  if (node.type === 'text') {
    // What is missing from the value was an escape or a reference.
    const decoded = (end?.offset ?? 0) - (start?.offset ?? 0) - node.value.length
    return (node.value.match(SIGNS)?.length ?? 0) + Math.max(decoded, 0) / 4
  }
  let work = COSTS[node.type] ?? 2
  // Each line is checked against every container that it is in.
  if (node.type === 'blockquote' || node.type === 'list') work += (end?.line ?? 0) - (start?.line ?? 0)
  if ('children' in node) for (const child of node.children) work += workOf(child)
  return work
}
