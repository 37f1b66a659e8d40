import {cells, fit, labelsFor} from './cells.js'
import {affords, countMarkers, FREE_MARKERS, MAX_LINES, MAX_PARSED} from './guards.js'
import {spellNorms} from './norms.js'
import {peek, type Repair, reach, type Scan, take, unread} from './scan.js'

// Every row is filled out to the widest, so a few kilobytes can make millions of cells.
const MAX_COLUMNS = 200
const MAX_CELLS = 40_000

/** Make a table's rows agree on their number of cells, and end it where its pipes end. If they cannot, it stays as written. */
export const table: Repair = (line, scan) => {
  if (!line.includes('|')) return false
  const prefix = /^[ \t>]*/.exec(line)?.[0] as string
  const second = unquoted(peek(scan, 1) ?? '')
  if (!second.includes('|') || /^(?:[-*+]|#+|\d+\.) /.test(line.slice(prefix.length))) return false
  const delimiters = cells(second).map((cell) => cell.trim())
  if (!delimiters.every((cell) => /^:?[-–—]*:?$/.test(cell)) || !/[-–—]/.test(second)) return false

  const [first = ''] = take(scan, 2).map(unquoted)
  const rest: string[] = []
  const unreadAfter: (number | undefined)[] = []
  for (
    let size = scan.out.size;
    isRow(peek(scan, 0) ?? '', first, delimiters.length) && size <= MAX_PARSED && rest.length < MAX_LINES;
  ) {
    const row = take(scan, rowLength(scan, delimiters.length)).map(unquoted).join('<br>')
    rest.push(first.trimEnd().endsWith('|') ? withRemarkInside(row, delimiters.length) : row)
    unreadAfter.push(unread(scan))
    size += row.length
  }
  const spell = scan.math ? spellNorms : (row: string): string => row
  const header = labelsFor(spell(first), delimiters.length, rest)
  const columns = header?.length ?? 0
  const rows = rest.map((row) => fit(spell(row), columns))
  // Nothing shows which of a row's pipes is the one too many.
  const overflows = rows.some((row) => row.slice(columns).some((cell) => cell.trim()))

  const isHeavy = (row: string[]): boolean =>
    row.some((cell) => cell.length > FREE_MARKERS && !affords(countMarkers(cell), scan))
  if (
    !header ||
    overflows ||
    [header, ...rows].some(isHeavy) ||
    columns > MAX_COLUMNS ||
    columns * rows.length > MAX_CELLS
  ) {
    scan.out.fence('', '', [first, second, ...rest], 'text')
    return true
  }

  scan.columns = columns
  // Under a list item, its rows would be read as more of that item's text.
  if (!prefix) scan.out.separate()
  const write = (row: string[]): void => scan.out.add(`${prefix}|${row.join('|')}|`)
  const padded = header.map((label) => label || ' ')
  write(padded)
  write(padded.map((_, column) => (delimiters[column] ?? '').replace(/^(:?)[-–—]*/, '$1-')))
  rows.forEach((row, index) => {
    write(row.slice(0, columns))
    scan.out.mark(unreadAfter[index])
  })
  if (peek(scan, 0)?.trim()) scan.out.add(prefix.trimEnd())
  return true
}

const unquoted = (line: string): string => line.replace(/^[ \t>]*/, '')

/** Prose, a list or a heading right under a table may have a pipe in it too. */
function isRow(line: string, header: string, columns: number): boolean {
  const text = unquoted(line)
  if (text.startsWith('|')) return true
  const outside = text.replace(/`[^`]*`/g, '')
  if (/^(?:[-*+]|#+|\d+\.) /.test(text) || !outside.includes('|')) return false
  return !header.startsWith('|') || outside.trimEnd().endsWith('|') || cells(outside).length === columns
}

/** Words after the pipe that closes a full row are a remark on it, and join its last cell. */
function withRemarkInside(row: string, columns: number): string {
  const end = row.lastIndexOf('|')
  const remark = row.slice(end + 1).trim()
  const isFull = row.startsWith('|') && cells(row.slice(0, end + 1)).length === columns
  return isFull && /^[(←<#/]/.test(remark) ? `${row.slice(0, end).trimEnd()} ${remark} |` : row
}

/** A row that opens with a pipe, and does not close or lacks cells, goes on to the line that closes it, or over a list to the next row. */
function rowLength(scan: Scan, columns: number): number {
  const row = peek(scan, 0)?.trim() ?? ''
  if (!row.startsWith('|') || (row.endsWith('|') && cells(row).length >= columns)) return 1
  const length = reach(scan, (line, distance) => {
    if (distance === 0) return false
    return !line.trim() || line.trimStart().startsWith('|') || distance > 20 ? 'never' : line.trimEnd().endsWith('|')
  })
  if (length) return length
  const next = reach(scan, (line, distance) => {
    if (distance === 0) return false
    return line.trimStart().startsWith('|') || (/^\s*[-*•] /.test(line) && distance <= 20 ? false : 'never')
  })
  return Math.max(next - 1, 1)
}
