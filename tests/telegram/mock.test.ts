// The tests of delivery prove something only while the mock refuses what Telegram does.
import {InputFile} from 'grammy'
import {afterAll, expect, test} from 'vitest'
import {MockTelegram} from './mock.ts'

const telegram = await MockTelegram.start()
afterAll(() => telegram.close())
const {raw} = telegram.client()
const [chat_id, group] = [telegram.privateChat(), telegram.addGroup()]

const text = (more) => ['sendMessage', {text: 'x'.repeat(40), ...more}]
const date = (unix_time, length) =>
  text({entities: [{type: 'date_time', offset: 0, length, unix_time, date_time_format: 'r'}]})
const button = (callback_data) => text({reply_markup: {inline_keyboard: [[{text: 'Go', callback_data}]]}})
const rich = (blocks) => ['sendRichMessage', {rich_message: {blocks, skip_entity_detection: true}}]
const line = (length) => ({type: 'paragraph', text: 'x'.repeat(length)})
const quoted = (depth) => (depth > 1 ? {type: 'blockquote', blocks: [quoted(depth - 1)]} : line(1))
const row = (length) => ({type: 'table', cells: [Array(length).fill({text: 'x', align: 'left', valign: 'top'})]})
const draft = (more) => ['sendMessageDraft', {draft_id: 1, text: '', ...more}]
const file = (data, caption) => ['sendDocument', {document: new InputFile(Buffer.from(data), 'a.txt'), caption}]
const inDays = (days) => Math.floor(Date.now() / 1000) + days * 86_400

function photo(width, height) {
  const png = Buffer.alloc(24, '\x89PNG', 'latin1')
  png.writeUInt32BE(width, 16)
  png.writeUInt32BE(height, 20)
  return ['sendPhoto', {photo: new InputFile(png, 'a.png')}]
}

test.each([
  ['too long', text({text: 'x'.repeat(4096)}), text({text: 'x'.repeat(4097)})],
  ['out of range', ...[40, 41].map((length) => text({entities: [{type: 'bold', offset: 0, length}]}))],
  ['ENTITY_DATE_INVALID', date(inDays(1097), 5), date(inDays(1099), 5)],
  ['ENTITY_DATE_TOO_LONG', date(1, 31), date(1, 32)],
  ['BUTTON_DATA_INVALID', button('é'.repeat(32)), button('é'.repeat(33))],
  ['thread not found', text({message_thread_id: telegram.addTopic(chat_id)}), text({message_thread_id: 1})],
  ['PEER_INVALID', draft(), draft({chat_id: group})],
  ['RANDOM_ID_INVALID', draft(), draft({draft_id: 0})],
  ['32769 characters', rich([line(32_768)]), rich([line(32_769)])],
  ['501 blocks', rich(Array(250).fill(row(1))), rich([line(1), ...Array(250).fill(row(1))])],
  ['17 levels', rich([quoted(16)]), rich([quoted(17)])],
  ['21 columns', rich([row(20)]), rich([row(21)])],
  ['non-empty', file('a'), file('')],
  ['caption is too long', file('a', 'x'.repeat(1024)), file('a', 'x'.repeat(1025))],
  ['DIMENSIONS', photo(5000, 5000), photo(5000, 5001)],
  ['DIMENSIONS', photo(200, 10), photo(201, 10)]
])('it takes a request at the limit, and refuses the next as "%s"', async (reason, ...requests) => {
  const [within, over] = requests.map(
    ([method, body]) =>
      () =>
        raw[method]({chat_id, ...body})
  )
  await expect(within()).resolves.toBeTruthy()
  await expect(over()).rejects.toThrow(reason)
})

test('a poll waits for an update, which comes again until it is confirmed', async () => {
  const waiting = raw.getUpdates({timeout: 30})
  await expect.poll(() => telegram.requestsTo('getUpdates')).toHaveLength(1)
  const {update_id} = telegram.say(chat_id, 'Hello')
  expect(await waiting).toMatchObject([{update_id, message: {text: 'Hello'}}])
  expect(await raw.getUpdates({})).toHaveLength(1)
  expect(await raw.getUpdates({offset: update_id + 1})).toEqual([])
})
