import type {Node} from 'mdast'

/** What a line has inside its containers, as offsets. */
export interface Line {
  start: number
  end: number
}

export interface Source {
  text: string
  lines: Line[]
  span: (start: number, end: number) => NonNullable<Node['position']>
}

export function toSource(text: string): Source {
  let next = 0
  const lines = text.split('\n').map(({length}) => {
    const start = next
    next += length + 1
    return {start, end: start + length}
  })
  // Each point is near the one before.
  let at = 0
  function point(offset: number) {
    while (offset > (lines[at] as Line).end) at++
    while (offset < (lines[at] as Line).start) at--
    return {line: at + 1, column: offset - (lines[at] as Line).start + 1, offset}
  }
  return {text, lines, span: (start, end) => ({start: point(start), end: point(end)})}
}
