import {LABELLED_LINK} from '../inline/atoms.js'
import {SLACK_TAG} from '../inline/tags.js'
import {mathLength} from '../math/span.js'

interface Span {
  name: string
  pattern: RegExp
  holds?: (match: string) => boolean
  /** A cell, and two cells that must stay two. */
  example: string
  lookAlike: string
}

const INSIDE = String.raw`(?:[^()[\]{}]|\([^()[\]{}]{0,80}\)){1,120}(?<![\s:;])`

/** Stretches whose pipes are not walls between cells, the surest first. */
export const SPANS: Span[] = [
  {name: 'code', pattern: /(?<!`)(`{1,3})(?!`).{1,500}?(?<!`)\1(?!`)/g, example: '`a | b`', lookAlike: '`a` | `b`'},
  {
    name: 'link',
    pattern: new RegExp(`${LABELLED_LINK.source}|${SLACK_TAG.source}`, 'gi'),
    example: '<https://a.example|A>',
    lookAlike: '<https://a.example> | >5'
  },
  {
    name: 'maths',
    pattern: /\$[^\s$)][^$]{0,200}(?<!\s)\$(?!\d)|\\\(.{1,200}?\\\)/g,
    holds: (match) => mathLength(match, 0) === match.length,
    example: '$a | b$',
    lookAlike: 'Cost ($) | Fee ($)'
  },
  {name: 'spoiler', pattern: /\|\|(?=[^\s|])[^|]{1,500}(?<!\s)\|\|/g, example: '||end||', lookAlike: 'a | b'},
  {
    name: 'brackets',
    pattern: new RegExp(
      String.raw`(?=[([{])(?<![)\]}][^|]{0,40})(?:\(${INSIDE}\)|\[${INSIDE}\]|\{${INSIDE}\})|(?<=\w)<\w[^<>]{0,80}\w>`,
      'g'
    ),
    example: 'P(A | B)',
    lookAlike: '[0, 1) | (1, 2]'
  },
  {
    name: 'bars',
    pattern: /(?<= \S{0,20})\|[^\s|](?:[^|]{0,40}[^\s|])?\|(?=\S{0,20} )/g,
    example: '|x - y|',
    lookAlike: 'x | y'
  },
  {
    name: 'tight pipe among spaced walls',
    pattern: /(?<=\| )[^|]{0,80}[^\s|](?:\|\|?[^\s|]{1,40}){1,20}[^|]{0,80}(?= \|)/g,
    example: 'yes|no',
    lookAlike: 'yes| no'
  }
]

export function cells(row: string): string[] {
  const all = row.trim().split(/(?<!\\)\|/)
  return all.slice(all[0] === '' ? 1 : 0, all.at(-1) === '' ? -1 : undefined)
}

/** A row's cells: `columns` of them if escaping the pipes in spans leaves just so many, or else as written. */
export function fit(row: string, columns: number): string[] {
  const written = cells(row)
  let repaired = row
  for (const {pattern, holds} of SPANS) {
    if (cells(repaired).length <= columns) break
    repaired = repaired.replace(pattern, (match) =>
      holds?.(match) === false ? match : match.replace(/(?<!\\)\|/g, '\\|')
    )
  }
  const result = cells(repaired)
  return result.length === columns ? result : written
}

/** A header's cells, if the delimiter row or the body bears out their number. */
export function labelsFor(header: string, delimiters: number, rows: string[]): string[] | undefined {
  const labels = fit(header, delimiters)
  const widest = rows.reduce((most, row) => Math.max(most, fit(row, labels.length).length), 0)
  const isBeingWritten = rows.length === 1 && header.trimEnd().endsWith('|') && !rows[0]?.trimEnd().endsWith('|')
  if (widest === 0 || widest >= labels.length || isBeingWritten) return labels
  // The delimiter row may have been counted from the header's pipes.
  const fewer = fit(header, widest)
  return fewer.length === widest ? fewer : undefined
}
