import type {Timestamp} from 'mdast-chat'
import {LIMITS} from './limits.js'

const FORMATS = {t: 't', T: 'T', d: 'd', D: 'D', f: 'Dt', F: 'wDt', s: 'dt', S: 'dT', R: 'r'} as const
const DAY = 86_400
/** The release of Bot API 10.3, which this is written for. No message is sent before it. */
const EARLIEST_SEND = new Date('2026-08-01T00:00:00Z')

/** The last Unix time that Telegram is sure to take as a date. A day is left for a clock that runs ahead. */
export function latestMoment(now: Date = EARLIEST_SEND): number {
  return now.getTime() / 1000 + (LIMITS.daysAhead - 1) * DAY
}

export function dateOf({unix, style = 'f'}: Timestamp) {
  return {type: 'date_time', unix_time: Math.floor(unix), date_time_format: FORMATS[style]} as const
}
