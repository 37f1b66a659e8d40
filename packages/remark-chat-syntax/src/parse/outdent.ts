import type {Root} from 'mdast'
import {movePositions} from 'mdast-chat/internal'
import {indentOf} from '../source/scan.js'

const MARKERS = /(?:[-*+]|\d{1,9}[.)])(?: *$| {1,4})/gy

/** Parse with each line moved left to the list item that it is in, so that no indentation makes code. */
export function parseOutdented(text: string, parse: (text: string) => Root): Root {
  if (!/^(?: {4}| *\t)/m.test(text)) return parse(text)
  /** The content columns of the open items, as written and as moved. */
  const items: {from: number; to: number}[] = []
  /** How many characters have gone before each line. */
  const gone = [0]
  const lines = text.split('\n').map((line) => {
    const content = line.replace(/^[ \t]+/, '')
    const indent = indentOf(line)
    while (content && indent < (items.at(-1)?.from ?? 0)) items.pop()
    const column = content ? (items.at(-1)?.to ?? 0) : 0
    let width = 0
    for (const marker of /^\[\^[^\]]+\]:/.test(content) ? ['    '] : (content.match(MARKERS) ?? [])) {
      // With nothing after its marker, an item's text starts one column on.
      width +=
        width + marker.length < content.length || marker.startsWith(' ') ? marker.length : marker.trimEnd().length + 1
      items.push({from: indent + width, to: column + width})
    }
    gone.push((gone.at(-1) as number) + line.length - column - content.length)
    return ' '.repeat(column) + content
  })

  const tree = parse(lines.join('\n'))
  movePositions(tree, ({line, column, offset = 0}) => {
    const [before = 0, after = before] = gone.slice(line - 1, line + 1)
    return {line, column: column + after - before, offset: offset + after}
  })
  return tree
}
