import type {Removal} from '../turn.js'

const MOST_LISTED = 10_000

export type Recorder = (rule: string, text: string) => undefined

/** Adds to `removed`. A long list takes only the first of each rule, since how a turn ended is read from the rules. */
export function recorderFor(removed: Removal[]): Recorder {
  const rules = new Set<string>()
  return (rule, text) => {
    if (removed.length <= MOST_LISTED || !rules.has(rule)) removed.push({rule, text})
    rules.add(rule)
  }
}
