import {agenda} from 'remark-preset-peter'
import {expect, test} from 'vitest'
import {styled} from '../discord/reader.ts'
import {show, unix} from './show.js'

// A Friday, two days before London's clocks go forward.
const london = {now: new Date('2027-03-26T10:00:00Z'), timeZone: 'Europe/London'}
const schedule = (input, options = london) => show('schedule', input, options)
const stamp = (iso, style = 'R') => `<t:${unix(iso)}:${style}>`

test('each entry keeps its time and gains a countdown', async () => {
  const {content, embeds} = await schedule('Tomorrow:\n\n- 09:30 Standup\n- 14:00 Dentist')
  expect(content).toContain(
    `- 09:30 (${stamp('2027-03-27T09:30Z')}) Standup\n- 14:00 (${stamp('2027-03-27T14:00Z')}) Dentist`
  )
  expect(embeds).toEqual([])
})

test('the same time either side of a clock change is 23 hours apart', async () => {
  const {content} = await schedule('- 27 March at 9am: parkrun\n- 28 March at 9am: long run')
  expect(content).toContain(stamp('2027-03-27T09:00Z'))
  expect(content).toContain(stamp('2027-03-28T08:00Z'))
})

test('with no time zone, nothing is added', async () => {
  const {text} = await schedule('- Tomorrow 09:30 Standup\n- Tomorrow 14:00 Dentist', {now: london.now})
  expect(text).toBe('• Tomorrow 09:30 Standup\n• Tomorrow 14:00 Dentist')
})

test('with no day, nothing is added', async () => {
  expect((await schedule('- 09:30 Standup\n- 14:00 Dentist')).tags).toEqual([])
})

test('a written zone needs no settings', async () => {
  const {content} = await schedule('- 3 May 2027, 14:00 UTC: freeze\n- 4 May 2027, 9am PT: launch', {})
  expect(content).toContain(`14:00 UTC (${stamp('2027-05-03T14:00Z')})`)
  expect(content).toContain(`9am PT (${stamp('2027-05-04T16:00Z')})`)
})

test('each heading gives its day to the entries under it', async () => {
  const seen = await schedule('## Today\n\n- **3pm** Post office\n\n## Monday 29 March\n\n- **3pm** Swimming')
  expect(seen.content).toContain(`**3pm** (${stamp('2027-03-26T15:00Z')}) Post`)
  expect(seen.content).toContain(`**3pm** (${stamp('2027-03-29T14:00Z')}) Swimming`)
})

test('days with no time are left as they are', async () => {
  expect((await schedule('- Mon: rest\n- Tue: hills')).text).toBe('• Mon: rest\n• Tue: hills')
})

test("the model's own timestamps are kept, and not doubled", async () => {
  const written = `- Tomorrow at 09:30 ${stamp('2027-03-27T09:30Z')}\n- ${stamp('2027-03-27T14:00Z', 'F')} Dentist`
  expect((await schedule(written)).content).toBe(written)
})

test('timestamps can be turned off', async () => {
  expect((await schedule('Today:\n3pm tea\n4pm cake', {...london, schedule: false})).tags).toEqual([])
})

test('a typed event has its full date, countdown and place', async () => {
  const start = '2027-03-27T09:00Z'
  const {content} = await schedule(agenda([{title: 'Parkrun', start: new Date(start), location: 'Tonbridge'}]))
  expect(content).toBe(`📅 **Parkrun**\n${stamp(start, 'F')} (${stamp(start)}) • Tonbridge`)
})

test("an event's title stays text", async () => {
  const title = '__init__ [review](https://example.com) ||party||'
  const seen = await schedule(agenda([{title, start: london.now, kind: 'reminder'}]))
  expect(seen.links.map(({label}) => label)).not.toContain('review')
  expect(styled(seen, 'spoiler').concat(styled(seen, 'underline'))).toEqual([])
  expect(seen.text).toContain('__init__ [review]')
})
