// The built bot and the real Claude Code, between mocks of Discord and of the Messages API. Started by run.js.
import {spawn} from 'node:child_process'
import {randomBytes} from 'node:crypto'
import {once} from 'node:events'
import {mkdirSync, mkdtempSync, rmSync, writeFileSync} from 'node:fs'
import {networkInterfaces, tmpdir} from 'node:os'
import {join} from 'node:path'
import {fileURLToPath} from 'node:url'
import {crc32, deflateSync} from 'node:zlib'
import {expect, onTestFinished, test, vi} from 'vitest'
import {MockDiscord} from '../discord/mock.ts'
import {claudeEnv, startMessagesApi, text, toolUse} from './messages-api.ts'

const claude = process.env.E2E_CLAUDE
if (!claude || Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('Run these with `npm run test:e2e`')

const path = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url))
const until = (check) => vi.waitFor(check, {timeout: 60_000, interval: 25})
const forever = () => new Promise(() => {})
const pixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

/** A square PNG that does not compress. */
function noise(side) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex')
  const chunk = (name, ...parts) => {
    const body = Buffer.concat([Buffer.from(name), ...parts])
    return Buffer.concat([word(body.length - 4), body, word(crc32(body))])
  }
  const rows = Buffer.concat(Array.from({length: side}, () => randomBytes(side * 3 + 1).fill(0, 0, 1)))
  return Buffer.concat([
    Buffer.from(pixel, 'base64').subarray(0, 8),
    chunk('IHDR', word(side), word(side), Buffer.from([8, 2, 0, 0, 0])),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND')
  ])
}

