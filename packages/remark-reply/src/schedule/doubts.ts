import {CLOCK, CLOCK_12, DATE, MONTH, NEAR_DAY, SHORT_WEEKDAY, WEEKDAY} from './patterns.js'
import {placesIn} from './places.js'

/** A time in its sentence. Zones are blanked out. */
export interface Setting {
  before: string
  phrase: string
  after: string
  /** The label above, which may give the day or qualify it. */
  heading: string
  hasZone: boolean
  /** The reply has English in it, if not in this sentence. */
  amongEnglish: boolean
}

interface Doubt {
  name: string
  test: (setting: Setting) => boolean
  /** Gets no timestamp because of this doubt. */
  example: string
  /** Gets one. */
  lookAlike: string
}

const pattern = (source: string, flags = 'i'): RegExp => new RegExp(source, flags)
const around = ({heading, before, after}: Setting): string => `${heading}\n${before}\uFFFC${after}`
const all = ({heading, before, phrase, after}: Setting): string => `${heading}\n${before}${phrase}${after}`

const PART_OF_DAY = '(?:morning|afternoon|evening|night)'
const DAY_WORD = `${DATE}|${WEEKDAY}|${NEAR_DAY}|${SHORT_WEEKDAY}`
const UNDERSTOOD = pattern(
  String.raw`\d{4}-\d\d-\d\dT[\d:.]+|\b(?:${CLOCK_12}|${CLOCK}(?::\d\d)?|${DAY_WORD}|${PART_OF_DAY}|\d\d?(?= ?(?:[-–]|to) ?\d)|this|at|on|by|from|to|until|in|the)\b`,
  'gi'
)
const MERIDIEM = pattern(String.raw`${CLOCK_12}\b`)
const OPENS_WITH_CLOCK = pattern(`^(?:${CLOCK}|\\d\\d? ?(?:[-–]|to) ?\\d)`)
const TIME_PREPOSITION = String.raw`(?:\b(?:at|by|from|until|till|for)|@) `
const INTRODUCED = pattern(String.raw`(?:${TIME_PREPOSITION}|(?:${DATE}|${WEEKDAY})[\sT,:)–—·•|-]+)${CLOCK}`)
const OPENS_ENTRY = pattern(String.raw`^[^\p{L}\p{N}]*(?:(?:${DAY_WORD})[^\p{L}\p{N}]+)*${CLOCK}`, 'iu')
// "At", "is", "on", "for", "am" and several months are words of other languages too.
const ENGLISH = pattern(
  String.raw`\b(?:the|and|your?|with|from|this|${NEAR_DAY}|${WEEKDAY}|(?:jan|febr)uary|march|may|june|july|october|${SHORT_WEEKDAY},? (?:\d\d? )?${MONTH})\b`
)
const OTHER_SCRIPT = /(?!\p{sc=Latin}|\p{sc=Common})\p{L}/u
const SHIFT =
  /\b(?:ago|later|earlier|before|after|prior|following|preceding|previous|next|last|plus|minus|eve|every|each|daily|weekly|monthly|yearly|annually|(?:day|week|fortnight|month|year)s?)\b/i
