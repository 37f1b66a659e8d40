import {plainText} from 'mdast-chat'
import {agenda, remarkSchedule} from 'remark-reply'
import {afterEach, describe, expect, test, vi} from 'vitest'
import {run} from './run.js'

// A Friday. London's clocks go forward at 01:00 on the Sunday after.
const london = {now: new Date('2027-03-26T10:00:00Z'), timeZone: 'Europe/London'}
const stamped = (value, data = london) => run(remarkSchedule, value, data).text
const instants = (value, data = london) => stamped(value, data).match(/[\d-]{10} \d\d:\d\d(?= UTC\))/g) ?? []

afterEach(() => vi.unstubAllEnvs())

test.each([
  ['The call is tomorrow at 14:00.', '2027-03-27 14:00'],
  ['It is at 2:00 PM today.', '2027-03-26 14:00'],
  ['Kick-off is tonight at 7:45.', '2027-03-26 19:45'],
  ['Lunch is at noon tomorrow.', '2027-03-27 12:00'],
  ['The race is this Sunday at 9am.', '2027-03-28 08:00'],
  ['Dentist on Monday 29 March at 10:15.', '2027-03-29 09:15'],
  ['It ends on 31 October 2027 at 3pm.', '2027-10-31 15:00'],
  ['Sat, Mar 27 — 10:00 parkrun', '2027-03-27 10:00'],
  ['Tomorrow: gym at 7am', '2027-03-27 07:00'],
  ['Set for tomorrow (Saturday 27 March) at 8:00 AM.', '2027-03-27 08:00'],
  ['It is on 4 April 2027, starting at 9:30am.', '2027-04-04 08:30'],
  ['Bins out tomorrow by 7am.', '2027-03-27 07:00'],
  ['Open today 2-3pm.', '2027-03-26 14:00'],
  ['Due 14/04/2027 at 17:00.', '2027-04-14 16:00'],
  ['Live on 1 April at 3pm ET.', '2027-04-01 19:00'],
  ['Live tomorrow at 09:00 Asia/Tokyo.', '2027-03-27 00:00']
])('%s', (value, instant) => {
  expect(instants(value)).toEqual([instant])
})

test.each([
  ['Launch is 3 March 2027 at 14:00 CET.', '2027-03-03 13:00'],
  ['Launch is July 4, 2027, 9:00 AM (PDT).', '2027-07-04 16:00'],
  ['Launch is 3 March 2027 at 14:00 UTC+5:30.', '2027-03-03 08:30'],
  ['It ran at 2027-03-03T04:05:00-08:00 sharp.', '2027-03-03 12:05'],
  ['It ran at 2027-03-03T10:05:00Z.', '2027-03-03 10:05']
])('needs no settings: %s', (value, instant) => {
  expect(instants(value, {})).toEqual([instant])
})

test.each([
  ['no date', 'Standup is at 09:30.'],
  ['no date, with a zone', 'It runs at 15:00 UTC.'],
  ['no time', 'It comes tomorrow.'],
  ['morning or evening', 'Meet tomorrow at 7:30.'],
  ['last or next', 'It is Monday at 3pm, or next Friday at 3pm.'],
  ['day and month either way round', 'Due 03/04/2027 at 17:00.'],
  ['a weekday that disagrees', 'Tuesday 29 March at 10:15.'],
  ['a time that the clocks skip', 'On 28 March at 01:30.'],
  ['a time that comes twice', 'On 31 October 2027 at 01:30.'],
  ['midnight', 'It ends at midnight tomorrow.'],
  ['the small hours', 'It ends tonight at 1am.'],
  ['a zone with several meanings', 'Call tomorrow at 3pm IST.'],
  ['winter time in summer', 'Call on 1 July at 3pm EST.'],
  ["another place's clock", 'You land in Tokyo tomorrow at 09:00.'],
  ['local time', 'You land tomorrow at 09:00 local time.'],
  ['another year', 'In 1912 it sank on 15 April at 02:20.'],
  ['a repeat', 'It is every 1 April at 09:00.'],
  ['a week on', 'It is a week today at 3pm.'],
  ['a move', 'It moved from today at 3pm to tomorrow at 4pm.'],
  ['splits', "Yesterday's splits:\n\n* 05:30 first km"],
  ['a pace', 'Run tomorrow at 05:30/km.'],
  ['words that look like dates', 'I sat in the sun for 5 minutes, and now it is 14:00.'],
  ['code', 'Use `tomorrow at 14:00` or [tomorrow at 15:00](https://a.example).'],
  ['a quotation', '> See you tomorrow at 14:00.'],
  ['a span of days', '27 to 29 March:\n\n* 14:00 Call'],
  ["a day of the entry's own", 'Tomorrow:\n\n* Monday 14:00 Call']
])('never guesses: %s', (_, value) => {
  expect(stamped(value)).toBe(value)
})

