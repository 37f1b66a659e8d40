import {SHORT_VALUE} from './records.js'
import {column, EMPTY, fits, MARK, type Table} from './table.js'

/** Under any other header, such as "Breaking?", a cross before a name would read as a verdict on it. */
const STATUS = /^(?:status|result|done|ok|\P{L}*)\??$/iu

/** Move a last column of ticks to the front. After a sentence, a tick is lost or wraps to a line of its own. */
export function withStatusFirst(table: Table): Table {
  const {header, rows, align} = table
  const last = header.length - 1
  const isMarks = (index: number) => column(rows, index).every(({text}) => MARK.test(text))
  const hasProse = rows.some((row) => row.slice(1).some(({text}) => !fits(text, SHORT_VALUE)))
  if (!hasProse || !STATUS.test(header[last]?.text ?? '') || !isMarks(last) || isMarks(0)) return table
  const move = (row: Table['header']) => [row[last] ?? EMPTY, ...row.slice(0, last)]
  return {header: move(header), rows: rows.map(move), align: [null, ...align.slice(0, last)]}
}
