// Tables whose rows are not laid out as markdown wants. Each repair puts them back in a form that `table` reads.
import {cells} from './cells.js'
import {peek, putBack, type Repair, type Scan, take} from './scan.js'

const DELIMITER = /^ *:?-+:? *$/
const SPACED_ROW = /^ {0,3}\| .* \|\s*$/
/** Words alone, unlike a square of a board or a bar of a chord chart. */
const WORDS = /^(?!.*\d).*?(?:\p{L}{3}|[^\P{L}\p{sc=Latin}])/u
const FIGURE = /^\P{L}*\d/u
/** A line of another table, or the edge of a box. */
const RULED = /\||[-=]\+/

/** A header on the line of the sentence before it, or several rows on one line. */
export const runTogether: Repair = (line, scan) => {
  if (!line.includes('|') || /^\s*>/.test(line)) return false
  const [lead = '', ...parts] = line.split(/(?<!\\)\|/)
  // In a code span, it is being shown.
  if (lead.split('`').length % 2 === 0) return false
  const gap = parts.findIndex((part, at) => at > 1 && !part.trim() && DELIMITER.test(parts[at + 1] ?? ''))
  const columns = gap < 0 ? parts.length - 1 : gap
  if (columns < 2 || parts.length % (columns + 1) !== 0 || (gap < 0 && !lead.trim())) return false

  const rows: string[] = []
  for (let at = 0; at < parts.length; at += columns + 1) {
    if (at > 0 && parts[at - 1]?.trim()) return false
    rows.push(`|${parts.slice(at, at + columns).join('|')}|`)
  }
  const after = parts.at(-1)?.trim()
  const [, delimiter = '', first = ''] = after ? rows : [...rows, peek(scan, 1), peek(scan, 2)]
  const isFull = (row: string): boolean => row.trimStart().startsWith('|') && cells(row).length === columns
  if (!isFull(delimiter) || !isFull(first) || !cells(delimiter).every((cell) => DELIMITER.test(cell))) return false
  take(scan, 1)
  putBack(scan, [lead.trimEnd(), '', ...rows, ...(after ? ['', after] : [])])
  return true
}

/** Rows with no delimiter row. The first is the header only if it shows that it is: a wrong one would mislabel the rest. */
export const bareRows: Repair = (line, scan) => {
  if (!line.includes('|')) return false
  const labels = cells(line).map((cell) => cell.trim())
  const columns = labels.length
  const above = scan.out.skeleton.at(-1) ?? ''
  // A later section may go on with the rows of a table, and not repeat its header.
  const goesOn = columns > 2 && columns === scan.columns && !above
  const more = goesOn && rowsLike(/^[^\s>#*+-][^`$]*$/, columns, scan).length > 0
  const rows = more || columns < 2 || RULED.test(above) ? [] : rowsLike(SPACED_ROW, columns, scan)
  const hasHeader = rows.length > 0 && isHeader(labels, rows.slice(1).map(cells))
  if (!more && !hasHeader && !(rows.length > 0 && labels.every((label) => WORDS.test(label)))) return false

  const header = hasHeader ? take(scan, 1) : [`${/^ */.exec(line)?.[0]}${'| '.repeat(columns)}|`]
  putBack(scan, [...header, `${'|-'.repeat(columns)}|`])
  return true
}

/** The next lines, if two or more are rows of this form and width, and no other line of a table or a box follows. */
function rowsLike(form: RegExp, columns: number, scan: Scan): string[] {
  const rows: string[] = []
  for (let row = peek(scan, 0); row && form.test(row) && cells(row).length === columns; row = peek(scan, rows.length))
    rows.push(row)
  return rows.length > 1 && !RULED.test(peek(scan, rows.length) ?? '') ? rows : []
}

/** It alone is all bold, or it has words over a column of figures. */
function isHeader(labels: string[], body: string[][]): boolean {
  const isBold = (row: string[]): boolean => row.every((cell) => /^(?:\*\*.+\*\*)?$/.test(cell.trim()))
  if (isBold(labels)) return !body.some(isBold)
  return (
    !labels.some((label) => FIGURE.test(label)) &&
    labels.some((label, column) => label && body.every((row) => FIGURE.test(row[column] ?? '')))
  )
}
