const MINUTE = 60_000
export const DAY_LENGTH = 86_400_000

/** An IANA name, or a fixed offset in minutes. */
export type Zone = string | number

const formats = new Map<string, Intl.DateTimeFormat>()

/** Minutes that a zone is ahead of UTC at an instant. */
export function offsetAt(zone: Zone, instant: number): number {
  if (typeof zone === 'number') return zone
  const format = formats.get(zone) ?? new Intl.DateTimeFormat('en-US', {timeZone: zone, timeZoneName: 'longOffset'})
  formats.set(zone, format)
  return parseOffset(format.format(instant).split('GMT')[1] ?? '')
}

/** `+05:30`, `-0800` or `+2` as minutes. */
export function parseOffset(text: string): number {
  const [, sign, hours = 0, minutes = 0] = /^([-+−])(\d\d?):?(\d\d)?/.exec(text) ?? []
  return (sign === '+' || !sign ? 1 : -1) * (Number(hours) * 60 + Number(minutes))
}

/** The date in a zone at an instant, as midnight UTC of that date. */
export function dayAt(zone: Zone, instant: number): number {
  return Math.floor((instant + offsetAt(zone, instant) * MINUTE) / DAY_LENGTH) * DAY_LENGTH
}

/** When a zone's clocks show `wall` (given as if UTC). Nothing if a clock change skips that time or repeats it. */
export function instantOf(zone: Zone, wall: number): number | undefined {
  const offsets = new Set([offsetAt(zone, wall - DAY_LENGTH), offsetAt(zone, wall + DAY_LENGTH)])
  const fitting = [...offsets].filter((offset) => offsetAt(zone, wall - offset * MINUTE) === offset)
  return fitting.length === 1 ? wall - (fitting[0] ?? 0) * MINUTE : undefined
}
