import type {Paragraph, PhrasingContent, Text} from 'mdast'
import type {Found} from './find.js'

/** A place in a paragraph: a child, and an index into it if it is text. */
type Place = [child: number, index: number]

const BRACKET = /[[\]{}]/g

/**
 * Cut a paragraph at the JSON that was found in its source, where markdown has not eaten its backslashes or taken its
 * `*` for a style. Returns the JSON, and the runs of nodes around it: one more than there is JSON. JSON that starts or
 * ends inside inline code, a link or a style is left where it is.
 */
export function cutAtJson({children, position}: Paragraph, found: Found[], source: string) {
  const runs: PhrasingContent[][] = []
  const pieces: Found[] = []
  const brackets = new Map<Text, Map<number, number>>()
  const last: Place = [children.length, 0]
  let from: Place = [0, 0]
  let child = 0

  /** The place before the bracket at `offset`, or with `past` the place after it. */
  function locate(offset: number, past: 0 | 1): Place | undefined {
    if (!past && offset === position?.start.offset) return [0, 0]
    if (past && offset + 1 >= (position?.end.offset ?? 0)) return last
    while (child < children.length && (children[child]?.position?.end.offset ?? 0) <= offset) child++
    const node = children[child]
    if (node?.type !== 'text') return past && node?.position?.end.offset === offset + 1 ? [child + 1, 0] : undefined
    if (!brackets.has(node)) brackets.set(node, pairWithSource(node, source))
    const index = brackets.get(node)?.get(offset)
    return index === undefined ? index : [child, index + past]
  }

  for (const one of found) {
    const start = locate(one.start, 0)
    const end = start && locate(one.end - 1, 1)
    if (!start || !end) continue
    runs.push(slice(children, from, start))
    pieces.push(one)
    from = end
  }
  runs.push(slice(children, from, last))
  return {runs, pieces}
}

/** Escapes and indentation make a text differ from its source, but both hold the same brackets in the same order. */
function pairWithSource({value, position}: Text, source: string): Map<number, number> {
  const start = position?.start.offset ?? 0
  const written = [...source.slice(start, position?.end.offset).matchAll(BRACKET)]
  const shown = [...value.matchAll(BRACKET)]
  if (written.length !== shown.length) return new Map()
  return new Map(written.map(({index}, nth) => [start + index, shown[nth]?.index ?? 0]))
}

function slice(children: PhrasingContent[], [first, from]: Place, [last, to]: Place): PhrasingContent[] {
  return children.slice(first, last + 1).flatMap((node, offset): PhrasingContent[] => {
    const isLast = first + offset === last
    if (node.type !== 'text') return isLast ? [] : [node]
    const value = node.value.slice(offset === 0 ? from : 0, isLast ? to : undefined)
    return value ? [{type: 'text', value}] : []
  })
}
