import type {Say} from 'chat-sentences'
import {createdAt, type MemoryRecord} from './records.js'

export interface Dates {
  /** `Nov 9, 2024` */
  day(record: MemoryRecord): string | undefined
  /** `2:55 PM` */
  time(record: MemoryRecord): string | undefined
  /** `Nov 9, 2024 at 2:55 PM`, and `UTC` if the reader's zone is not known. */
  moment(record: MemoryRecord): string | undefined
}

export function createDates(timeZone: string | undefined, say: Say): Dates {
  const writer = (options: Intl.DateTimeFormatOptions) => {
    let format: Intl.DateTimeFormat | undefined
    return (record: MemoryRecord) => {
      const date = createdAt(record)
      format ??= new Intl.DateTimeFormat(say.language, {...options, timeZone: timeZone ?? 'UTC'})
      // Some versions of ICU put a narrow space before PM.
      return date && format.format(date).replace('\u202f', ' ')
    }
  }
  const day = writer({dateStyle: 'medium'})
  const time = writer({timeStyle: 'short'})
  const moment = (record: MemoryRecord) =>
    day(record) && say('dayAtTime', {day: day(record), time: time(record)}) + (timeZone ? '' : ' UTC')
  return {day, time, moment}
}
