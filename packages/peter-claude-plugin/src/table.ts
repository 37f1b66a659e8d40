// Reads a table as its rows arrive, so that the batch that ends it has only to draw it. A row that is not regular
// needs the others to be understood, and then the parser gets the whole table.
import type {AlignType, PhrasingContent, Table, TableRow} from 'mdast'
import {parse, SYNTAX} from './parse.js'

const BOLD = /^\*\*([\p{L}\d][^*]*(?<=[\p{L}\d]))\*\*$/u
const ALIGNS: Record<string, AlignType> = {'-': null, ':-': 'left', '-:': 'right', ':-:': 'center'}

export function startTable(header: string, delimiter: string): Table | undefined {
  const align = cellsOf(delimiter)?.map((cell) => ALIGNS[cell.replace(/-+/, '-')])
  if (!align || align.includes(undefined)) return
  return withRow({type: 'table', align: align as AlignType[], children: []}, header)
}

/** The same table with one more row, or nothing if the line is no regular one. */
export function withRow(table: Table, line: string): Table | undefined {
  const cells = cellsOf(line)
  const row = cells && cells.length === table.align?.length && readRow(cells)
  if (!row) return
  table.children.push(row)
  return table
}

function cellsOf(line: string): string[] | undefined {
  const cells = line.split(/(?<!\\)\|/).map((cell) => cell.trim())
  return cells.shift() === '' && cells.pop() === '' && cells.length > 0 ? cells : undefined
}

function readRow(texts: string[]): TableRow | undefined {
  const plain = texts.map(readPlain)
  if (plain.every((children) => children !== undefined))
    return {type: 'tableRow', children: plain.map((children) => ({type: 'tableCell', children}))}
  const [table, more] = parse(`| ${texts.join(' | ')} |\n${'|-'.repeat(texts.length)}|`) ?? []
  return table?.type === 'table' && !more ? table.children[0] : undefined
}

/** Most cells are plain or all bold, and the parser takes far longer over a row than the drawing does. */
function readPlain(cell: string): PhrasingContent[] | undefined {
  const bold = BOLD.exec(cell)?.[1]
  const text = {type: 'text', value: bold ?? cell} as const
  // A sign that would open a block elsewhere means nothing in a cell.
  if (SYNTAX.test(` ${text.value}`)) return
  return bold ? [{type: 'strong', children: [text]}] : [text]
}
