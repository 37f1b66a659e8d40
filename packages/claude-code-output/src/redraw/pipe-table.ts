import {concat, indentOf, inked, type Line, plainLine, split, trim} from '../screen/line.js'
import {cutsWord} from './seam.js'
import type {Table} from './table.js'

const HEADER_ROWS = 20
const pipes = ({text}: Line): number => text.split('|').length - 1

/** Read a table that 1.0 draws with pipes, whose rows wrap like any other text. */
export function readPipeTable(lines: Line[], start: number, limit: number): Table | undefined {
  const first = lines[start] as Line
  if (!/^ *\|/.test(first.text) || inked(first)[0]?.role) return undefined
  const offset = lines.slice(start, start + HEADER_ROWS).findIndex(({text}) => !text || /^ *\| ?:?-[-|: ]*$/.test(text))
  if (offset < 1 || !lines[start + offset]?.text) return undefined
  const header = toCells(lines.slice(start, start + offset), limit)
  if (header.length === 0) return undefined

  const rows: Line[][] = []
  let end = start + offset
  while (/^ *\|/.test(lines[end]?.text ?? '')) {
    const from = end
    let count = 0
    do count += pipes(lines[end++] as Line)
    while (end < lines.length && isUnfinished(lines, end, count <= header.length))
    const cells = toCells(lines.slice(from, end), limit)
    // A pipe in a cell is not escaped on screen.
    const last = cells.splice(header.length - 1).flatMap((cell, index) => (index > 0 ? [plainLine(' | '), cell] : cell))
    rows.push([...cells, concat(last)])
  }
  return {rows: [header, ...rows.slice(1)], end}
}

/** Padding can fill a whole row, so one blank row does not end a table's row. */
function isUnfinished(lines: Line[], next: number, short: boolean): boolean {
  const closed = lines[next - 1]?.text.endsWith('|')
  if (!lines[next]?.text) return short && lines[next + 1]?.text.includes('|') === true
  return short ? !(closed && lines[next]?.text.startsWith('|')) : !closed && !lines[next]?.text.startsWith('| ')
}

function toCells(fragments: Line[], limit: number): Line[] {
  const parts = fragments.flatMap((fragment, index) => {
    const cut = indentOf(fragment) === 0 && cutsWord(fragments[index - 1]?.text ?? '', fragment.text, limit, limit)
    return cut ? trim(fragment) : [plainLine(' '), trim(fragment)]
  })
  const cells = split(concat(parts), '|').slice(1).map(trim)
  return cells.at(-1)?.text ? cells : cells.slice(0, -1)
}
