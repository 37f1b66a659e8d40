// Sources for case-insensitive patterns. They spot dates and times cheaply; chrono-node reads them.

export const WEEKDAY = '(?:mon|tues|wednes|thurs|fri|satur|sun)day'
export const SHORT_WEEKDAY = '(?:mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)'
export const NEAR_DAY = '(?:today|tonight|tomorrow|yesterday|this (?:morning|afternoon|evening))'
export const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)'

const DAY_NUMBER = String.raw`(?:[0-2]?\d|3[01])(?:st|nd|rd|th)?`

/** `3 March`, `March 3rd`, `2027-03-03` or `3/3/2027`. */
export const DATE = String.raw`(?:(?:${DAY_NUMBER} (?:of )?${MONTH}|${MONTH}\.? ${DAY_NUMBER})(?:,? \d{4})?|\d{4}-\d\d-\d\d|\d\d?/\d\d?/(?:\d\d){1,2})`
export const DAY = `(?:${DATE}|${WEEKDAY}|${NEAR_DAY})`

/** `5pm`, `5.30 p.m.` or `noon`: nothing but a time of day looks like this. */
export const CLOCK_12 = String.raw`(?:(?:1[0-2]|0?[1-9])(?:[:.][0-5]\d){0,2}\s?[ap]\.?m|noon|midday|midnight)`
/** `9:30` or `17:30`, which may also be a pace, a duration or a verse. */
export const CLOCK_24 = String.raw`(?:[01]?\d|2[0-3]):[0-5]\d`
export const CLOCK = `(?:${CLOCK_12}|${CLOCK_24})`
