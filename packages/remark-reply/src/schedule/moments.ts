import {type ClockStyle, certainDay, certainTime} from './certainty.js'
import {DOUBTS, sentenceAround} from './doubts.js'
import {CLOCK, DAY, NEAR_DAY, SHORT_WEEKDAY} from './patterns.js'
import {type Phrase, phrasesIn} from './phrases.js'
import {type WrittenZone, zonesIn} from './written-zone.js'
import {dayAt, instantOf, offsetAt} from './zone.js'

/** What the whole reply says about its times. */
export interface Whole {
  clockStyle: ClockStyle
  /** Nothing in it or in the prompt points to another clock than the reader's. */
  isAtHome: boolean
  /** The years that it names. A date without one may be in any of them. */
  years: number[]
  hasEnglish: boolean
}

export interface Context {
  now?: Date
  timeZone?: string
  whole: () => Whole
  /** The label or parent item above the line, which may name the day. */
  heading?: string
  /** Characters that chrono-node may still read in this reply. It is slow, and the event loop waits for it. */
  budget: {left: number}
}

export interface Moment {
  /** Where the written time ends in the line. */
  end: number
  date: Date
}

/** chrono-node's patterns are not all linear, so a longer line is left alone. */
const LONGEST_LINE = 2000
const JOINS_DAY = /^[\s,:)–—·•|@-]*(?:(?:starting|beginning|kicking off) )?(?:(?:at|by|from) )?$/
export const HAS_CLOCK = new RegExp(String.raw`(?<![\d:])${CLOCK}`, 'i')
const HAS_DAY = new RegExp(String.raw`\b${DAY}`, 'i')
export const NAMES_DAY = new RegExp(String.raw`\b(?:${DAY}|${SHORT_WEEKDAY}\b|next\b|\d\d?(?:st|nd|rd|th)\b)`, 'i')

/** The times in a line that can mean only one instant. */
export function momentsIn(line: string, context: Context): Moment[] {
  const {now, timeZone, heading = ''} = context
  if (line.length + heading.length > LONGEST_LINE || !HAS_CLOCK.test(line)) return []
  const zones = zonesIn(line)
  if ((!timeZone && zones.length === 0) || !(HAS_DAY.test(line) || HAS_DAY.test(heading))) return []

  context.budget.left -= line.length + heading.length
  if (context.budget.left < 0) return []

  const home = timeZone ?? zones[0]?.meaning?.zone ?? 0
  const today = now && dayAt(home, now.getTime())
  // Zones are read here, not by chrono-node, which takes any of their meanings.
  let bare = line
  for (const {start, end} of zones) bare = bare.slice(0, start) + ' '.repeat(end - start) + bare.slice(end)
  const phrases = phrasesIn(bare, today ?? 0)

  return phrases.flatMap((phrase, index) => {
    const written = zones.find(({start}) => start > phrase.start && start <= phrase.end + 1)
    const time = certainTime(
      phrase,
      line.slice(phrase.end),
      written && /\d\d:/.test(phrase.text) ? '24' : context.whole().clockStyle
    )
    if (time === undefined) return []
    const day = NAMES_DAY.test(phrase.text)
      ? certainDay(phrase, bare, today)
      : inheritedDay(phrases.slice(0, index), phrase, bare, heading, today)
    if (day === undefined) return []
    const year = new Date(day).getUTCFullYear()
    const isPinned = new RegExp(`${year}|${NEAR_DAY}|this`, 'i').test(`${heading} ${line}`)
    if (!isPinned && context.whole().years.some((other) => other !== year)) return []
    const setting = {
      ...sentenceAround(bare, phrase.start, phrase.end),
      heading: NAMES_DAY.test(line) && !/:\s*$/.test(heading) ? '' : heading,
      hasZone: written !== undefined,
      amongEnglish: context.whole().hasEnglish
    }
    if (DOUBTS.some(({test}) => test(setting))) return []

    const instant = written ? inWrittenZone(written.meaning, day + time) : inReadersZone(day + time)
    if (instant === undefined || instant < 0) return []
    // "Tomorrow" is not one date while the writer's zone and the reader's are on different days.
    const zone = written?.meaning?.zone ?? home
    if (
      now &&
      /to(?:day|night|morrow)|yesterday|this/i.test(phrase.text + heading) &&
      dayAt(zone, now.getTime()) !== today
    )
      return []
    return {end: Math.max(phrase.end, written?.end ?? 0), date: new Date(instant)}
  })

  function inReadersZone(wall: number): number | undefined {
    // A zone written once is often meant for every time near it.
    return timeZone && zones.length === 0 && context.whole().isAtHome ? instantOf(timeZone, wall) : undefined
  }
}

function inWrittenZone(meaning: WrittenZone | undefined, wall: number): number | undefined {
  if (!meaning) return
  const instant = instantOf(meaning.zone, wall)
  if (instant === undefined || meaning.offset === undefined) return instant
  return offsetAt(meaning.zone, instant) === meaning.offset ? instant : undefined
}

/** The day of a time written without one: from "Sat 3 Jan — 10:00", "Tomorrow: gym at 7am", or the heading. */
function inheritedDay(
  earlier: Phrase[],
  phrase: Phrase,
  line: string,
  heading: string,
  today: number | undefined
): number | undefined {
  // The small hours under "Friday" may be Friday night's.
  if ((phrase.fields.hour ?? 0) < 4) return
  const previous = earlier.at(-1)
  if (previous && previous.fields.hour === undefined && JOINS_DAY.test(line.slice(previous.end, phrase.start))) {
    return certainDay(previous, line, today)
  }

  const [first] = earlier
  const opensLine = first && first.fields.hour === undefined && !/[\p{L}\p{N}]/u.test(line.slice(0, first.start))
  if (opensLine && /^\s?[:–—-]/.test(line.slice(first.end))) {
    return NAMES_DAY.test(line.slice(first.end)) ? undefined : certainDay(first, line, today)
  }

  if (NAMES_DAY.test(line)) return
  const [only, ...others] = phrasesIn(heading, today ?? 0)
  if (!only || others.length > 0 || /\b(?:splits?|paces?|laps?|week)\b/i.test(heading)) return
  const isBound = /\b(?:to|until|from|since|by|before|after|w\/c) $/i.test(heading.slice(0, only.start))
  return isBound ? undefined : certainDay(only, heading, today)
}
