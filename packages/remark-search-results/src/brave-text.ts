import {parseWhole, toValue, type Whole} from 'mdast-chat/internal'
import {type Reading, readJson} from './brave-json.js'
import type {Kind} from './search.js'

const FIELD = /^(Title|Description|URL|Name|Address|Phone|Rating|Price Range|Hours):(?: |$)/i
const RATING = /^([\d.]+)(?: \((\d+) reviews?\))?/

/** Lines that the MCP servers put among the hits, or in their place. */
const STATUS = /^(?:Summarizer key: |No location data was returned\.|No (?:web|local|news|image|video) results found)/

export function isStatus(line: string): boolean {
  return STATUS.test(line)
}

/** Whether a line is part of a hit, in any of the forms that `readText` takes. */
export function isHitLine(line: string): boolean {
  return FIELD.test(line) || (line.startsWith('{') && line.endsWith('}'))
}

/** Read one JSON value, a JSON object per line, or the labelled lines of the older MCP server. */
export function readText(text: string, asked?: Kind, whole: Whole | undefined = parseWhole(text)): Reading | undefined {
  if (whole) return readJson(toValue(whole.json), asked)
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !/^-{3,}$/.test(line) && !isStatus(line))
  if (!lines[0]?.startsWith('{')) return readJson(labelledRecords(lines), asked)

  const hits = parseWhole(lines.join('\n'))
  return hits && readJson(toValue(hits.json), asked)
}

/** The hits in the current server's shape. The older server prints every label, so a missing one marks other text. */
function labelledRecords(lines: string[]): object[] {
  const records: Record<string, string>[] = []
  let label = ''
  for (const line of lines) {
    const match = FIELD.exec(line)
    label = match?.[1]?.toLowerCase() ?? label
    if (match && (label === 'title' || label === 'name')) records.push({})
    const record = records.at(-1)
    if (!record || (match ? label in record : label === 'url')) return []
    record[label] = match ? line.slice(match[0].length) : `${record[label]} ${line}`
  }

  const isPage = (record: object) => ['title', 'description', 'url'].every((key) => key in record)
  const isPlace = (record: object) => ['name', 'address', 'phone', 'rating'].every((key) => key in record)
  if (!records.every((record) => isPage(record) || isPlace(record))) return []
  return records.map(({'price range': price, ...record}) => {
    if (isPage(record)) return record
    const [, rating, reviews] = RATING.exec(record.rating ?? '') ?? []
    return {...record, rating, rating_count: reviews, price_range: price}
  })
}
