import {embed, paragraph} from 'mdast-chat'
import {agenda, remarkClassify} from 'remark-reply'
import {expect, test} from 'vitest'
import {fence, notice, run, transform, turn} from './run.js'

const table = '| Set | Price |\n|-|-|\n| 42100 | £400 |'
const typeOf = (value, data = {}, prepare = undefined) => transform(remarkClassify, value, data, {}, prepare).data.type
const showing =
  (...kinds) =>
  (tree) =>
    tree.children.push(...kinds.map((kind) => embed({kind}, [paragraph('A hit')])))

test.each([
  ['conversational', ''],
  ['conversational', 'The error was mine, sorry.'],
  ['conversational', 'Error handling in Go is explicit.'],
  ['conversational', '# Error: a history\n\nIt began with a moth.'],
  ['conversational', 'It failed with this:\n\n```\nTypeError: x\n```\n\nThe list was empty when the page first drew.'],
  ['conversational', '⏰ **Reminder** set for five.'],
  ['conversational', '⏰ Reminder\nBins.'],
  ['conversational', '- milk\n- eggs\n- flour'],
  ['conversational', `${'A long thought about breakfast. '.repeat(4)}\n\n- a\n- b\n- c\n- d`],
  ['conversational', '- Fruit\n  - apples\n  - pears\n  - plums\n  - figs'],
  ['conversational', 'Your next meeting is at 14:00.'],
  ['conversational', 'Not much on today.\n\nA bit more tomorrow.'],
  ['conversational', '- 5:30/km easy\n- 4:45/km tempo'],
  ['conversational', '0:00 Wide shot\n0:03 Close-up'],
  ['proactive', '☀️ **Morning, Sam**\n\n**Weather** — dry'],
  ['proactive', '⏰ **Reminder**\r\nBins out.'],
  ['proactive', '**🔔 Price alert**\nDown to £180.'],
  ['proactive', `🔔 **Sales**\n\n${table}`],
  ['error', "TypeError: Cannot read properties of undefined (reading 'map')"],
  ['error', '```text\nfatal: not a git repository\n```\n\nRun it from the checkout.'],
  ['error', 'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\nKeyError: 3'],
  ['error', '⚠️ Error: the calendar did not answer'],
  ['error', `Error: two rows failed\n\n${table}`],
  ['mixed', `${table}\n\n${fence(1)}`],
  ['mixed', `${'x'.repeat(301)}\n\n${table}`],
  ['data_table', `${'x'.repeat(300)}\n\n${table}`],
  ['data_table', `**[Prices](https://example.com/${'x'.repeat(300)})**\n\n${table}`],
  ['data_table', `${table}\n\n{"sold": 3}`],
  ['code', `Here:\n\n${fence(3)}`],
  ['code', '{"town": "Tonbridge", "temp": 12}'],
  ['code', '```yaml\nerror: log\nlevel: 2\n```'],
  ['code', `1. Run:\n\n   \`\`\`sh\n   npm install --global pnpm\n   \`\`\``],
  ['schedule', 'Tomorrow:\n\n- 09:30 Standup\n- 14:00 Client call\n- Buy milk'],
  ['schedule', 'Two things:\nStandup – 9:30am\nDentist – 2pm\n\nThe rest is free.'],
  ['schedule', '- **Mon:** rest\n- **Tue:** 5k\n- **Wed:** swim\n- **Thu:** hills'],
  ['schedule', '📅 **Dentist**\nTuesday 5 January, 10:15\n\n🏃 **Parkrun**\nSaturday 9:00'],
  ['schedule', '- Work\n  - 9am standup\n  - 11am review\n- Home\n  - 6pm swimming'],
  ['schedule', '1. MOT (3 April)\n2. Insurance renews 2027-05-01.'],
  ['list', '- 09:30 Standup\n- 14:00 Call\n- Buy milk\n- Post parcel'],
  ['list', '1. Km 1 – 5:30\n2. Km 2 – 5:25\n3. Km 3 – 5:20\n4. Km 4 – 5:15'],
  ['list', '- Help! (2:18)\n- Yesterday (2:03)\n- Something (3:02)\n- Let It Be (4:05)'],
  ['list', '- 1:45:10 Paddock Wood\n- 1:43:55 Brighton\n- 1:41:02 Reading\n- 1:39:48 Bath'],
  ['list', '**Veg**\n\n- leeks\n- carrots\n\n**Dairy**\n\n- butter\n- cheddar']
])('%s: %j', (type, value) => {
  expect(typeOf(value)).toBe(type)
})

test.each([
  ['search_results', ['web']],
  ['search_results', ['video']],
  ['news_results', ['news']],
  ['image_results', ['image', 'image']],
  ['local_results', ['local']],
  ['search_results', ['news', 'local']],
  ['conversational', ['workflow']]
])('%s for cards of kind %j', (type, kinds) => {
  expect(typeOf('Found these.', {}, showing(...kinds))).toBe(type)
})

test('results beside a table or code are mixed', () => {
  expect(typeOf(table, {}, showing('web'))).toBe('mixed')
  expect(typeOf(fence(1), {}, showing('news'))).toBe('mixed')
})

test("the caller's type wins, and the signals are still set", () => {
  const {data} = transform(remarkClassify, table, {type: 'long_running_ack'})
  expect(data).toMatchObject({type: 'long_running_ack', signals: {hasMarkdownTable: true}})
})

test('a failed turn is an error, whatever it had said', () => {
  expect(typeOf('Half done.', {turn: turn('failed')})).toBe('error')
})

test('a notice about the turn is not part of the answer', () => {
  expect(typeOf(fence(1), {}, (tree) => tree.children.unshift(notice('⚠️ This reply was cut off.')))).toBe('code')
})

test('an agenda that opens with ⏰ is a schedule', () => {
  const events = agenda([{title: 'Bins', start: new Date(0), kind: 'reminder'}])
  expect(typeOf('', {}, (tree) => Object.assign(tree, events))).toBe('schedule')
})

test('signals describe what is there, and the text is unchanged', () => {
  const value = 'It failed on Friday.\n\n* [a](https://a.example)\n* [b](https://b.example)\n\n```json\n[1]\n```'
  const {text, file} = run(remarkClassify, value)
  expect(text).toBe(value)
  expect({...file.data.signals}).toEqual({
    hasMarkdownTable: false,
    hasCodeBlock: true,
    hasJsonBlock: true,
    hasUrlList: true,
    hasBulletList: true,
    hasNumberedList: false,
    braveSearchDetected: false,
    scheduleTerms: true,
    errorPatterns: true,
    charCount: 25,
    lineCount: 4,
    codeToProseRatio: 3 / 25
  })
})

test('plain chat raises no signal', () => {
  const {signals} = run(remarkClassify, 'See [a](https://a.example) or [b](https://b.example).').file.data
  expect(Object.values(signals)).not.toContain(true)
})
