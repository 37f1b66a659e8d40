import type {Root, RootContent} from 'mdast'
import {aheadOf, type Budget, fill} from './fill.js'
import {plan} from './plan.js'
import {AT_SECTION, seamCost} from './seam.js'
import {toSections} from './sections.js'

export interface Options {
  /** The size of these blocks as one message. Measure the text that you will send. */
  measure: (blocks: RootContent[]) => number
  /** The largest size of a chunk. */
  max: number
  /** Avoid chunks under this size, where the content allows (default: 0). */
  min?: number
  /** Start a new chunk, between blocks, after this many non-blank lines (default: no limit). */
  softLines?: number
  /** Stop after this many chunks. `softLines` gives way first (default: no limit). */
  maxChunks?: number
}

export interface Result {
  chunks: Root[]
  /** The blocks that `maxChunks` left over. */
  rest: RootContent[]
}

/** Past this many, chunks are only filled in turn. */
const MOST_PLANNED = 20

/** Split a tree into trees that each fit a message. The input is not changed. */
export function chunk(tree: Root, options: Options): Result {
  const {measure, max, min = 0, softLines = Infinity, maxChunks = Infinity} = options
  if (!(max >= 1)) throw new RangeError(`Cannot chunk: \`max\` must be at least 1, not ${max}.`)

  const budget: Budget = {measure, max, min, softLines, ahead: aheadOf(max)}
  // A stack, so that taking the next block and putting a remainder back cost nothing.
  const pending = tree.children.flatMap(toSections).reverse()
  const chunks: Root[] = []
  while (pending.length > 0 && chunks.length < maxChunks) chunks.push({type: 'root', children: fill(pending, budget)})

  if (pending.length > 0 && softLines !== Infinity) return chunk(tree, {...options, softLines: Infinity})
  if (pending.length > 0 || softLines !== Infinity || chunks.length < 2 || chunks.length > MOST_PLANNED)
    return {chunks, rest: pending.reverse()}

  // Only a file, to stay under its own text, is worth a further chunk.
  const files = tree.children.filter(({type}) => type === 'attachment').length
  const opensSection = ({children}: Root, index: number): boolean =>
    index === 0 || seamCost(chunks[index - 1]?.children.at(-1) as RootContent, children[0] as RootContent) <= AT_SECTION
  if (files === 0 && chunks.every(opensSection)) return {chunks, rest: []}
  const planned = plan(tree.children, Math.min(chunks.length + files, maxChunks, MOST_PLANNED), budget)
  return {chunks: planned?.map((children) => ({type: 'root', children})) ?? chunks, rest: []}
}
