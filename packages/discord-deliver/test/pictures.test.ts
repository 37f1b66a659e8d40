import {deliver} from 'discord-deliver'
import remarkPictures from 'remark-pictures'
import {render} from 'remark-preset-peter'
import {expect, test} from 'vitest'
import {PNG} from '../../../tests/support/local-folder.ts'
import {connect} from './discord.ts'

const picture = (more) => ({name: 'a.png', attachment: PNG, contentType: 'image/png', description: 'Fares', ...more})

test('a picture’s text is in no request while the picture can be sent', async () => {
  const {discord, channel} = await connect()
  await deliver(channel, [{files: [picture({fallback: 'Bus: £2'})]}])
  const {body, files} = discord.requests.at(-1)
  expect(files).toEqual([{name: 'a.png', data: PNG}])
  expect(body.attachments).toMatchObject([{description: 'Fares'}])
  expect(JSON.stringify(body)).not.toContain('Bus')
})

test.each([
  ['# Bus: *£2*\nTram: £3', '\\# Bus: \\*£2\\*\nTram: £3'],
  ['Bus   £2\nTram  £3', '```\nBus   £2\nTram  £3\n```']
])('without Attach Files, a picture becomes its text %j, in its place', async (fallback, content) => {
  const {channel, seen} = await connect({deny: ['AttachFiles']})
  await deliver(channel, [{content: 'Fares:', files: [picture({fallback})]}, {content: 'So walk.'}])
  expect(seen()).toEqual(['Fares:', content, 'So walk.'])
})

test('a picture with no text leaves its alt text, and is reported as unsent', async () => {
  const {channel, seen} = await connect({deny: ['AttachFiles']})
  await expect(deliver(channel, [{files: [picture()]}])).rejects.toMatchObject({unsent: [{files: [{name: 'a.png'}]}]})
  expect(seen()).toEqual(['⚠️ I could not attach a.png here.\nFares'])
})

test('an embed keeps only the pictures that its message still holds', async () => {
  const {discord, channel, posted} = await connect()
  discord.maxFileSize = PNG.length
  const files = [picture(), picture({name: 'b.png', attachment: Buffer.concat([PNG, PNG]), fallback: 'Bus: £2'})]
  const [a, b] = files.map(({name}) => ({url: `attachment://${name}`}))
  await deliver(channel, [{files, embeds: [{title: 'Fares', thumbnail: a, image: b}, {image: b}]}])
  expect(posted()[0].embeds).toEqual([{title: 'Fares', thumbnail: a}])
  expect(posted()[1].content).toBe('Bus: £2')

  await deliver(channel, [{files: [files[1]], embeds: [{footer: {text: 'Fares', icon_url: b.url}, image: b}]}])
  expect(posted()[2].embeds).toEqual([{footer: {text: 'Fares'}}])
})

const serials = (count) => Array.from({length: count}, (_, index) => String(7000 + index))
const row = (serial) => `|pier${serial}${'|still till it fills'.repeat(4)}|`
test.each([
  ['table', serials(36), (all) => ['|A|B|C|D|E|', '|-|-|-|-|-|', ...all.map(row)]],
  ['chart', serials(150), (all) => ['```chart', 'Day,Riders', ...all.map((value, day) => `${day},${value}`), '```']],
  ['trend', serials(200), (all) => ['```spark', `Riders: ${all.join(', ')}`, '```']]
])('a dropped %s is posted whole and once, though a file repeats it', async (_, values, write) => {
  const {messages} = await render(write(values).join('\n'), {plugins: [remarkPictures]})
  expect(messages.flatMap(({files = []}) => files.map(({name}) => name)).join()).toMatch(/\.png,.*\.(?:csv|txt)$/)
  const {channel, seen} = await connect({deny: ['AttachFiles']})
  await deliver(channel, messages)
  expect(seen().join('\n').match(/\d{4}/g)).toEqual(values)
})
