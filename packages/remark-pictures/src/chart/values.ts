import {type Amount, readAmount} from 'mdast-chat'
import {comparable, findUnclear} from 'mdast-chat/internal'

export interface Value extends Amount {
  written: string
}

const GAP = /^(?:[-–—]?|n\/a|null)$/i
const SIGN = /^\p{Sc}?%?$/u

/** Whether a cell is meant as a value, even one that cannot be read. */
export const isValue = (text: string): boolean => GAP.test(text) || /^\P{L}*\d/u.test(text)

/**
 * Each series' cells as numbers, with nothing for a gap. It throws rather than guess.
 * `decimalComma` says that the writer may use one, going by something other than the numbers.
 */
export function readValues(series: string[][], decimalComma: boolean): (Value | undefined)[][] {
  const unclear = findUnclear(series.flat(), decimalComma)
  if (unclear) throw new Error(`${unclear.slice(0, 40)} can be read as two different numbers`)

  return series.map((cells) => {
    const values = cells.map((written) => {
      if (GAP.test(written)) return undefined
      const amount = readAmount(written)
      if (!amount || Math.abs(amount.value) > 1e15) throw new Error(`"${written.slice(0, 40)}" is not a number`)
      return {...amount, written}
    })
    const given = values.filter((value) => value !== undefined)
    if (given.length === 0) throw new Error('a series has no values')
    // In "900, 2 million" the word is no unit of the other value.
    const lone = given.some(({unit, value}) => !unit && value !== 0) && given.some(({unit}) => !SIGN.test(unit))
    if (!comparable(given) || lone) throw new Error('its values have different units')
    return values
  })
}
