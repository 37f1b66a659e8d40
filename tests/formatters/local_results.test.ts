import {expect, test} from 'vitest'
import {capture, expectNoForgery, FORGERIES, reply, times, turn} from './brave-reply.js'

const place = (n, more = {}) => ({name: `Shop ${n}`, address: `${n} Pier Road`, ...more})
const mapQuery = ({links}) => new URL(links[0].url).searchParams.get('query')

test('places that the answer names are shown on a green card', async () => {
  const {type, messages, embeds} = await capture('brave-local')
  expect([type, messages.length]).toEqual(['local_results', 1])
  expect(embeds).toMatchObject([
    {color: 0x34a853, author: {name: '📍 Local Results'}, footer: {text: '3 results found'}}
  ])
})

test('a place has its stars, address, phone and today’s hours, and no other day’s', async () => {
  const {text} = await capture('brave-local')
  expect(text).toContain(
    'The Bakehouse\n⭐⭐⭐⭐⭐ 4.6 (412 reviews) • ££\n124 High Street, Tonbridge TN9 1AS\n📞 +441632960101\n🕒 Today 08:00-16:00\n'
  )
  expect(text).not.toContain('17:00')
})

test('what is not known is left out', async () => {
  expect((await reply(turn('local', [place(1)]))).text).toContain('Local Results\nShop 1\n1 Pier Road\n1 result found')
})

test('the address links to a map of the place', async () => {
  expect(mapQuery(await reply(turn('local', [place(1, {name: 'Fish & Chips (No. #1)'})])))).toBe(
    'Fish & Chips (No. #1), 1 Pier Road'
  )
})

test('with no address, the map is of its coordinates', async () => {
  const results = [{type: 'location_result', title: 'Kiosk', coordinates: [51.19, 0.27]}]
  expect(mapQuery(await reply(JSON.stringify({type: 'local_pois', results})))).toBe('51.19,0.27')
})

test.each([
  [4.4, 4],
  [4.5, 5],
  [900, 5],
  [-3, 0]
])('a rating of %d has %i stars', async (rating, stars) => {
  expect((await reply(turn('local', [place(1, {rating})]))).text.split('⭐')).toHaveLength(stars + 1)
})

test('hours that are not today’s are not called today’s', async () => {
  const {text} = await reply(turn('local', [place(1, {hours: {saturday: '09:00-12:00'}})]))
  expect(text).toContain('🕒 saturday 09:00-12:00')
})

test('two branches of one chain are both shown, and a repeat is not', async () => {
  const {links} = await reply(turn('local', [place(1), place(1), place(2, {name: 'Shop 1'})]))
  expect(links.map(({label}) => label)).toEqual(['1 Pier Road', '2 Pier Road'])
})

test('the place that the answer picks comes first, even from past the tenth', async () => {
  const {links} = await reply(turn('local', times(14, place), 'Go to Shop 12.'))
  expect([links.length, links[0].label]).toEqual([10, '12 Pier Road'])
})

test('the older server’s text becomes a card', async () => {
  const entry = (n) =>
    `Name: Shop ${n}\nAddress: ${n} Pier Road\nPhone: N/A\nRating: 4 (9 reviews)\nPrice Range: N/A\nHours: N/A\nDescription: No description available\n`
  const {type, text} = await reply(`Two are close.\n\n${times(2, entry).join('\n---\n')}`)
  expect(type).toBe('local_results')
  expect(text).toContain('Shop 1\n⭐⭐⭐⭐ 4 (9 reviews)\n1 Pier Road\n\nShop 2')
})

test('no places and no answer gives a sentence', async () => {
  expect((await reply(turn('local', ['No local results found']))).text).toBe(
    'I found no places for “kites”. Try other or fewer words.'
  )
})

test.each(FORGERIES)('%j in a place’s details stays text', async (words) => {
  const hit = {
    name: words,
    address: `1 ${words}`,
    phone: words,
    description: words,
    price_range: words,
    hours: {today: words}
  }
  expectNoForgery(await reply(turn('local', [hit])), ['www.google.com'])
})
