// The bot in this process, with the real discord.js and Agent SDK, a mock of Discord, and fake-claude.js.
import {once} from 'node:events'
import {existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'
import {fileURLToPath} from 'node:url'
import {expect, onTestFinished, vi} from 'vitest'
import {MockDiscord} from '../../../tests/discord/mock.ts'
import {Bot} from '../src/bot.ts'
import {readSettings} from '../src/settings.ts'

export const until = (check) => vi.waitFor(check, {timeout: 30_000, interval: 10})
export const image = (name) => ({name, data: name, type: 'image/png'})

export async function setUp(env = () => ({})) {
  const discord = await MockDiscord.start()
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'peter-bot-')))
  const [workspace, statePath] = [join(folder, 'workspace'), join(folder, 'state', 'state.json')]
  const [home, other] = [discord.addChannel(), discord.addChannel()]
  const webhook = discord.addWebhook(home)
  const log = []
  const it = {discord, workspace, statePath, home, other, webhook, log}
  mkdirSync(workspace)
  // A busy machine can hold up either side for longer than Discord allows.
  discord.responseDeadlineMs = 15_000

  it.start = async (changes) => {
    const settings = readSettings({
      PATH: process.env.PATH,
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.api,
      DISCORD_WEBHOOK_URL: webhook.url,
      PETER_USERS: discord.owner.id,
      PETER_CLAUDE: fileURLToPath(new URL('fake-claude.js', import.meta.url)),
      PETER_WORKSPACE: workspace,
      PETER_STATE: statePath,
      PETER_GRACE_SECONDS: '0',
      PETER_TIME_ZONE: 'Europe/London',
      ...env(it),
      ...changes
    })
    it.bot = new Bot(settings, (line) => log.push(line))
    discord.commands = []
    await Promise.all([once(it.bot.client, 'clientReady'), it.bot.client.login(settings.token)])
    await until(() => expect(discord.commands).toHaveLength(6))
  }
  it.state = () => JSON.parse(readFileSync(statePath, 'utf8'))
  /** `meanwhile` may change the state that it is given. */
  it.restart = async (meanwhile, changes) => {
    await it.bot.close()
    const state = it.state()
    await meanwhile?.(state)
    writeFileSync(statePath, JSON.stringify(state))
    discord.forgetNonces()
    await it.start(changes)
  }
  it.go = (name = 'go') => writeFileSync(join(workspace, name), '')
  it.turns = () => {
    const path = join(workspace, 'turns.jsonl')
    return existsSync(path) ? readFileSync(path, 'utf8').trim().split('\n').map(JSON.parse) : []
  }
  it.prompts = () => it.turns().map(({prompt}) => prompt)
  it.given = () => JSON.stringify(it.turns().at(-1).blocks)
  it.started = (count) => until(() => expect(it.turns()).toHaveLength(count))
  it.replies = ({id, channel_id}) =>
    discord
      .posted(channel_id)
      .flatMap((message) => (message.message_reference?.message_id === id ? message.content : []))
  it.replyTo = (message) => until(() => it.replies(message)[0] ?? expect.unreachable())
  it.ask = (text, options, channel = home) => it.replyTo(discord.say(channel, text, options))
  it.all = (pattern, channel = home) => discord.posted(channel).filter(({content}) => pattern.test(content))
  it.find = (pattern, channel) => until(() => it.all(pattern, channel).at(-1) ?? expect.unreachable(String(pattern)))
  it.command = async (...given) => {
    const {message} = await discord.command(home, ...given)
    await until(() => expect(message.content).toMatch(/^(?!.*⏱️)./s))
    return message
  }

  onTestFinished(async () => {
    await it.bot.close()
    await discord.close()
    rmSync(folder, {recursive: true})
  })
  await it.start()
  return it
}

export function isAlive(pid) {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}