const PAST = /\b(?:was|were|had|did)\b|(?<!\b(?:is|are|be|been|has|have|\w+['’]\w+) )\b\w{3,}ed on\b/i
const ELSEWHERE =
  /\b(?:local(?:ly)?|coast|clock|abroad|overseas|for (?:them|him|her)(?! \w)|(?:[A-Z]\.){2,3}T|(?<=\w )(?<!your |on )time|there\b(?!['’]s| is| are)|[Ee]astern|[Ww]estern|[Pp]acific|[Cc]entral|[Mm]ountain)\b/
const NO_NAME = String.raw`It|Th(?:at|is|e[ry]?e?|[eo]se)|Here|Let|S?[Hh]e|We|You|What|Every\w+|Y?[Oo]ur|My|An?|No|Both|One|Two|Three|\p{L}+day|Tonight|Tomorrow`
const EVERYDAY_EVENT =
  'Breakfast|Lunch|Dinner|Yoga|Gym|School|Class|Work|Practice|Training|Meeting|Call|Standup|Launch|Delivery|Pickup|Payment|Registration|Sunrise|Sunset|Doors|Bins'
/** Any word has a capital at the start of a sentence, so a name there shows only by what follows it. */
const OPENER = String.raw`(?:^[^\p{L}\p{N}\n]*|[.!?:] )(?!(?:${NO_NAME}|${EVERYDAY_EVENT})\b)\p{Lu}\p{L}+`
const OPENING_OWNER = pattern(
  String.raw`${OPENER}(?:['’]s | (?:office|store|shop|branch|campus|airport|venue)\b)`,
  'mu'
)
const OPENING_SUBJECT = pattern(String.raw`${OPENER} (?:will|are|(?!this|his|its|as|us)\p{Ll}+s)\b`, 'u')
const NO_PLACE = pattern(`^(?:Dr|Mrs?|Ms|${WEEKDAY}|${SHORT_WEEKDAY}|${MONTH}|${NEAR_DAY}|[ap]m|noon)$`)
/** A capital that neither opens a sentence or an entry, nor is a person's, as in "with Sam" and "Dr Patel". */
const NAME = /(?<=[\p{L}\d,'’] [("“]?|\()(?<!\b(?:with|Dr|Mrs?|Ms) )\p{Lu}\p{L}+/gu

/** In an entry's title, capitals are as a rule short for a thing, as in "Call HR". These words make them an airport. */
const ACRONYM = /(?<=\p{L} )(?<!\b(?:at|in|from|to|via) )\p{Lu}{2,5}\b/gu
const TRAVEL = /\b(?:fl(?:y|ies|ights?)|depart|leav|land|arriv|board|airport|gate|layover|take.?off)|→/i

const TIME_LABEL = /^[^\p{L}\p{N}]*(?:(?:date|time|when|due|deadline|starts?|ends?): )?$/iu
/** "20:10, water to rice". */
const TERMS = /[,(] ?\p{L}+(?: to |:)\p{L}+(?:[.,)]|$)/u

/** A whole date and time, alone or after its label, leaves no words to misread. */
const isFormField = ({heading, before, phrase, after}: Setting): boolean =>
  !heading && TIME_LABEL.test(before) && /\d{4}/.test(phrase) && MERIDIEM.test(phrase) && !/[\p{L}\p{N}]/u.test(after)

/** Reasons not to trust what chrono-node read. A time is stamped only if none applies. */
export const DOUBTS: Doubt[] = [
  {
    name: 'no sign of English',
    test: (setting) => {
      const text = all(setting)
      if (ENGLISH.test(text)) return OTHER_SCRIPT.test(text)
      if (isFormField(setting)) return false
      const isLikely = /\bat \d/i.test(text) || (setting.hasZone && setting.amongEnglish)
      return !isLikely || /(?![A-Za-z])\p{L}/u.test(text)
    },
    example: 'Treffpunkt: 2027-04-05 12:30 am bahnhof.',
    lookAlike: 'The train: 2027-04-05 12:30 pm.'
  },
  {
    name: 'a word in the phrase that is not a plain day or time',
    test: ({phrase}) => /[\p{L}\p{N}]/u.test(phrase.replace(UNDERSTOOD, '')),
    example: 'It is on 5 April 27 at 9am.',
    lookAlike: 'It is tomorrow morning at 9am.'
  },
  {
    name: 'a word that counts from the date, or repeats it',
    test: (setting) => SHIFT.test(around(setting)),
    example: 'The trial ends today at 9am plus two weeks.',
    lookAlike: 'The trial ends today at 9am.'
  },
  {
    name: 'the phrase is the end of a longer one',
    test: ({before, phrase}) =>
      OPENS_WITH_CLOCK.test(phrase)
        ? /[\p{L}\p{N}] $/u.test(before) && !/\b(?:at|by|from|until|till|for|is|are|it['’]s) $/i.test(before)
        : /\b(?:of|past|than|not|from)\s$/i.test(before),
    example: 'Come at ten to 5pm tomorrow.',
    lookAlike: 'It has moved to tomorrow at 5pm.'
  },
  {
    name: 'a part of the day that was not read',
    test: (setting) => {
      const rest = around(setting)
      if (MERIDIEM.test(setting.phrase)) return /night\b/i.test(rest) && /\d ?a\.?m/i.test(setting.phrase)
      return /\b(?:0?\d|1[0-2]):/.test(setting.phrase) && pattern(String.raw`${PART_OF_DAY}\b|\b[ap]\.?m\b`).test(rest)
    },
    example: 'It is tomorrow at 10:30 in the evening.',
    lookAlike: 'The evening class is tomorrow at 19:30.'
  },
  {
    name: 'two numbers that nothing introduces as a time',
    test: ({before, phrase, hasZone}) =>
      !hasZone &&
      !MERIDIEM.test(phrase) &&
      !INTRODUCED.test(before.slice(-30) + phrase) &&
      !OPENS_ENTRY.test(before + phrase),
    example: 'Tomorrow:\n\n- Psalm: 23:10',
    lookAlike: 'Tomorrow:\n\n- Psalms at 23:10'
  },
  {
    name: 'a place in a recording, a duration or a score',
    test: (setting) =>
      !MERIDIEM.test(setting.phrase) &&
      /\b(?:mark|into|video|recording|episode|track|clip|timer|stopwatch|pace|splits?|laps?|score|ratio|odds|verse|long|remaining|best|\d+ ?km?)\b/i.test(
        around(setting)
      ),
    example: 'You paused the video today at 14:20.',
    lookAlike: 'The video goes out today at 2:20pm.'
  },
  {
    name: 'a ratio, which has terms or is of a mixture',
    test: (setting) =>
      !setting.hasZone &&
      !MERIDIEM.test(setting.phrase) &&
      (TERMS.test(setting.after) || /\b(?:mix|dilut|blend|parts\b)/i.test(around(setting))),
    example: 'Cook it at 20:10 today, water to rice',
    lookAlike: 'Cook it at 20:10 today, then go to bed.'
  },
  {
    name: "someone else's words",
    test: ({before}) => /“[^”]*$/.test(before) || before.split('"').length % 2 === 0,
    example: 'The note says "come tomorrow at 9am".',
    lookAlike: 'The "big" match is tomorrow at 9am.'
  },
  {
    name: 'the past, in a year that is not given',
    test: (setting) => PAST.test(all(setting)) && !pattern(`\\d{4}|${NEAR_DAY}`).test(all(setting)),
    example: 'She was born on 15 April at 3pm.',
    lookAlike: 'It was sent yesterday at 3pm.'
  },
  {
    name: 'a name, which may be that of a place on another clock',
    test: (setting) => {
      if (setting.hasZone) return false
      const text = all(setting)
      if (placesIn(text).length > 0 || ELSEWHERE.test(text) || OPENING_OWNER.test(text)) return true
      if (OPENING_SUBJECT.test(setting.before)) return true
      // An entry's title, after its time, has a capital as a sentence does.
      const titled = OPENS_ENTRY.test(setting.before + setting.phrase) && !/^ \p{Lu}\p{L}*\p{Lu}/u.test(setting.after)
      const title = TRAVEL.test(text) ? setting.after : setting.after.replace(ACRONYM, '')
      const parts = titled ? all({...setting, after: `\n${title}`}) : text
      return [...parts.matchAll(NAME)].some(([word]) => !NO_PLACE.test(word))
    },
    example: 'The Sapporo store opens tomorrow at 9am.',
    lookAlike: 'Lunch with Sam is tomorrow at 1pm.'
  }
]

/** The sentence around `start` to `end` in a line. */
export function sentenceAround(line: string, start: number, end: number): Pick<Setting, 'before' | 'phrase' | 'after'> {
  const boundary = /(?<=\p{Ll}{3}[.!?]) (?=\p{Lu})/u
  return {
    before: line.slice(0, start).split(boundary).at(-1) ?? '',
    phrase: line.slice(start, end),
    after: line.slice(end).split(boundary)[0] ?? ''
  }
}
