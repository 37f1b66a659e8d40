// The built Telegram example, with the real Claude Code on its PATH. Started by run.js.
import {spawn} from 'node:child_process'
import {mkdtempSync, readFileSync, rmSync} from 'node:fs'
import {networkInterfaces, tmpdir} from 'node:os'
import {dirname, join} from 'node:path'
import {fileURLToPath} from 'node:url'
import {expect, onTestFinished, test, vi} from 'vitest'
import {MockTelegram} from '../telegram/mock.ts'
import {claudeEnv, startMessagesApi, text, toolUse} from './messages-api.ts'

const {E2E_CLAUDE: claude} = process.env
if (!claude || Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('Run these with `npm run test:e2e`')

const main = fileURLToPath(new URL('../../examples/telegram/dist/main.js', import.meta.url))
const until = (check) => vi.waitUntil(check, {timeout: 60_000, interval: 25})

test('the Telegram bot runs an allowed command without the token, remembers, stops and clears', async () => {
  const [telegram, api] = await Promise.all([MockTelegram.start(), startMessagesApi()])
  const home = mkdtempSync(join(tmpdir(), 'peter-e2e-'))
  const env = {
    ...claudeEnv(api, home),
    PATH: `${dirname(claude)}:/usr/bin:/bin`,
    CLAUDE_FOLDER: home,
    TELEGRAM_API_ROOT: telegram.origin,
    TELEGRAM_TOKEN: telegram.token,
    TELEGRAM_USERS: String(telegram.owner.id)
  }
  const bot = spawn(process.execPath, [main], {env, stdio: 'ignore'})
  onTestFinished(async () => {
    bot.kill()
    api.close()
    await telegram.close()
    rmSync(home, {recursive: true, maxRetries: 5})
  })
  const chat = telegram.privateChat()
  const shown = (words) => until(() => telegram.posted(chat).find(({text}) => text.includes(words)))
  const isRemembered = () => JSON.stringify(api.requests.at(-1).messages).includes('Save the variables')
  api.script.push(
    [toolUse('Bash', {command: 'env > env.txt'})],
    [text('They are saved.')],
    [text('One sheep. Two ', () => new Promise(() => {}))],
    [text('Hello again.')]
  )

  telegram.say(chat, 'Save the variables')
  telegram.click(await shown('env > env.txt'), 'Allow')
  await shown('They are saved.')
  const saved = readFileSync(join(home, 'env.txt'), 'utf8')
  expect([saved.includes('CLAUDE_FOLDER'), saved.includes(telegram.token)]).toEqual([true, false])

  telegram.say(chat, 'Count sheep')
  telegram.stop(await until(() => telegram.drafts.find(({text}) => text.includes('One sheep.'))))
  expect((await shown('One sheep.')).text).toContain('interrupted')
  expect(isRemembered()).toBe(true)

  telegram.say(chat, '/clear@peter_bot')
  telegram.say(chat, 'Hello')
  await shown('Hello again.')
  expect(isRemembered()).toBe(false)
})