async function setUp(settings = {}) {
  const [discord, api] = await Promise.all([MockDiscord.start(), startMessagesApi()])
  const home = mkdtempSync(join(tmpdir(), 'peter-e2e-'))
  const workspace = join(home, 'workspace')
  const channel = discord.addChannel()
  const children = []
  const env = {
    ...claudeEnv(api, home),
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.api,
    DISCORD_CHANNEL_ID: channel,
    PETER_USERS: discord.owner.id,
    PETER_CLAUDE: claude,
    PETER_WORKSPACE: workspace,
    PETER_GRACE_SECONDS: '0',
    ...settings
  }
  mkdirSync(workspace)
  onTestFinished(async () => {
    for (const child of children) child.kill()
    await Promise.all(children.map(({exited}) => exited))
    api.close()
    await discord.close()
    rmSync(home, {recursive: true})
  })

  function run(command, ...args) {
    const child = spawn(command, args, {cwd: home, env})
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
  const replyTo = ({id}) =>
    until(() => discord.posted(channel).find((sent) => sent.message_reference?.message_id === id).content)
  const ask = (...message) => replyTo(discord.say(channel, ...message))
  const lastRequest = () => JSON.stringify(api.requests.at(-1))
  return {discord, api, home, workspace, channel, run, launch, start, seen, replyTo, ask, lastRequest}
}

test('a gateway message goes through a tool call to the status and the answer', async () => {
  const {api, workspace, start, seen, ask, lastRequest} = await setUp({
    PETER_TOOLS: 'Read(./**)',
    PETER_PREVIEW: 'on',
    PETER_TIME_ZONE: 'Asia/Tokyo'
  })
  writeFileSync(join(workspace, 'notes.md'), 'Bins go out on Thursday')
  writeFileSync(join(workspace, 'CLAUDE.md'), 'You are Peter, the butler.')
  const statuses = []
  const shown = (words) => async () =>
    statuses.push(
      await until(() =>
        seen()
          .find((line) => line.includes(words))
          .trim()
      )
    )
  api.script.push(
    [text('Let me check your notes.'), toolUse('Read', {file_path: join(workspace, 'notes.md')})],
    [text(shown('notes.md'), 'The bins go out on **Thurs', shown('The bins'), 'day**.')]
  )
  const bot = await start()

  expect(await ask('When do the bins go out?')).toBe('The bins go out on **Thursday**.')
  expect(statuses).toEqual([
    expect.stringMatching(/^📖 Reading files…\n-# ✓ Read: notes\.md\n-# ⏱️ \d+ s$/),
    expect.stringMatching(/^✍️ Writing…\n-# ✓ Read: notes\.md\nThe bins go out on\n-# ⏱️ \d+ s$/)
  ])
  await until(() => expect(seen()).toHaveLength(1))
  expect(lastRequest()).toContain('Peter, the butler')
  expect(lastRequest()).toContain('Bins go out on Thursday')
  expect(JSON.stringify(api.requests[0].system)).toMatch(/Discord.*Asia\/Tokyo/)
  expect(bot.log).toBe('')
})

test('a conversation, with its image, survives SIGTERM and a restart, and nothing is posted twice', async () => {
  const {discord, api, channel, start, seen, replyTo, ask, lastRequest} = await setUp()
  api.script.push([text('Noted.')], [text('It is 4711.')])
  const bot = await start()
  const files = [{name: 'door.png', data: Buffer.from(pixel, 'base64'), type: 'image/png'}]
  const first = discord.say(channel, 'The door code is 4711', {files})
  await replyTo(first)
  expect(lastRequest()).toContain(pixel)
  bot.kill('SIGTERM')
  expect(await bot.exited).toBe(0)

  await start()
  discord.dispatch('MESSAGE_CREATE', first)
  await ask('What is the door code?')
  await until(() => expect(seen()).toEqual(['Noted.', 'It is 4711.']))
  expect(lastRequest()).toMatch(/The door code is 4711.*Noted\..*What is the door code/)
})

test('Claude reads a saved attachment, but nothing beyond its tools', async () => {
  const {discord, api, home, workspace, channel, start, replyTo, lastRequest} = await setUp({PETER_TOOLS: 'Read(./**)'})
  const outside = join(home, 'private.txt')
  writeFileSync(outside, 'not for the model')
  await start()
  const question = discord.say(channel, `Add these up, and see @${outside}`, {
    files: [{name: 'sales.csv', data: 'crane,90', type: 'text/csv'}]
  })
  const saved = join(workspace, 'attachments', `${question.attachments[0].id}-sales.csv`)
  api.script.push([toolUse('Read', {file_path: saved}), toolUse('Read', {file_path: outside})], [text('£90.')])
  await replyTo(question)
  expect(lastRequest()).toContain('crane,90')
  expect(lastRequest()).not.toContain('not for the model')
  expect(api.requests[0].tools.map(({name}) => name).filter((name) => !/Placeholder/.test(name))).toEqual(['Read'])
})

test('a photo that is large, mislabelled or broken does not fail the turn', async () => {
  const {api, start, ask} = await setUp()
  api.script.push([text('Seen.')])
  await start()
  const files = [
    {name: 'large.png', data: noise(1600), type: 'image/png'},
    {name: 'mislabelled.jpg', data: Buffer.from(pixel, 'base64'), type: 'image/jpeg'},
    {name: 'broken.png', data: 'not an image', type: 'image/png'}
  ]
  expect(await ask('What are these?', {files})).toBe('Seen.')
  const images = api.requests[0].messages.flatMap(({content}) => content).filter(({type}) => type === 'image')
  // The API refuses an image over 5 MB, or whose bytes are not of its stated type.
  expect(images.map(({source}) => source.data.length <= 5 * 2 ** 20)).toEqual([true, true])
  expect(images[1].source.media_type).toBe('image/png')
})

test('Claude’s own shell does not have the Discord token', async () => {
  const {discord, api, start, ask, lastRequest} = await setUp({PETER_TOOLS: 'Bash'})
  api.script.push([toolUse('Bash', {command: 'echo "user=$PETER_USERS token=$DISCORD_TOKEN."'})], [text('Done.')])
  await start()
  await ask('Check the settings')
  expect(lastRequest()).toContain(`user=${discord.owner.id} token=.`)
})

test.each(['stop', 'SIGTERM'])('%s ends a turn with what it has so far, and leaves no status', async (way) => {
  const {discord, api, channel, start, seen, replyTo} = await setUp({PETER_PREVIEW: 'on'})
  api.script.push([text('Once upon a time, ', forever)])
  const bot = await start()
  const question = discord.say(channel, 'Tell me a story')
  await until(() => expect(seen()[0]).toContain('Once upon'))
  if (way === 'stop') discord.say(channel, 'stop')
  else bot.kill('SIGTERM')
  const reply = await replyTo(question)
  expect(reply).toContain('Once upon a time')
  expect(reply).toContain('interrupted')
  await until(() => expect(seen()).toEqual([reply]))
  if (way === 'SIGTERM') return expect(await bot.exited).toBe(0)
  api.script.push([text('Hello again.')])
  expect(await replyTo(discord.say(channel, 'Hello'))).toBe('Hello again.')
})

test('an alert from `claude -p | peter send` is answered with a reaction', async () => {
  const {discord, api, channel, run, start, replyTo, lastRequest} = await setUp()
  api.script.push(
    [text('🔔 **eBay Alert**\nAn offer of £180.\n\nReact ✅ to accept, ❌ to decline.')],
    [text('Accepted.')]
  )
  const cron = run(claude, '-p', 'Check for offers', '--output-format', 'stream-json', '--verbose')
  const send = run(process.execPath, path('packages/peter-cli/dist/main.js'), 'send')
  cron.stdin.end()
  cron.stdout.pipe(send.stdin)
  expect([await send.exited, send.log]).toEqual([0, ''])
  const [alert] = discord.posted(channel)
  expect(alert.reacted).toEqual(['✅', '❌'])

  await start()
  discord.react(alert, '✅')
  expect(await replyTo(alert)).toBe('Accepted.')
  expect(lastRequest()).toMatch(/An offer of £180.*reacted to it with ✅/)
})

test.each([
  [{PETER_USERS: ''}, /^PETER_USERS is not set/],
  [{DISCORD_TOKEN: 'wrong-token'}, /^Discord refused DISCORD_TOKEN/],
  [{PETER_CLAUDE: './missing'}, /^Cannot run .*PETER_CLAUDE/],
  [{}, /^Turn on Message Content Intent/]
])('with %j and no Message Content Intent, the bot does not start, and says why in a line', async (settings, line) => {
  const {discord, launch} = await setUp(settings)
  discord.messageContentEnabled = false
  const bot = launch()
  expect(await bot.exited).toBe(1)
  expect(bot.log.trim().split('\n')).toEqual([expect.stringMatching(line)])
})
