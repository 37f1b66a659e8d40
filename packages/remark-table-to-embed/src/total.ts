import {type Cell, column, EMPTY, holdsOnly, type Table} from './table.js'

const TOTAL = /^(?:(?:grand )?totals?\b|gesamt|summe\b|итого|合計|合计|总计|總計|합계|총계)/i

/** Whether the last row sums up the others: it says so, or it alone has a bold name and a column adds up to it. */
export function hasTotal({rows}: Table): boolean {
  const body = rows.slice(0, -1)
  const last = rows.at(-1) ?? []
  const name = last.find(({text}) => text) ?? EMPTY
  if (body.length < 2) return false
  const names = column(body, last.indexOf(name))
  if (TOTAL.test(name.text)) return !names.some(({text}) => TOTAL.test(text))
  const addsUp = (cell: Cell, index: number) =>
    Math.abs(column(body, index).reduce((sum, one) => sum + amount(one), 0) - amount(cell)) < 1e-6
  return isBold(name) && !names.some(isBold) && last.some(addsUp)
}

export function isBold(cell: Cell): boolean {
  return cell.nodes[0]?.type === 'strong' && holdsOnly(cell, ['strong', 'text'])
}

function amount({text}: Cell): number {
  return Number(/\d[\d,]*(?:\.\d+)?/.exec(text)?.[0].replaceAll(',', ''))
}
