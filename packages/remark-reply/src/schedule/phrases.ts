import type {ParsedComponents} from 'chrono-node'
// Only English, since every locale together takes 200 ms to load. `import()` would rule out `processSync`.
import {casual} from 'chrono-node/en'

/** Words that name a date, a time or both. */
export interface Phrase {
  text: string
  start: number
  end: number
  /** Only what is written is set. */
  fields: Partial<Record<Field, number>>
  /** It is a range that ends on another date, or a move from one date to another. */
  spansDays: boolean
}

const FIELDS = ['year', 'month', 'day', 'weekday', 'hour', 'minute', 'second'] as const
type Field = (typeof FIELDS)[number]

/** The phrases in a line. `today` is the reader's date, as midnight UTC. */
export function phrasesIn(line: string, today: number): Phrase[] {
  // chrono-node reads its reference on the system's clock, so it is given one that shows the reader's date there.
  const date = new Date(today)
  const reference = new Date(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), 12)
  return casual.parse(line, reference).map(({text, index, start, end}) => ({
    text: text.trimEnd(),
    start: index,
    end: index + text.trimEnd().length,
    fields: written(start),
    spansDays: Boolean(end && (end.get('day') !== start.get('day') || end.get('month') !== start.get('month')))
  }))
}

function written(components: ParsedComponents): Phrase['fields'] {
  return Object.fromEntries(
    FIELDS.filter((field) => components.isCertain(field)).map((field) => [field, components.get(field)])
  )
}
