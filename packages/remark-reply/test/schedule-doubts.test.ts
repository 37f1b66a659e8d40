import {remarkSchedule} from 'remark-reply'
import {expect, test} from 'vitest'
import {DOUBTS} from '../src/schedule/doubts.ts'
import {run} from './run.js'

// A Wednesday, when London is on UTC.
const london = {now: new Date('2027-03-10T10:00:00Z'), timeZone: 'Europe/London'}
const instants = (value, data) =>
  run(remarkSchedule, value, {...london, ...data}).text.match(/[\d-]{10} \d\d:\d\d(?= UTC\))/g) ?? []

test.each(DOUBTS)('$name', (doubt) => {
  expect(instants(doubt.example)).toEqual([])
  expect(instants(doubt.lookAlike)).toHaveLength(1)

  // Nothing else holds the example back.
  const index = DOUBTS.indexOf(doubt)
  DOUBTS.splice(index, 1)
  const without = instants(doubt.example)
  DOUBTS.splice(index, 0, doubt)
  expect(without).toHaveLength(1)
})

test.each([
  'Two weeks from today at 9am, the trial ends.',
  'The job runs tomorrow at 14:00 (server clock).',
  'The deadline is tomorrow at 23:59 AoE.',
  'The deadline is tomorrow at 17:00 Zulu.',
  'Reunión mañana, 2027-04-05 at 10:30 de la noche.',
  '## 2028\n\n- 5 April at 9am: renewal',
  'The 2029 eclipse is special.\n\nIt is on 5 April at 9am.',
  'A fortnight tomorrow at 9am, the lease ends.',
  'It is tomorrow week at 9am.',
  'Check in 48 hours ahead of tomorrow at 9am.',
  'It expires 36h from today at 9am.',
  'Three sleeps from today at 9am we leave.',
  'The first Monday on or after 5 April at 9am.',
  'Be there at quarter past 10am tomorrow.',
  'Tomorrow at 9am + 2h is the cut-off.',
  'Dinner is tomorrow at 10:30, p.m. of course.',
  'Tomorrow evening:\n\n- 10:30 Film',
  'The party ends at 2am tomorrow night.',
  'The store in Japan opens tomorrow at 9am.',
  'Seattle opens tomorrow at 9am.',
  "Tucson's office opens tomorrow at 9am.",
  'The Reno office opens tomorrow at 9am.',
  'Reno office opens tomorrow at 9am.',
  'Fresno votes tomorrow at 9am.',
  '📅 Boise will open tomorrow at 9am.',
  'Good news. Dayton is tomorrow at 9am.',
  "Topeka's office opens tomorrow at 9am.",
  'The NY office opens tomorrow at 9am.',
  'Tomorrow:\n\n- 09:00 Depart JFK\n- 21:00 Supper',
  'Tomorrow:\n\n- 09:00 Coffee at SFO',
  'Tomorrow:\n\n- 09:00 WIB call',
  'Tomorrow:\n09:00 Swim\n15:00 Check in at Reno',
  'The call with Brazil is tomorrow at 9am.',
  'It opens tomorrow at 9am Pacific.',
  'It opens tomorrow at 9am Central.',
  'It opens tomorrow at 9am eastern.',
  'It opens tomorrow at 9am est.',
  'It opens tomorrow at 9am on the west coast.',
  'The store in japan opens tomorrow at 9am.',
  'It opens tomorrow at 9am their time.',
  'Your hotel is in Boise. Breakfast is tomorrow at 9am.',
  'Your hotel is in Sapporo.\n\nBreakfast is tomorrow at 9am.',
  'Tomorrow:\n\n- 09:30 Keynote\n\nAll times are in the venue’s zone.',
  'Read John 3:16 today, then Psalm 23:10 tomorrow.',
  'Tomorrow:\n\n- Psalm 23:10\n- Luke 14:11',
  'Look at 23:10 today, the verse about rest.',
  'Mix it at 20:10 today, water to rice',
  'Dilute it at 20:10 tomorrow.',
  'Tokio: Apr 5, 2027 3:30 PM',
  'Hora de Lima:\nApr 5, 2027 3:30 PM',
  'The call is tomorrow at 3pm A.E.S.T.',
  'The call is tomorrow at 3pm for them.',
  'They won 21:19 today.',
  'Today: 21:45 for the 5k, a new best.',
  'Husk at mødet er 2027-04-05 14:00.',
  'De afspraak is op 5 april 2027 om 14:00.',
  'Termin: 5 April 2027 10:30 am Abend.',
  'Le rendez-vous est le 2027-04-05 10:30 du soir.',
  '会议在 2027-04-05 10:30 UTC 晚上。',
  'It launched on 15 April at 3pm.'
])('no timestamp: %j', (value) => expect(instants(value)).toEqual([]))

test('a place in the prompt counts too', () => {
  expect(instants('It opens tomorrow at 9am.', {prompt: 'when does the tokyo shop open?'})).toEqual([])
  expect(instants('It opens tomorrow at 9am.', {prompt: 'When does the shop open?'})).toEqual(['2027-03-11 09:00'])
})

test.each([
  ['The store in Japan opens tomorrow at 9am JST.', '2027-03-11 00:00'],
  ['It is tomorrow at 10:30 at night.', '2027-03-11 22:30'],
  ['It is booked on 15 April at 3pm.', '2027-04-15 14:00'],
  ['It is on the usual bridge.\n\n- Call: 2027-04-12 14:00 UTC', '2027-04-12 14:00'],
  ['Done. I moved it to tomorrow at 4pm.', '2027-03-11 16:00'],
  ['Your 30-minute call with Priya is today at 3:30 PM.', '2027-03-10 15:30'],
  ["I'll remind you tomorrow at 8 a.m.", '2027-03-11 08:00'],
  ['It has been a long week. Yoga is tomorrow at 6pm.', '2027-03-11 18:00'],
  ['You see Dr Patel on Friday 12 March at 11:15.', '2027-03-12 11:15'],
  ['Date: Apr 5, 2027 3:30 PM', '2027-04-05 14:30'],
  ['Apr 5, 2027 3:30 PM', '2027-04-05 14:30'],
  ['There is a train tomorrow at 07:42.', '2027-03-11 07:42'],
  ['Tomorrow:\n\n- 3:00 PM Dentist', '2027-03-11 15:00']
])('a timestamp: %j', (value, instant) => expect(instants(value)).toEqual([instant]))

test('capitals in the title of an entry are no place', () => {
  expect(instants('Upcoming events tomorrow:\n\n- 08:30 Call HR\n- **16:00** Send the VAT return')).toEqual([
    '2027-03-11 08:30',
    '2027-03-11 16:00'
  ])
})

test('a doubt about one day leaves another its timestamps', () => {
  expect(instants('Today:\n\n- 15:00 Swim\n\nTomorrow:\n\n- 09:00 Swim\n- 15:00 Land at LAX')).toEqual([
    '2027-03-10 15:00'
  ])
})
