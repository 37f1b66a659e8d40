import type {PhrasingContent} from 'mdast'

interface Pair {
  marker: string
  type: 'spoiler' | 'strong'
  /** Each gets the character before the marker and the one after it. Another node counts as `\ufffc`. */
  opens: (before: string, after: string) => boolean
  closes: (before: string, after: string) => boolean
  /** Content that shows the markers to be something else. */
  unless?: RegExp
}

/** Styles that markdown leaves as text. */
const PAIRS: Pair[] = [
  // `a || b` and `x||y||z` are code.
  {
    marker: '||',
    type: 'spoiler',
    opens: (before, after) => !/[\w)\]|]/.test(before) && /[^\s|]/.test(after),
    closes: (before, after) => /[^\s|]/.test(before) && !/[\w|^²]/.test(after),
    // The norm of a vector.
    unless: /^\p{L}(?:[\p{N}_]\w{0,2})?$|^\p{L}\S? ?[-−+] ?\p{L}\S?$/u
  },
  // CommonMark refuses `**Note:**text`, where punctuation is inside and a letter outside.
  {
    marker: '**',
    type: 'strong',
    opens: (before, after) => !/[\w)\]/*]/.test(before) && /[^\s/*]/.test(after),
    closes: (before, after) => /[:.!?)%"”»\ufffc]/.test(before) && /[\p{L}\p{N}]/u.test(after)
  }
]

/** Pair up the markers in text nodes, except in those that `isEscaped` says the author escaped. */
export function resolvePairs(
  nodes: PhrasingContent[],
  isEscaped: (node: PhrasingContent) => boolean
): PhrasingContent[] {
  let result = nodes
  for (const pair of PAIRS) {
    if (result.some((node) => node.type === 'text' && node.value.includes(pair.marker)))
      result = resolve(result, pair, isEscaped)
  }
  return result
}

function resolve(
  nodes: PhrasingContent[],
  {marker, type, opens, closes, unless}: Pair,
  isEscaped: (node: PhrasingContent) => boolean
): PhrasingContent[] {
  const result: PhrasingContent[] = []
  let opener = -1
  nodes.forEach((node, index) => {
    if (node.type !== 'text' || !node.value.includes(marker) || isEscaped(node)) {
      result.push(node)
      return
    }
    const parts = node.value.split(marker)
    parts.forEach((value, number) => {
      if (number > 0) {
        const before = parts[number - 1]?.at(-1) ?? (number > 1 ? marker.charAt(0) : index > 0 ? '\ufffc' : '')
        const after =
          value[0] ?? (number < parts.length - 1 ? marker.charAt(0) : index < nodes.length - 1 ? '\ufffc' : '')
        if (opener >= 0 && closes(before, after) && !unless?.test(parts[number - 1] ?? '')) {
          result.push({type, children: result.splice(opener).slice(1)})
          opener = -1
        } else {
          opener = opens(before, after) ? result.length : -1
          result.push({type: 'text', value: marker})
        }
      }
      if (value) result.push({type: 'text', value})
    })
  })
  return result
}
