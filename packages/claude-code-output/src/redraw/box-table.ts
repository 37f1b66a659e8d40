import {concat, indentOf, inked, type Line, plainLine, split, trim} from '../screen/line.js'
import {widthOf} from '../screen/width.js'
import {isFull, UNSPACED} from './seam.js'
import type {Table} from './table.js'

/** Read a table that 2.0 and later draw as a box, with a rule under each row and long cells wrapped. */
export function readBoxTable(lines: Line[], start: number): Table | undefined {
  const top = lines[start] as Line
  // A box in the colour of code is the author's own drawing.
  if (!/^ *┌[─┬]+┐$/.test(top.text) || inked(top).some(({role}) => role)) return undefined
  const widths = top.text
    .trim()
    .slice(1, -1)
    .split('┬')
    .map(({length}) => length - 2)
  const groups: Line[][][] = [[]]
  let end = start + 1
  for (; end < lines.length && !/^ *└[─┴]+┘$/.test(lines[end]?.text ?? ''); end++) {
    const line = lines[end] as Line
    const cells = split(line, '│').slice(1, -1)
    if (/^ *├[─┼]+┤$/.test(line.text)) groups.push([])
    else if (cells.length === widths.length && /^ *│/.test(line.text)) groups.at(-1)?.push(cells)
    else return undefined
  }
  const [header = [], first = [], ...rest] = groups
  if (header.length === 0 || first.length === 0 || (widths.length === 1 && rest.length === 0)) return undefined

  // An author's own table has no rules between its rows.
  const unruled = rest.length === 0 && first.every((cells) => cells.every(({text}) => text.trim()))
  const body = unruled ? first.map((cells) => [cells]) : [first, ...rest]
  const column = (group: Line[][], index: number): Line[] =>
    group.flatMap((cells) => cells[index] ?? []).filter(({text}) => text.trim())
  const rightAligned = widths.map((_, index) => {
    const cells = column(body.flat(), index)
    return cells.every(({text}) => !text.endsWith('  ')) && cells.some((cell) => indentOf(cell) > 2)
  })
  const rows = [header, ...body].map((group, row) =>
    widths.map((width, index) => joinCell(column(group, index), width, row === 0))
  )
  return {rows, rightAligned, end: end + 1}
}

function joinCell(fragments: Line[], width: number, centred: boolean): Line {
  const parts: Line[] = []
  for (const fragment of fragments) {
    const above = parts.at(-1)?.text
    if (above !== undefined && !cutsCell(above, fragment, width, centred)) parts.push(plainLine(' '))
    parts.push(trim(fragment))
  }
  return concat(parts)
}

/** Whether a word was cut between a cell's rows. `fragment` still has its padding. */
function cutsCell(above: string, fragment: Line, width: number, centred: boolean): boolean {
  const below = fragment.text.trim()
  if (!isFull(above, below, width)) return false
  // After a full row, a space at the break shows at the start of the next one.
  if (!centred && indentOf(fragment) === 2) return false
  if (UNSPACED.test(above.slice(-1)) || UNSPACED.test(below.charAt(0))) return true
  if (centred || indentOf(fragment) > 1) return false
  if (widthOf(above) < width) return !above.includes(' ')
  // A word as wide as the column leaves no room for that space.
  return widthOf(below) < width || !/^[a-z]+$/i.test(below)
}
