import {MONTH} from './patterns.js'
import {offsetAt, type Zone} from './zone.js'

/** Well-known places that neither are a country nor give their name to a zone. */
const OTHERS = `
  Africa, America, Asia, Europe, Britain, England, Scotland, Wales, Holland, Korea, Turkey, Bali, US, USA, UK, UAE, EU, NYC, LA, SF,
  Alabama, Alaska, Arizona, Arkansas, California, Carolina, Colorado, Connecticut, Dakota, Delaware, Florida, Hampshire, Hawaii,
  Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts, Michigan, Minnesota, Mississippi,
  Missouri, Montana, Nebraska, Nevada, Ohio, Oklahoma, Oregon, Pennsylvania, Tennessee, Texas, Utah, Vermont, Virginia, Washington,
  Wisconsin, Wyoming, Alberta, Ontario, Quebec, Queensland, Atlanta, Austin, Boston, Dallas, Houston, Las Vegas, Miami, Orlando,
  Philadelphia, Portland, San Diego, San Francisco, Seattle, Calgary, Montreal, Ottawa, Rio, Barcelona, Frankfurt, Geneva, Hamburg,
  Milan, Munich, Kyiv, Ankara, Abu Dhabi, Doha, Tel Aviv, Cape Town, Bangalore, Bengaluru, Chennai, Delhi, Hyderabad, Kolkata,
  Mumbai, Pune, Beijing, Shenzhen, Hanoi, Kyoto, Osaka, Canberra, Wellington`

/** People type "tokyo", but "us" is no country. */
const key = (name: string): string => (name.length > 3 ? name.toLowerCase() : name)

let known: Map<string, string | undefined> | undefined

/** Each place by its `key`, with its zone where that is known. */
function places(): Map<string, string | undefined> {
  if (known) return known
  const regions = new Intl.DisplayNames('en', {type: 'region', fallback: 'none'})
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']
  const countries = letters.flatMap((first) => letters.flatMap((second) => regions.of(first + second) ?? []))
  known = new Map(
    [...OTHERS.trim().split(/,\s+/), ...countries].map((name) => [key(name.replace(/ [&(].*/, '')), undefined])
  )
  for (const zone of Intl.supportedValuesOf('timeZone'))
    known.set(key(zone.slice(zone.lastIndexOf('/') + 1).replaceAll('_', ' ')), zone)
  // These have zones of their own, and are far more often ordinary words.
  for (const word of ['christmas', 'easter', 'wake', 'center', 'reunion', 'midway']) known.delete(word)
  return known
}

export const isZoneName = (name: string): boolean => [...places().values()].includes(name)

/** The known places in a text. */
export function placesIn(text: string): string[] {
  const runs = text.matchAll(/(?<!\p{L})(?=(((\p{L}{2,20})(?: \p{L}{2,20})?)(?: \p{L}{2,20})?))/gu)
  return [
    ...new Set(
      [...runs].flatMap((run) =>
        run
          .slice(1)
          .map(key)
          .filter((name) => places().has(name))
      )
    )
  ]
}

/** Two zones that agree in winter, between the world's clock changes and in summer keep the same time. */
const SEASONS = [Date.UTC(2026, 0), Date.UTC(2026, 2, 20), Date.UTC(2026, 6)]

const ZONE_TALK =
  /\b(?:[Ll]ocal|[Tt]heir|ship|server) times?\b|\b(?:[Tt]ime ?zones?|[Tt]imes (?:are|in|shown|below|above))\b|\b(?:Eastern|Pacific|UTC|[A-Z]{1,2}[SDEM]T|[ECP]T)\b/

const IN_A_PLACE = /\b(?:[Ii]n|(?:[Ff]l(?:y|ying|ight)|[Tt]rip) to) (\p{Lu}\p{Ll}+)/gu
const IS_MONTH = new RegExp(`^${MONTH}$`, 'i')

/** Whether a text gives no reason to think of another clock than that of `zone`. */
export function keepsToZone(text: string, zone: Zone): boolean {
  if (ZONE_TALK.test(text)) return false
  const named = [...text.matchAll(IN_A_PLACE)].flatMap(([, name = '']) => (IS_MONTH.test(name) ? [] : key(name)))
  return [...named, ...placesIn(text)].every((name) => {
    const other = places().get(name)
    return other !== undefined && SEASONS.every((instant) => offsetAt(other, instant) === offsetAt(zone, instant))
  })
}
