import type {BlockContent} from 'mdast'
import {type Inline, list, strong, subtext} from 'mdast-chat'
import {counted, heading, joined, labelled, lines, preview, prose, quote, runs} from './blocks.js'
import {createDates, type Dates} from './dates.js'
import {noResults} from './errors.js'
import {EMOJI, emojiOf, nameOf, typeOf} from './record-type.js'
import {isObservation, isPrompt, isSession, type MemoryRecord, oldestFirst} from './records.js'
import type {ViewOptions} from './view-options.js'

export interface TimelineOptions extends ViewOptions {
  /** The one of the records that the rest are around. */
  anchor?: MemoryRecord
}

/** The records from oldest to newest, by day, with the anchor marked and a legend. */
export function timelineView(
  records: readonly MemoryRecord[],
  {anchor, query, timeZone}: TimelineOptions = {}
): BlockContent[] {
  if (records.length === 0) return noResults(query)
  const dates = createDates(timeZone)
  const sorted = oldestFirst(records)
  const at = anchor ? sorted.indexOf(anchor) : -1
  const days = runs(sorted, (record) => dates.day(record) ?? 'Undated')
  const around = anchor && at >= 0 ? ` around ${nameOf(anchor)}` : ''
  const window = at < 0 ? '' : `${counted(at, 'record')} before → ${sorted.length - at - 1} after`

  return [
    heading(2, query ? `Timeline: ${preview(query)}` : `Timeline${around}`),
    ...lines(labelled('Window', [window]), labelled('Total', [total(records)])),
    ...days.flatMap(({key, items}) => [
      heading(3, key),
      list(items.map((record) => moment(record, record === anchor, dates)))
    ]),
    subtext([...legend(records), ...(timeZone ? [] : ['times in UTC'])].join(' • '))
  ]
}

function moment(record: MemoryRecord, isAnchor: boolean, dates: Dates): BlockContent[] {
  const time = dates.time(record)
  const title = preview(isPrompt(record) ? record.prompt_text : isSession(record) ? record.request : record.title)
  const row: Inline[][] = [
    // As code, the times line up, and no later plugin takes them for appointments.
    [time ? {type: 'inlineCode', value: time} : ''],
    [emojiOf(record)],
    [strong(nameOf(record))],
    prose(title && isPrompt(record) ? `“${title}”` : title),
    [isAnchor ? strong('← ⭐ Anchor') : '']
  ]
  return [...lines(joined(row, ' ')), ...quote(prose(isObservation(record) ? preview(record.subtitle) : ''))]
}

function total(records: readonly MemoryRecord[]): string {
  const kinds = {observation: isObservation, session: isSession, prompt: isPrompt}
  const counts = Object.entries(kinds).flatMap(([noun, is]) => {
    const {length} = records.filter(is)
    return length > 0 ? counted(length, noun) : []
  })
  return counts.length > 1 ? `${records.length} records (${counts.join(', ')})` : counts.join('')
}

function legend(records: readonly MemoryRecord[]): string[] {
  const used = new Set(records.map(typeOf))
  return [...EMOJI].flatMap(([type, emoji]) => (used.has(type) ? `${emoji} ${type}` : []))
}
