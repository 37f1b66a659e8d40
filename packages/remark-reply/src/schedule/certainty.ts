import {CLOCK_12, CLOCK_24, DATE, NEAR_DAY} from './patterns.js'
import type {Phrase} from './phrases.js'
import {DAY_LENGTH} from './zone.js'

const HAS_DATE = new RegExp(String.raw`\b${DATE}(?![a-su-z])`, 'i')
const HAS_NEAR_DAY = new RegExp(String.raw`\b${NEAR_DAY}\b`, 'i')
const HAS_12 = new RegExp(String.raw`(?<![\d:.])${CLOCK_12}\b`, 'i')
const HAS_24 = new RegExp(String.raw`(?<![\d:])${CLOCK_24}(?!\d)`)
/** A date with no year is taken to be this many days either side of today, or else is not clear. */
const DAYS_BACK = 31
const DAYS_AHEAD = 183

/** How the rest of a reply writes times. */
export type ClockStyle = '12' | '24' | undefined

export function clockStyleOf(text: string): ClockStyle {
  if (/\d\s?[ap]\.?m\b/i.test(text)) return '12'
  return /\b(?:0\d|1[3-9]|2[0-3]):[0-5]\d\b/.test(text) ? '24' : undefined
}

/** The one date that a phrase can mean, as midnight UTC. `line` is the text around it. */
export function certainDay(
  {text, start, fields, spansDays}: Phrase,
  line: string,
  today: number | undefined
): number | undefined {
  const {year, month, day, weekday} = fields
  const lead = line.slice(Math.max(0, start - 16), start)
  if (spansDays || /\b(?:every|each|not|day after|day before|week|fortnight|year ago)\s$/i.test(lead)) return
  if (/\b(?:ago|weeks?|months?|years?|days?|last|next|after|before)\b/i.test(text)) return

  if (month === undefined || day === undefined) {
    // "Friday" may be the last one or the next. "This Friday", earlier in the same week, is neither in doubt.
    if (today === undefined || weekday === undefined || !/\bthis\b/i.test(text)) return
    const ahead = (weekday || 7) - (new Date(today).getUTCDay() || 7)
    return ahead >= 0 ? today + ahead * DAY_LENGTH : undefined
  }

  const dated = HAS_DATE.test(text)
  if (!dated && (today === undefined || !HAS_NEAR_DAY.test(text))) return
  // 3/4 is in March or in April, by country.
  if (text.includes('/') && day <= 12 && day !== month) return

  const date = year === undefined ? nearest(month, day, line, today) : Date.UTC(year, month - 1, day)
  if (date === undefined || new Date(date).getUTCDate() !== day) return
  return weekday === undefined || weekday === new Date(date).getUTCDay() ? date : undefined
}

function nearest(month: number, day: number, line: string, today: number | undefined): number | undefined {
  if (today === undefined) return
  const thisYear = new Date(today).getUTCFullYear()
  const year = [thisYear - 1, thisYear, thisYear + 1].find((candidate) => {
    const days = (Date.UTC(candidate, month - 1, day) - today) / DAY_LENGTH
    return days >= -DAYS_BACK && days <= DAYS_AHEAD
  })
  const mentioned = line.match(/\b(?:1[5-9]|20)\d\d\b/g) ?? []
  if (year === undefined || mentioned.some((other) => Number(other) !== year)) return
  return Date.UTC(year, month - 1, day)
}

/** The one time of day that a phrase can mean, in milliseconds. `after` is the text that follows it. */
export function certainTime({text, fields}: Phrase, after: string, style: ClockStyle): number | undefined {
  const {hour, minute = 0, second = 0} = fields
  // Midnight, and the small hours of "tonight", belong to either of two dates.
  if (hour === undefined || /midnight/i.test(text) || (/night/i.test(text) && hour < 17)) return
  if (/^\s?(?:\/|(?:per|pace|mins?|minutes|hours)\b)/i.test(after)) return

  if (!HAS_12.test(text)) {
    const clock = HAS_24.exec(text)?.[0]
    if (!clock) return
    const partOfDay = /morning|afternoon|evening|night/i.test(text)
    const only24 = /^(?:0|1[3-9]|2\d)/.test(clock) || /\dT\d/.test(text)
    if (!partOfDay && !only24 && (clock.length === 4 ? style !== '24' : style === '12')) return
  }
  return ((hour * 60 + minute) * 60 + second) * 1000
}