test('without a zone or a clock of its own, it adds nothing', () => {
  expect(instants('Tomorrow at 14:00.', {now: london.now})).toEqual([])
  expect(instants('Tomorrow at 14:00 UTC.', {timeZone: 'UTC'})).toEqual([])
})

test('entries take the day of their label, and 24-hour neighbours settle 9:30', () => {
  const value = '**Tomorrow**\n\n- 9:30 Standup\n- 14:00 Call\n\nAlso:\n\n- 16:00 Tea\n- 29 March\n  - 08:00 Train'
  expect(instants(value)).toEqual(['2027-03-27 09:30', '2027-03-27 14:00', '2027-03-29 07:00'])
  expect(instants('Today:\n3pm tea\nTomorrow:\n4pm cake')).toEqual(['2027-03-26 15:00', '2027-03-27 16:00'])
})

test('the written time stays, and the stamp follows its styling', () => {
  expect(stamped('See you **tomorrow** at **5pm**, then (also today at 4pm).')).toBe(
    'See you **tomorrow** at **5pm** (2027-03-27 17:00 UTC), then (also today at 4pm, 2027-03-26 16:00 UTC).'
  )
})

test.each(['Pacific/Kiritimati', 'America/Los_Angeles'])("the day is the reader's, on a host in %s", (host) => {
  vi.stubEnv('TZ', host)
  const data = {now: new Date('2027-12-31T20:00:00Z'), timeZone: 'Asia/Tokyo'}
  expect(instants('Tomorrow at 09:00, or 5 January at 9pm.', data)).toEqual(['2028-01-02 00:00', '2028-01-05 12:00'])
})

test('a very long timetable is stamped only at its start, and keeps every line', () => {
  const lines = stamped('Tomorrow at 14:00 tea\n'.repeat(600)).split('\n')
  expect(lines).toHaveLength(600)
  expect(lines[0]).toContain('2027-03-27')
  expect(lines.at(-1)).toBe('Tomorrow at 14:00 tea')
})

test('options stand in for the file', () => {
  expect(run(remarkSchedule, 'Today at 3pm', {}, london).text).toBe('Today at 3pm (2027-03-26 15:00 UTC)')
})

describe('agenda', () => {
  const start = new Date('2027-03-27T09:00:00Z')

  test('gives each event its mark, full date, distance and place', () => {
    const [entry] = agenda([{title: '*Park*run', start, location: 'Tonbridge', kind: 'exercise'}]).children
    expect(plainText(entry)).toBe('🏃 *Park*run\n2027-03-27 09:00 UTC (2027-03-27 09:00 UTC) • Tonbridge')
    expect(entry.children.flatMap(({style}) => style ?? [])).toEqual(['F', 'R'])
  })

  test('names the event whose date or kind is wrong', () => {
    expect(() => agenda([{title: 'MOT', start: new Date('soon')}])).toThrow('The `start` of "MOT" must be a valid Date')
    expect(() => agenda([{title: 'MOT', start, kind: 'car'}])).toThrow(/`kind` of "MOT" must be one of event/)
  })
})

test('a day’s label holds for each entry under it, and ends with them', () => {
  const entries = '**Tomorrow**\n\n9am Dentist\n\n> Bring the form\n\n**1pm** Lunch\n\n- by the river\n\n4pm Swim'
  const expected = ['2027-03-27 09:00', '2027-03-27 13:00', '2027-03-27 16:00']
  expect(instants(entries)).toEqual(expected)
  for (const rest of [
    'The shop shuts at 5pm.',
    '---\n\n5pm Tea',
    '5pm Friday is tea\n\n6pm Film',
    '## Usually\n\n5pm Tea'
  ]) {
    expect(instants(`${entries}\n\n${rest}`)).toEqual(expected)
  }
})
