import {dsvFormat} from 'd3-dsv'
import {positionsOf} from './positions.js'
import {isValue, readValues, type Value} from './values.js'

export interface Series {
  name: string
  values: (Value | undefined)[]
}

export interface Chart {
  kind: 'line' | 'bar' | 'pie'
  title: string
  /** What the labels are. */
  axis: string
  /** A trend has none. */
  labels: string[]
  series: Series[]
}

const KIND = /^(?:type: *)?(line|bar|pie)(?: chart)?(?:$|[:\s]\s*)/i
const YEAR = /^(?:19|20)\d\d$/
const MAX_SERIES = 6
const MAX_POINTS = 400

export const linesOf = (source: string): string[] =>
  source
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter(Boolean)

/** A `chart` fence: perhaps its kind and a title, then CSV or a markdown table. `info` is what follows `chart` in its opener. */
export function readChart(source: string, info: string, decimalComma: boolean): Chart {
  const lines = source.split(/\r\n?|\n/).filter((line) => line.trim())
  const [top = ''] = lines
  const isOpener = !/[,;|\t]/.test(top) && (KIND.test(top.trim()) || !/\d$/.test(top.trim()))
  const openers = [info, isOpener ? (lines.shift() ?? '').trim() : '']
  const named = openers.map((text) => KIND.exec(text)?.[1]?.toLowerCase()).findLast(Boolean) as
    | Chart['kind']
    | undefined
  const title = openers
    .map((text) => text.replace(KIND, ''))
    .join('\n')
    .trim()
  const delimiter = ['|', '\t', ';'].find((sign) => lines.every((line) => line.includes(sign))) ?? ','
  const rows = delimiter === '|' ? tableRows(lines) : csvRows(lines, delimiter)

  const [first = []] = rows
  if (first.length < 2 || rows.some((row) => row.length !== first.length))
    throw new Error('its rows do not all have a label and the same number of values')
  const isTable = rows.length < lines.length
  const [axis = '', ...names] = isTable || isHeader(first, rows.slice(1)) ? (rows.shift() ?? []) : first.map(() => '')
  const labels = rows.map(([label = '']) => label)
  const cells = names.map((_, index) => rows.map((row) => row[index + 1] ?? ''))
  const kind = named ?? (labels.length > 2 && positionsOf(labels) ? 'line' : 'bar')
  const series = seriesOf(names, cells, decimalComma || delimiter === ';')
  return {kind, title, axis, labels, series}
}

/** A `bar` fence: `label: value` lines. */
export function readBars(source: string, title: string, decimalComma: boolean): Chart {
  const rows = linesOf(source).map(splitLabel)
  if (rows.some(([label]) => !label)) throw new Error('a line has no label')
  const series = seriesOf([''], [rows.map(([, value]) => value)], decimalComma)
  return {kind: 'bar', title, axis: '', labels: rows.map(([label]) => label), series}
}

/** A `spark` fence: a series on each line, perhaps after a label. */
export function readTrends(source: string, title: string, decimalComma: boolean): Chart {
  const rows = linesOf(source).map(splitLabel)
  // Where spaces part the numbers, a comma inside one marks its thousands.
  const cells = rows.map(([, values]) => values.split(values.includes(' ') ? /,? +/ : ',').filter(Boolean))
  const names = rows.map(([label]) => label)
  return {kind: 'line', title, axis: '', labels: [], series: seriesOf(names, cells, decimalComma)}
}

export function seriesOf(names: string[], cells: string[][], decimalComma: boolean): Series[] {
  if (cells.length === 0) throw new Error('it has no values')
  if (cells.length > MAX_SERIES || cells.some(({length}) => length > MAX_POINTS))
    throw new Error(`it has over ${MAX_SERIES} series or ${MAX_POINTS} rows`)
  return readValues(cells, decimalComma).map((values, index) => ({name: names[index] ?? '', values}))
}

function splitLabel(line: string): [label: string, rest: string] {
  const colon = Math.max(line.lastIndexOf(':'), line.lastIndexOf('：'))
  if (colon > 0 && /\d:\d/.test(line.slice(colon - 1, colon + 2))) throw new Error('a value is a time, not a number')
  return [line.slice(0, Math.max(colon, 0)).trim(), line.slice(colon + 1).trim()]
}

function csvRows(lines: string[], delimiter: string): string[][] {
  // Models write a space before a quoted field, which CSV would read as part of it.
  const tight = lines.map((line) => line.replace(/(^|[,;\t]) +(?=")/g, '$1').replace(/" +$/, '"'))
  const field = `(?:"(?:[^"]|"")*"|(?:[^"${delimiter}][^${delimiter}]*)?)`
  const row = new RegExp(`^${field}(?:${delimiter}${field})*$`)
  // The parser would drop what follows a closing quote, or read on into the next line.
  if (!tight.every((line) => row.test(line))) throw new Error('its quotes do not pair up')
  const rows = dsvFormat(delimiter).parseRows(tight.join('\n'))
  const cut =
    delimiter === ',' && lines.some((line) => /, /.test(line) && /\d,\d{3}\b/.test(line) && !line.includes('"'))
  if (cut) throw new Error('a comma may part two values or mark thousands')
  return rows.map((cells) => cells.map((cell) => cell.trim()))
}

function tableRows(lines: string[]): string[][] {
  const cellOf = (cell: string) =>
    cell
      .trim()
      .replaceAll('\\|', '|')
      .replace(/^(\*\*|`)(.+)\1$/, '$2')
  return lines
    .filter((line, index) => index !== 1 || !/^[\s|:]*-[\s|:-]*$/.test(line))
    .map((line) =>
      line
        .trim()
        .replace(/^\||(?<!\\)\|$/g, '')
        .split(/(?<!\\)\|/)
        .map(cellOf)
    )
}

/** Years can head columns, and then only a blank corner or their order tells them from data. */
function isHeader([corner, ...names]: string[], rest: string[][]): boolean {
  if (!corner || names.some((name) => /\p{L}/u.test(name) && !isValue(name))) return true
  if (names.length === 1) {
    const [name = ''] = names
    // "2024 (£)" and "7 days" read as amounts, but no value below them has those words.
    const words = /^\d+( .+?)s?$/.exec(name)?.[1]
    if (YEAR.test(name) || (words && !rest.some(([, value]) => value?.includes(words))))
      throw new Error('its first row may be a header or a value')
    return false
  }
  if (names.every((name, index) => YEAR.test(name) && (index === 0 || name > (names[index - 1] ?? '')))) return true
  throw new Error('its series have no header to name them')
}
