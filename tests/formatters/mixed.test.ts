import {expect, test} from 'vitest'
import {styled} from '../discord/reader.ts'
import {fenced, lines, show, unix} from './show.js'

const mixed = (input, options = {}) => show('mixed', input, options)
const shops =
  '|Shop|Condition|Delivery|\n|-|-|-|\n|Brick Barn|New and sealed|Next day|\n|Toy Attic|Open box|Collection only|'
const hits =
  '1. [Crane review](https://a.example/crane) - worth the money\n2. [Price history](https://b.example/prices) - flat since May'
const command = fenced('sh', 'npm run relist')
const essay = 'Prices have been flat since the spring, and sealed sets still sell within the week. '.repeat(4).trim()

test('long prose is content, and its table an embed', async () => {
  const {messages} = await mixed(`${essay}\n\n${shops}`)
  expect(messages).toMatchObject([{content: essay, embeds: [{color: 0x5865f2}]}])
})

test('long prose after an embed starts a new message, so that it is read after it', async () => {
  const long = Array(5).fill(essay).join('\n\n')
  const {messages} = await mixed(`${essay}\n\n${shops}\n\n${long}`)
  expect(messages).toMatchObject([{content: essay, embeds: [{}]}, {content: long}])
})

test('a short reply with a table and code is one message, in the order written', async () => {
  const {messages} = await mixed(`${shops}\n\nThen run:\n\n${command}`)
  expect(messages).toMatchObject([{content: expect.stringMatching(/Brick Barn.*Toy Attic.*```sh\nnpm run relist/s)}])
})

test('a table and results are two embeds in one message', async () => {
  const {messages} = await mixed(`Two shops have it.\n\n${shops}\n\n${hits}`)
  expect(messages).toMatchObject([{embeds: [{color: 0x5865f2}, {color: 0xfb542b}]}])
})

test('a short line between two embeds opens the second', async () => {
  const {embeds} = await mixed(`Two shops have it.\n\n${shops}\n\nWorth reading:\n\n${hits}`)
  expect(embeds[1].description).toMatch(/^Worth reading:/)
})

test('results beside code keep their links', async () => {
  const {links} = await mixed(`Run this.\n\n${command}\n\n${hits}`)
  expect(links.map(({url}) => url)).toEqual(['https://a.example/crane', 'https://b.example/prices'])
})

test('the parts are read in the order written', async () => {
  const {text} = await mixed(`First.\n\n${command}\n\nSecond.\n\n${shops}\n\nThird.\n\n${hits}\n\nLast.`)
  expect(text).toMatch(/First.*relist.*Second.*Toy Attic.*Third.*Price history.*Last/s)
})

test('long code is folded, and the table beside it is not', async () => {
  const seen = await mixed(
    `${fenced(
      'js',
      lines(250, (step) => `run(${step})`)
    )}\n\n${shops}`
  )
  expect(seen.files.map(({name}) => name)).toEqual(['code.js'])
  expect(seen.text).toContain('Collection only')
})

test('headings are labels, and the sign-off goes', async () => {
  const seen = await mixed(`## Market\n\n${essay}\n\n${shops}\n\nHope this helps!`)
  expect(styled(seen, 'strong')).toContain('Market')
  expect(seen.messages).toHaveLength(1)
  expect(seen.text).not.toContain('Hope')
})

test('a time in the prose gets its countdown', async () => {
  const options = {now: new Date('2027-01-04T09:00:00Z'), timeZone: 'UTC'}
  const {content} = await mixed(`${essay} Bids close today at 8pm.\n\n${shops}`, options)
  expect(content).toContain(`8pm (<t:${unix('2027-01-04T20:00Z')}:R>)`)
})
