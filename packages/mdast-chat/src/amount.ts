export interface Amount {
  value: number
  /** The currency and unit, which must agree for amounts to be compared. */
  unit: string
}

const AMOUNT =
  /^[~≈]?([-−+]?)(\p{Sc}?)([-−]?)(\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:[.,]\d+)?|\.\d+)(k|K|M|bn)?(?![\d.,])(?: ?([^\d\s(][^\d(]*))?(?: ?\([^()]*\))?$/u
const SCALES: Record<string, number> = {k: 1e3, K: 1e3, M: 1e6, bn: 1e9}
/** Words that multiply a number, or may: `5m` is five million as often as five metres. */
const MULTIPLIER =
  /^(?:(?:[kmbt]|[mb]n|mi[lo]|mrd|thousand|lakh|crore)(?!\p{L})|\p{L}+illi(?:on|ard)|[千万萬億亿천만억])/iu

/** `1,200` and `1.200` are each a thousand and more in some countries, and barely over one in others. */
const COMMA_THEN_THREE = /(?<![\d.,])[1-9]\d{0,2},\d{3}(?![\d.,])/
const POINT_THEN_THREE = /(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?![\d.,])/
const DECIMAL_COMMA = /\d,(?:\d{1,2}|\d{4,})(?!\d)|(?<!\d)0,\d/

/** Read `£1,200`, `-3.5`, `45%`, `1.2k users` or `12 ms (cold)`. */
export function readAmount(text: string): Amount | undefined {
  const match = text.length <= 80 && AMOUNT.exec(text)
  if (!match) return
  const [, sign = '', currency = '', innerSign = '', digits = '', letter = '', word = ''] = match
  // The k of "5km" is not a thousand.
  const scaled = !word || text.includes(`${digits}${letter} `)
  const plain = /^\d{1,3}(?:,\d{3})+(?:\.|$)/.test(digits) ? digits.replaceAll(',', '') : digits.replace(',', '.')
  const value = Number(plain) * (scaled ? (SCALES[letter] ?? 1) : 1) * (/[-−]/.test(sign + innerSign) ? -1 : 1)
  const unit = (scaled ? word : letter + word).trim().replace(/(?<=\p{L}{2})s$/u, '')
  return {value, unit: currency + unit}
}

/** Whether amounts are on one scale. `2 s` beside `300 ms` would be drawn the wrong way round. */
export function comparable(amounts: Amount[]): boolean {
  const isBare = amounts.some(({unit, value}) => !unit && value !== 0)
  if (isBare && amounts.some(({unit}) => MULTIPLIER.test(unit))) return false
  return new Set(amounts.map(({unit}) => unit).filter(Boolean)).size <= 1
}

export const hasDecimalComma = (language: string): boolean => (0.5).toLocaleString(language).includes(',')

/** A figure that can be read as two numbers, and that the others do not settle. */
export function findUnclear(all: string[], decimalComma: boolean): string | undefined {
  const commas = all.some((text) => DECIMAL_COMMA.test(text))
  const points = all.some((text) => /\.\d/.test(text) && !POINT_THEN_THREE.test(text))
  return all.find(
    (text) =>
      (COMMA_THEN_THREE.test(text) && (commas || (decimalComma && !points))) ||
      (POINT_THEN_THREE.test(text) && (commas || !points)) ||
      /(?<!\d)0,\d{3}(?!\d)/.test(text)
  )
}

/** Whether figures keep their proportions however they are read. A drawing with no scale needs no more. */
export function inProportion(all: string[], language: string): boolean {
  const marks = new Set(all.map((text) => /^\D*\d{1,3}([.,])\d{3}(?![\d.,])/.exec(text)?.[1]))
  return (marks.size === 1 && !marks.has(undefined)) || !findUnclear(all, hasDecimalComma(language))
}
