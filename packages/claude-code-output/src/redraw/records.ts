import {concat, indentOf, type Line, plainLine, slice, trim} from '../screen/line.js'
import {isFull, UNSPACED} from './seam.js'
import type {Table} from './table.js'

const FIELD = /^(\S.{0,79}?):(?: |$)/
const isDivider = (line: Line): boolean => /^─{10,}$/.test(line.text)

/** Read a table that was too wide for a box: one `Header: value` record for each row, with rules between them. */
export function readRecords(lines: Line[], start: number, limit: number): Table | undefined {
  if (lines[start - 1]?.text || !FIELD.test(lines[start]?.text ?? '')) return undefined
  const groups: Line[][] = [[]]
  let end = start
  for (let line = lines[end]; line?.text; line = lines[++end]) {
    if (isDivider(line)) groups.push([])
    else groups.at(-1)?.push(line)
  }
  const labels = groups.map((group) => new Set(group.map(({text}) => FIELD.exec(text)?.[1])))
  const headers = [...(labels[0] ?? [])]
    .filter((label) => label !== undefined)
    .filter((label) => labels.every((set) => set.has(label)))
  if (groups.length < 2 || headers.length < 2 || headers[0] !== FIELD.exec(lines[start]?.text ?? '')?.[1])
    return undefined

  const rows = [headers.map(plainLine)]
  for (const group of groups) {
    const cells: Line[][] = []
    for (const [index, line] of group.entries()) {
      const header = headers[cells.length]
      const cell = cells.at(-1)
      if (header !== undefined && line.text.startsWith(`${header}:`)) cells.push([trim(slice(line, header.length + 1))])
      else if (!cell) return undefined
      else cell.push(plainLine(isCut(group[index - 1] as Line, line, limit) ? '' : ' '), trim(line))
    }
    if (cells.length < headers.length) return undefined
    rows.push(cells.map((parts) => trim(concat(parts))))
  }
  return {rows, end}
}

/** Records stop a few columns short of the edge. */
function isCut(above: Line, line: Line, limit: number): boolean {
  const text = line.text.slice(indentOf(line))
  if (UNSPACED.test(above.text.slice(-1)) && UNSPACED.test(text.charAt(0))) return true
  return (
    /https?:\S+$/.test(above.text.slice(-1000)) && isFull(above.text, text, limit - 4) && /^\S*[/=&._-]\w/.test(text)
  )
}
