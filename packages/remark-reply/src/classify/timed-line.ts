import {CLOCK_12, CLOCK_24, DATE, MONTH, NEAR_DAY, SHORT_WEEKDAY, WEEKDAY} from '../schedule/patterns.js'

/** Only this much of each end of a line is read. */
const EDGE = 48
const ANY_WEEKDAY = `(?:${WEEKDAY}|${SHORT_WEEKDAY})`
const RANGE = String.raw`\s?(?:[-–—]|to)\s?`
const ZONE = '(?: (?:utc|gmt|[a-z]{1,2}[sd]t|[cemp]t|cet))?'
/** Most lines fail this one test, and are spared the rest. */
const MAY_BE_TIMED = /\d|day|noon|night|morrow|this [mae]|\b(?:mon|tue|wed|thu|fri|sat|sun)/i
const SPORT = /\b(?:\d*k|\d*kms?|mi|miles?|\d+m|laps?|pace|splits?|pb|pr|reps?|marathon|half|tempo|duration|length)\b/i

const start = (source: string): RegExp => new RegExp(`^(?:${source})`, 'i')
const end = (source: string): RegExp => new RegExp(String.raw`(?<![\w:./])(?:${source})$`, 'i')

interface Shape {
  name: string
  side: 'start' | 'end'
  pattern: RegExp
  /** The shape does not count in a line that matches this. */
  unless?: RegExp
  example: string
  lookAlike: string
}

export const timedShapes: Shape[] = [
  {
    name: 'opens with a date',
    side: 'start',
    pattern: start(String.raw`(?:${ANY_WEEKDAY},? )?(?:\d\d?${RANGE})?${DATE}(?![a-su-z\d])|${MONTH} \d{4}\s?[-–—:]`),
    example: 'Sat 14 March: Paddock Wood half',
    lookAlike: '2 marathons a year is plenty'
  },
  {
    name: 'opens with a day',
    side: 'start',
    pattern: start(
      String.raw`(?:(?:next|this) )?(?:${WEEKDAY}|${NEAR_DAY})(?: (?:morning|afternoon|evening|night))?(?:$|\s?[-–—:(/&·•|]|,? (?:at )?\d)|${SHORT_WEEKDAY}(?:\s?[-–—:(/·•|]|,? \d)`
    ),
    example: 'Tue: easy 5k',
    lookAlike: 'Sun cream and a hat'
  },
  {
    name: 'opens with a 12-hour time',
    side: 'start',
    pattern: start(String.raw`(?:(?:at|by|from|until) )?(?:\d\d?(?:[:.]\d\d)?${RANGE})?${CLOCK_12}\b`),
    unless: /^midnight [a-z]/i,
    example: '2–3pm dentist',
    lookAlike: '5 amps is the limit'
  },
  {
    name: 'opens with a 24-hour time',
    side: 'start',
    pattern: start(String.raw`(?:(?:at|by|from|until) )?${CLOCK_24}(?![\d:]\d)\b`),
    unless: /^0:|^[\d:\s–-]{4,14}(?:\/|(?:per|pace|mins?|minutes|hours|hrs)\b)/i,
    example: '09:30 standup',
    lookAlike: '5:30/km for the easy runs'
  },
  {
    name: 'ends with a date',
    side: 'end',
    pattern: end(
      String.raw`${DATE}|${WEEKDAY}(?: (?:morning|afternoon|evening|night))?|${ANY_WEEKDAY} \d\d?(?:st|nd|rd|th)`
    ),
    example: 'MOT is due 3 April',
    lookAlike: 'Upgrade to 3.4.12'
  },
  {
    name: 'ends with a day, set apart',
    side: 'end',
    pattern: new RegExp(String.raw`(?:[-–—:(]\s?|due )(?:${NEAR_DAY}|${SHORT_WEEKDAY})$`, 'i'),
    example: 'Bins out (tomorrow)',
    lookAlike: 'Not much to do today'
  },
  {
    name: 'ends with a certain time',
    side: 'end',
    pattern: end(
      String.raw`(?:${CLOCK_12}|0\d:[0-5]\d|(?:${DATE}|${ANY_WEEKDAY}|${NEAR_DAY}),? (?:at )?${CLOCK_24})${ZONE}(?: ${NEAR_DAY})?|${CLOCK_24} ${NEAR_DAY}`
    ),
    example: 'Parkrun 5k, Saturday 9:00',
    lookAlike: 'Finished in 1:05:30'
  },
  {
    // Appointments start on round minutes; the lengths of songs and laps seldom do.
    name: 'ends with a likely time',
    side: 'end',
    pattern: end(String.raw`(?:\d:[0-5][05]|(?:1\d|2[0-3]):[0-5]\d|(?:at|by|until) ${CLOCK_24})${ZONE}`),
    unless: SPORT,
    example: 'Standup – 9:30',
    lookAlike: 'Mile 2 – 8:45'
  }
]

/** Whether a line starts or ends with a date or a time of day. Emoji, brackets and full stops around it are ignored. */
export function isTimed(line: string): boolean {
  const [head, tail] = [line.slice(0, EDGE), line.slice(-EDGE)]
  return (
    (MAY_BE_TIMED.test(head) && hasShape('start', head.replace(/^[^\p{L}\p{N}£$€]+/u, ''))) ||
    (MAY_BE_TIMED.test(tail) && hasShape('end', tail.replace(/(?<=[\p{L}\p{N}])[^\p{L}\p{N}%]+$/u, ''), line))
  )
}

function hasShape(at: Shape['side'], edge: string, context = edge): boolean {
  return timedShapes.some(({side, pattern, unless}) => side === at && pattern.test(edge) && !unless?.test(context))
}
