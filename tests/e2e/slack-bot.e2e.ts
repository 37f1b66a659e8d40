// The built Slack example, with the real Claude Code found on its PATH. Started by run.js.
import {spawn} from 'node:child_process'
import {once} from 'node:events'
import {mkdtempSync, readFileSync, rmSync} from 'node:fs'
import {networkInterfaces, tmpdir} from 'node:os'
import {dirname, join} from 'node:path'
import {fileURLToPath} from 'node:url'
import {expect, onTestFinished, test, vi} from 'vitest'
import {MockSlack} from '../slack/mock.ts'
import {claudeEnv, startMessagesApi, text, toolUse} from './messages-api.ts'

const {E2E_CLAUDE: claude} = process.env
if (!claude || Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('Run these with `npm run test:e2e`')

test('an allowed command sees no token, and the thread’s next turn remembers the first', async () => {
  const [slack, api] = await Promise.all([MockSlack.start(), startMessagesApi()])
  const home = mkdtempSync(join(tmpdir(), 'peter-e2e-'))
  const env = {
    ...claudeEnv(api, home),
    PATH: `${dirname(claude)}:/usr/bin:/bin`,
    SLACK_API_URL: slack.api,
    SLACK_TOKEN: slack.token,
    SLACK_APP_TOKEN: slack.appToken,
    SLACK_USERS: slack.owner,
    CLAUDE_FOLDER: home
  }
  const bot = spawn(process.execPath, [fileURLToPath(new URL('../../examples/slack/dist/main.js', import.meta.url))], {
    env
  })
  const closed = once(bot, 'close')
  onTestFinished(async () => {
    bot.kill()
    await closed
    api.close()
    await slack.close()
    rmSync(home, {recursive: true, maxRetries: 5})
  })
  await once(bot.stdout, 'data')

  const channel = slack.addChannel({direct: true})
  const shown = (words) =>
    vi.waitFor(() => slack.posted(channel).find((each) => each.text.includes(words)) ?? expect.unreachable(words), {
      timeout: 60_000,
      interval: 25
    })
  api.script.push([toolUse('Bash', {command: 'env > env.txt'})], [text('It is **saved**.')], [text('In env.txt.')])
  const {ts} = slack.say(channel, 'Save the environment')
  slack.click(await shown('Run this command?'), 'Allow')
  await shown('It is saved.')
  slack.say(channel, 'Where?', {threadTs: ts})
  await shown('In env.txt.')

  const saved = readFileSync(join(home, 'env.txt'), 'utf8')
  expect(saved).toContain('CLAUDE_FOLDER')
  expect(saved).not.toMatch(/xoxb-|xapp-/)
  expect(JSON.stringify(api.requests.at(-1).messages)).toContain('Save the environment')
})
