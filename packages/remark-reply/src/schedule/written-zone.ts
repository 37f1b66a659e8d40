import {isZoneName} from './places.js'
import {parseOffset, type Zone} from './zone.js'

export interface WrittenZone {
  zone: Zone
  /** The offset that the name stands for. "3pm EST" in July may mean either of two instants. */
  offset?: number
}

/** Names with one common meaning. IST and CST have several, so they are not here. */
const NAMES: Record<string, WrittenZone> = {
  UTC: {zone: 0},
  GMT: {zone: 0},
  Z: {zone: 0},
  BST: {zone: 'Europe/London', offset: 60},
  CET: {zone: 'Europe/Paris', offset: 60},
  CEST: {zone: 'Europe/Paris', offset: 120},
  EET: {zone: 'Europe/Athens', offset: 120},
  EEST: {zone: 'Europe/Athens', offset: 180},
  ET: {zone: 'America/New_York'},
  EST: {zone: 'America/New_York', offset: -300},
  EDT: {zone: 'America/New_York', offset: -240},
  CT: {zone: 'America/Chicago'},
  CDT: {zone: 'America/Chicago', offset: -300},
  MST: {zone: 'America/Denver', offset: -420},
  MDT: {zone: 'America/Denver', offset: -360},
  PT: {zone: 'America/Los_Angeles'},
  PST: {zone: 'America/Los_Angeles', offset: -480},
  PDT: {zone: 'America/Los_Angeles', offset: -420},
  HKT: {zone: 480},
  SGT: {zone: 480},
  JST: {zone: 540},
  KST: {zone: 540},
  AEST: {zone: 600},
  AEDT: {zone: 'Australia/Sydney', offset: 660},
  NZST: {zone: 'Pacific/Auckland', offset: 720},
  NZDT: {zone: 'Pacific/Auckland', offset: 780}
}

const OFFSET = String.raw`[-+−]\d\d?(?::?\d\d)?`
const ZONE = String.raw`(?:(?:UTC|GMT) ?${OFFSET}|(?:Africa|America|Asia|Atlantic|Australia|Europe|Pacific)/[\w/-]+|UTC|MSK|[A-Z]{1,4}T)(?!\w)`
// A bare offset counts only in ISO 8601 or with a plus sign: "09:00-10:00" is a range.
const AFTER_CLOCK = new RegExp(
  String.raw`(?<=T\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)(?:Z|${OFFSET})|(?<=:\d\d)(?:Z\b| ?\+\d\d:?\d\d| -\d{4}\b)|(?<=\d|[apAP]\.?[mM]\.?|noon)(?: \(${ZONE}\)| ?${ZONE})`,
  'g'
)

/** The zones written right after clock times in a line. One that could mean several has no `meaning`. */
export function zonesIn(line: string): {start: number; end: number; meaning?: WrittenZone}[] {
  return [...line.matchAll(AFTER_CLOCK)].map(({0: text, index}) => ({
    start: index,
    end: index + text.length,
    meaning: meaningOf(text.replace(/[ ()]/g, ''))
  }))
}

function meaningOf(name: string): WrittenZone | undefined {
  const offset = name.replace(/^(?:UTC|GMT)/, '')
  if (/^[-+−]/.test(offset)) return {zone: parseOffset(offset)}
  return NAMES[name] ?? (isZoneName(name) ? {zone: name} : undefined)
}
