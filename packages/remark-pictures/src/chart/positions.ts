const MONTHS = 'january february march april may june july august september october november december'.split(' ')
const MONTH = '(?<month>[a-z]{3,9})\\.?'

/** Ways to read a label as a place on a scale. */
const SCALES: ((label: string) => number)[] = [
  (label) => (/^-?\d+(?:\.\d+)?$/.test(label) ? Number(label) : Number.NaN),
  (label) => (/^\d{4}-\d\d(?:-\d\d(?:[T ]\d\d:\d\d)?)?$/.test(label) ? utc(label) : Number.NaN),
  (label) => (/^\d\d?:\d\d$/.test(label) ? Number(label.slice(0, -3)) * 60 + Number(label.slice(-2)) : Number.NaN),
  ...[`${MONTH} (?<day>\\d\\d?),?`, `(?<day>\\d\\d?) ${MONTH}`, MONTH].map((form) => {
    const pattern = new RegExp(`^${form}(?: (?<year>\\d{4}))?$`, 'i')
    return (label: string) => {
      const {year = 2001, month, day = 1} = pattern.exec(label)?.groups ?? {}
      // "Sept" is the start of a month's name. "Mark" and "Julia" only start like one.
      const index = MONTHS.findIndex((name) => month && name.startsWith(month.toLowerCase()))
      return index < 0 ? Number.NaN : Date.UTC(Number(year), index, Number(day))
    }
  })
]

const utc = (label: string): number => Date.parse(label.length > 10 ? `${label.replace(' ', 'T')}Z` : label)

/** Where labels that are numbers, dates or times lie, from 0 to 1. Even steps would bend a line with uneven ones. */
export function positionsOf(labels: string[]): number[] | undefined {
  // "Week 1, Week 2, Week 8" and "10 ms, 50 ms" differ only in their numbers.
  const frames = new Set(labels.map((label) => label.replace(/\d+(?:\.\d+)?/, '0')))
  const framed = (label: string) => (frames.size === 1 ? Number(/\d+(?:\.\d+)?/.exec(label)?.[0]) : Number.NaN)
  for (const read of [...SCALES, framed]) {
    const places = labels.map(read)
    const [first = 0, last = 0] = [places[0], places.at(-1)]
    const shares = places.map((place) => (place - first) / (last - first))
    if (shares.every((share, index) => share > (shares[index - 1] ?? -1))) return shares
  }
}
