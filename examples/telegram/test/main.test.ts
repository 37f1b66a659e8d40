import {spawn} from 'node:child_process'
import {once} from 'node:events'
import {mkdtempSync, readFileSync, rmSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'
import {fileURLToPath} from 'node:url'
import {afterAll, expect, test, vi} from 'vitest'
import {runExample} from '../../../tests/support/run-example.ts'
import {MockTelegram} from '../../../tests/telegram/mock.ts'

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url))
const until = (check) => vi.waitUntil(check, {timeout: 30_000, interval: 10})

const telegram = await MockTelegram.start()
const folder = mkdtempSync(join(tmpdir(), 'peter-telegram-'))
const env = {
  PATH: process.env.PATH,
  HOME: folder,
  TELEGRAM_API_ROOT: telegram.origin,
  TELEGRAM_TOKEN: telegram.token,
  TELEGRAM_USERS: `7, ${telegram.owner.id}`,
  CLAUDE_FOLDER: folder,
  CLAUDE_PATH: path('../../../tests/delivery/fake-claude.js')
}
const bot = spawn(process.execPath, [path('../dist/main.js')], {env})
let log = ''
for (const stream of [bot.stdout, bot.stderr]) stream.on('data', (chunk) => (log += chunk))

afterAll(async () => {
  bot.kill('SIGKILL')
  await telegram.close()
  rmSync(folder, {recursive: true, maxRetries: 5})
})

const turns = () => readFileSync(join(folder, 'turns.jsonl'), 'utf8').trim().split('\n').map(JSON.parse)
const shown = (chat, words) => until(() => telegram.posted(chat).find(({text}) => text.includes(words)))

test('a topic is one conversation, answered in order, and Claude is not given the token', async () => {
  const chat = telegram.addGroup()
  const threadId = telegram.addTopic(chat)
  const {message} = telegram.say(chat, 'one', {threadId})
  telegram.say(chat, 'two', {threadId})
  await shown(chat, 'Heard: two')
  expect(await shown(chat, 'Heard: one')).toMatchObject({message_thread_id: threadId, reply_to_message: message})
  expect(turns()).toMatchObject([{prompt: 'one'}, {prompt: 'two', pid: turns()[0].pid}])
  expect(JSON.stringify(turns())).not.toContain(telegram.token)
})

test('while a request waits, a stranger is ignored and refused, and the owner’s click still arrives', async () => {
  const chat = telegram.addGroup()
  telegram.say(chat, 'run make clean')
  const request = await shown(chat, 'make clean')
  telegram.say(chat, 'run rm -r .', {from: telegram.stranger})
  const {callback_query} = telegram.click(request, 'Deny', telegram.stranger)
  telegram.click(request, 'Allow')
  await shown(chat, 'The decision: allow.')
  expect(telegram.clicks.get(callback_query.id).answer).toMatchObject({show_alert: true})
  expect(log).toContain(`Ignored user ${telegram.stranger.id}`)
  expect(turns().at(-1).prompt).toBe('run make clean')
})

test('a command that names the bot reaches Claude without the name, and one for another bot does not', async () => {
  const [admin, member] = [telegram.addGroup(), telegram.addGroup({isAdmin: false})]
  const before = turns().length
  for (const text of ['/clear@other_bot', '/start@peter_bot', '/compact@Peter_Bot keep it']) telegram.say(admin, text)
  await shown(admin, 'Heard')
  telegram.say(member, '/clear@peter_bot')
  await shown(member, 'Heard')
  expect(turns().slice(before)).toMatchObject([{prompt: '/compact keep it'}, {prompt: '/clear'}])
})

test('a crash is told, and a draft’s Stop button ends the next turn', async () => {
  const chat = telegram.privateChat()
  telegram.say(chat, 'crash')
  await shown(chat, '⚠️')
  const before = telegram.drafts.length
  telegram.say(chat, 'wait')
  await until(() => turns().at(-1).prompt === 'wait')
  telegram.stop(await until(() => telegram.drafts[before]))
  await shown(chat, 'I have stopped.')
})

test('SIGTERM withdraws a waiting request and ends the bot, whose log holds no token', async () => {
  const chat = telegram.addGroup()
  telegram.say(chat, 'run make')
  const request = await shown(chat, 'make')
  bot.kill('SIGTERM')
  expect(await once(bot, 'close')).toEqual([0, null])
  expect(request.reply_markup).toBeUndefined()
  expect(log).not.toContain(telegram.token)
})

test.each([
  [{TELEGRAM_TOKEN: ''}, 'TELEGRAM_TOKEN'],
  [{TELEGRAM_USERS: '@owner'}, 'TELEGRAM_USERS'],
  [{CLAUDE_FOLDER: ''}, 'CLAUDE_FOLDER'],
  [{TELEGRAM_TOKEN: '1:wrong'}, '401: Unauthorized']
])('%j is refused in one line', async (wrong, words) => {
  const {status, stderr} = await runExample('telegram', '', {...env, ...wrong})
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(words)]])
})
