import type {Output} from './output.js'

/** Where in the skeleton the body of a closed `<details>` is. */
export interface Fold {
  start: number
  end: number
}

/** The state of one pass over the input's lines. */
export interface Scan {
  /** The lines still to read, the next one last, so that a repair can put lines back. */
  ahead: string[]
  /** The input's lines, in the same order, and how many of them are still ahead as they were written. */
  input: string[]
  intact: number
  out: Output
  /** The content columns of the open list items. */
  items: number[]
  comments: string[]
  /** The open `<details>` and `<summary>` elements. */
  disclosures: {name: 'details' | 'summary'; fold?: Pick<Fold, 'start'>}[]
  folds: Fold[]
  /** How many columns the last table had. */
  columns?: number
  /** Whether LaTeX is read. */
  math: boolean
  /** How many more characters the repairs may look ahead in vain. It keeps the pass linear. */
  patience: number
  /** What is left of the time for pairing up markers. */
  markerBudget: number
}

/** A repair looks at the next lines, and returns whether it has taken any. */
export type Repair = (line: string, scan: Scan) => boolean

/** The line `distance` after the next one. */
export function peek({ahead}: Scan, distance: number): string | undefined {
  return ahead[ahead.length - 1 - distance]
}

export function take(scan: Scan, count: number): string[] {
  const left = Math.max(0, scan.ahead.length - count)
  scan.intact = Math.min(scan.intact, left)
  return scan.ahead.splice(left).reverse()
}

export function putBack(scan: Scan, lines: string[]): void {
  for (const line of lines.toReversed()) {
    if (unread(scan) !== undefined && line === scan.input[scan.intact]) scan.intact++
    scan.ahead.push(line)
  }
}

/** How many of the input's lines are still to read, or nothing while rewritten lines come first. */
export const unread = ({ahead, intact}: Scan): number | undefined => (ahead.length === intact ? intact : undefined)

/** How many lines there are up to and including the first for which `isLast` is true. `'never'` gives up. */
export function reach(scan: Scan, isLast: (line: string, distance: number) => boolean | 'never'): number {
  let cost = 0
  for (let distance = 0; distance < scan.ahead.length && cost < scan.patience; distance++) {
    const line = peek(scan, distance) as string
    cost += line.length + 1
    const verdict = isLast(line, distance)
    if (verdict === 'never') break
    if (verdict) return distance + 1
  }
  scan.patience -= cost
  return 0
}

export function indentOf(line: string): number {
  let width = 0
  for (let index = 0; index < line.length; index++) {
    const character = line[index]
    if (character === ' ') width++
    else if (character === '\t') width += 4 - (width % 4)
    else break
  }
  return width
}

/** A line less up to `width` columns of its indentation. */
export function dedent(line: string, width: number): string {
  let index = 0
  for (let column = 0; column < width && (line[index] === ' ' || line[index] === '\t'); index++) {
    column += line[index] === ' ' ? 1 : 4 - (column % 4)
  }
  return line.slice(index)
}
