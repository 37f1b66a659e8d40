import type {Paragraph, Root} from 'mdast'
import {type Inline, paragraph, strong, timestamp} from 'mdast-chat'

const MARKS = {event: '📅', task: '📌', reminder: '⏰', exercise: '🏃'}

export interface ScheduleEvent {
  title: string
  start: Date
  location?: string
  /** Picks the emoji: 📅, 📌, ⏰ or 🏃 (default: `event`). */
  kind?: keyof typeof MARKS
}

/** A tree that lists events in the order given, each with its full date and how far off it is. Strings stay text. */
export function agenda(events: readonly ScheduleEvent[]): Root {
  return {type: 'root', data: {replyType: 'schedule'}, children: events.map(entry)}
}

function entry({title, start, location, kind = 'event'}: ScheduleEvent): Paragraph {
  if (!(start instanceof Date) || Number.isNaN(start.getTime())) {
    throw new TypeError(`The \`start\` of "${title}" must be a valid Date`)
  }
  if (!Object.hasOwn(MARKS, kind)) {
    throw new TypeError(`The \`kind\` of "${title}" must be one of ${Object.keys(MARKS).join(', ')}`)
  }
  const when: Inline[] = [timestamp(start, 'F'), ' (', timestamp(start, 'R'), ')']
  return paragraph(`${MARKS[kind]} `, strong(title), '\n', ...when, location ? ` • ${location}` : '')
}
