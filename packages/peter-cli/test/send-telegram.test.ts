import {expect, test} from 'vitest'
import {MockTelegram} from '../../../tests/telegram/mock.ts'
import {UsageError} from '../src/arguments.ts'
import {run} from '../src/commands/send.ts'
import {sendingTo} from './send.ts'

async function setUp(variables) {
  const telegram = await MockTelegram.start()
  const {set, send} = sendingTo(telegram, 'TELEGRAM', '--to', 'Telegram')
  const chat = telegram.addGroup()
  const topic = telegram.addTopic(chat)
  set({API_ROOT: `${telegram.origin}/`, TOKEN: `${telegram.token}\r\n`, CHAT: chat, THREAD: topic, ...variables})
  return {telegram, chat, topic, send}
}

test('posts to a topic, with long code as a file', async () => {
  const {telegram, chat, topic, send} = await setUp()
  expect(await send(`**Here** it is.\n\n\`\`\`py\n${'print(12345)\n'.repeat(400)}\`\`\``)).toBe(0)
  const [text, file] = telegram.posted(chat)
  expect([text.text.slice(0, 11), text.message_thread_id, file.message_thread_id]).toEqual([
    'Here it is.',
    topic,
    topic
  ])
  expect(String(telegram.uploads.get(file.document.file_id)).match(/print/g)).toHaveLength(400)
})

test.each([
  [{CHAT: ''}, [], 'set TELEGRAM_CHAT'],
  [{CHAT: 'my chat'}, [], 'TELEGRAM_CHAT must'],
  [{TOKEN: '"1:abc"'}, [], 'TELEGRAM_TOKEN must'],
  [{THREAD: 'news'}, [], 'TELEGRAM_THREAD must'],
  [{API_ROOT: 'nowhere'}, [], 'TELEGRAM_API_ROOT must'],
  [{}, ['--key', 'a'], '--key'],
  [{}, ['--mention', '1'], '--mention']
])('%j %j is refused before any request', async (variables, args, words) => {
  const {telegram, send} = await setUp(variables)
  const error = await send('Hello', ...args).catch((error) => error)
  expect([error instanceof UsageError, error.message, telegram.requests]).toEqual([
    true,
    expect.stringContaining(words),
    []
  ])
})

test('a token that is given as the file is not repeated', async () => {
  const {telegram} = await setUp()
  await expect(run([telegram.token, '--to', 'telegram'])).rejects.toThrow(`${telegram.bot.id}:••••`)
})
