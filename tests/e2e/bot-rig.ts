// The built bot and the real Claude Code, between mocks of Discord and of the Messages API.
import {spawn} from 'node:child_process'
import {once} from 'node:events'
import {mkdirSync, mkdtempSync, rmSync} from 'node:fs'
import {networkInterfaces, tmpdir} from 'node:os'
import {join} from 'node:path'
import {fileURLToPath} from 'node:url'
import {expect, onTestFinished, vi} from 'vitest'
import {MockDiscord} from '../discord/mock.ts'
import {claudeEnv, startMessagesApi} from './messages-api.ts'

export const claude = process.env.E2E_CLAUDE
if (!claude || Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('Run these with `npm run test:e2e`')

export const path = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url))
export const until = (check) => vi.waitFor(check, {timeout: 60_000, interval: 25})
export const forever = () => new Promise(() => {})
export const pixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

export async function setUp(settings = {}) {
  const [discord, api] = await Promise.all([MockDiscord.start(), startMessagesApi()])
  const home = mkdtempSync(join(tmpdir(), 'peter-e2e-'))
  const workspace = join(home, 'workspace')
  const channel = discord.addChannel()
  const children = []
  const env = {
    ...claudeEnv(api, home),
    TMPDIR: join(home, 'tmp'),
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.api,
    DISCORD_CHANNEL_ID: channel,
    PETER_USERS: discord.owner.id,
    PETER_CLAUDE: claude,
    PETER_WORKSPACE: workspace,
    PETER_GRACE_SECONDS: '0',
    ...settings
  }
  for (const folder of [workspace, env.TMPDIR]) mkdirSync(folder)
  // A busy machine can hold up either side for longer than Discord allows.
  discord.responseDeadlineMs = 15_000
  onTestFinished(async () => {
    for (const child of children) child.kill()
    await Promise.all(children.map(({exited}) => exited))
    api.close()
    await discord.close()
    rmSync(home, {recursive: true, maxRetries: 5})
  })

  function run(command, ...args) {
    const child = spawn(command, args, {cwd: command === claude ? workspace : home, env})
    child.exited = once(child, 'close').then(([code]) => code)
    child.log = ''
    child.stderr.on('data', (data) => (child.log += data))
    children.push(child)
    return child
  }
  const launch = () => run(process.execPath, path('examples/peter-bot/dist/main.js'))
  async function start() {
    const bot = launch()
    await Promise.race([once(bot.stdout, 'data'), bot.exited.then(() => expect.unreachable(bot.log))])
    return bot
  }
  const seen = () => discord.posted(channel).map(({content}) => content)
  const replies = ({id, channel_id}) =>
    discord.posted(channel_id).filter((sent) => sent.message_reference?.message_id === id)
  const replyTo = (message) => until(() => replies(message)[0].content)
  const ask = (...message) => replyTo(discord.say(channel, ...message))
  const lastRequest = () => JSON.stringify(api.requests.at(-1))
  const uploads = join(home, '.local', 'state', 'peter-bot', 'uploads')
  return {
    discord,
    api,
    env,
    uploads,
    replies,
    home,
    workspace,
    channel,
    run,
    launch,
    start,
    seen,
    replyTo,
    ask,
    lastRequest
  }
}
