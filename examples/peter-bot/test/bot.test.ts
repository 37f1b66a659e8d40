import {once} from 'node:events'
import {existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'
import {fileURLToPath} from 'node:url'
import {WebhookClient} from 'discord.js'
import {deliver} from 'discord-deliver'
import {expect, onTestFinished, test, vi} from 'vitest'
import {MockDiscord} from '../../../tests/discord/mock.ts'
import {createBot} from '../src/bot.ts'
import {readSettings} from '../src/settings.ts'

const until = (check) => vi.waitFor(check, {timeout: 30_000, interval: 10})
const image = (name) => ({name, data: name, type: 'image/png'})

async function setUp(env = () => ({})) {
  const discord = await MockDiscord.start()
  const workspace = mkdtempSync(join(tmpdir(), 'peter-bot-'))
  const [home, other] = [discord.addChannel(), discord.addChannel()]
  const webhook = discord.addWebhook(home)
  const settings = readSettings({
    PATH: process.env.PATH,
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.api,
    DISCORD_WEBHOOK_URL: webhook.url,
    PETER_USERS: discord.owner.id,
    PETER_CLAUDE: fileURLToPath(new URL('fake-claude.js', import.meta.url)),
    PETER_WORKSPACE: workspace,
    PETER_GRACE_SECONDS: '0',
    ...env({discord, home})
  })
  const log = []
  const it = {discord, workspace, home, other, webhook, log}

  it.start = async () => {
    it.bot = createBot(settings, (line) => log.push(line))
    await Promise.all([once(it.bot.client, 'clientReady'), it.bot.client.login(settings.token)])
  }
  it.go = () => writeFileSync(join(workspace, 'go'), '')
  it.turns = () => {
    const path = join(workspace, 'turns.jsonl')
    return existsSync(path) ? readFileSync(path, 'utf8').trim().split('\n').map(JSON.parse) : []
  }
  it.started = (count) => until(() => expect(it.turns()).toHaveLength(count))
  it.replies = ({id, channel_id}) =>
    discord
      .posted(channel_id)
      .flatMap((message) => (message.message_reference?.message_id === id ? message.content : []))
  it.replyTo = (message) => until(() => it.replies(message)[0] ?? expect.unreachable())
  it.ask = (text, options, channel = home) => it.replyTo(discord.say(channel, text, options))

  onTestFinished(async () => {
    await it.bot.close()
    await discord.close()
    rmSync(workspace, {recursive: true})
  })
  await it.start()
  return it
}

test('Claude gets the prompt on stdin, the date, the configured tools and no Discord secret', async () => {
  const {discord, ask, turns} = await setUp(({discord}) => ({
    PETER_TIME_ZONE: 'Asia/Tokyo',
    PETER_TOOLS: 'Bash(git log:*),mcp__brave',
    COPY: `Bot ${discord.token}`,
    BRAVE_API_KEY: 'kept'
  }))
  expect(await ask(`<@${discord.bot.id}> --help $(echo hi)`)).toBe('Heard: --help $(echo hi)')
  const [{args, env}] = turns()
  const after = (flag, count = 1) => args.slice(args.indexOf(flag) + 1).slice(0, count)
  expect(after('--append-system-prompt')[0]).toMatch(/Discord.*It is now \w+,? \d+ \w+ 2\d{3}.*Asia\/Tokyo/s)
  expect([after('--tools'), after('--allowedTools', 2)]).toEqual([['Bash'], ['Bash(git log:*)', 'mcp__brave']])
  expect(args.join()).not.toContain('echo hi')
  expect(env.BRAVE_API_KEY).toBe('kept')
  expect(JSON.stringify(env)).not.toMatch(/made-up|secret-/)
})

test.each([
  ['56', true],
  ['20', false]
])('with a table width of %s, a grid is drawn: %s', async (width, isGrid) => {
  const {ask} = await setUp(() => ({PETER_TABLE_WIDTH: width}))
  expect((await ask('table')).includes('```')).toBe(isGrid)
})

test('strangers start nothing and are not quoted, and other channels need a mention', async () => {
  const {discord, home, other, ask, turns} = await setUp(({home}) => ({PETER_CHANNELS: home}))
  const rude = discord.say(home, 'delete everything', {author: discord.stranger, files: [image('theirs.png')]})
  await ask('one', {replyTo: rude.id})
  discord.react(discord.posted(home).at(-1), '✅', discord.stranger)
  discord.react(rude, '✅')
  discord.say(other, 'not for the bot')
  await ask(`<@${discord.bot.id}> two`, {}, other)
  await ask('three', {}, discord.directChannel(discord.owner))
  await ask('four')
  expect(turns().map(({prompt}) => prompt)).toEqual(['one', 'two', 'three', 'four'])
  expect(JSON.stringify(turns())).not.toMatch(/delete everything|theirs/)
})

test('a conversation survives a restart, and a thread has its own', async () => {
  const it = await setUp()
  await it.ask('one')
  await it.bot.close()
  await it.start()
  await it.ask('two')
  await it.ask('three', {}, it.discord.addChannel({parent: it.home}))
  const [one, two, three] = it.turns()
  expect([one.flag, two.flag, three.flag]).toEqual(['--session-id', '--resume', '--session-id'])
  expect(two.session).toBe(one.session)
  expect(three.session).not.toBe(one.session)
})

test('a message that is redelivered after a restart is neither run nor answered again', async () => {
  const it = await setUp()
  const question = it.discord.say(it.home, 'dice')
  await it.replyTo(question)
  await it.bot.close()
  it.discord.nonces.clear()
  await it.start()
  it.discord.dispatch('MESSAGE_CREATE', question)
  await it.ask('next')
  expect(it.replies(question)).toHaveLength(1)
  expect(it.turns().map(({prompt}) => prompt)).toEqual(['dice', 'next'])
})

test('turns queue per channel, within the bound and the cap on processes', async () => {
  const it = await setUp(() => ({PETER_MAX_WAITING: '1', PETER_MAX_PROCESSES: '1'}))
  const first = it.discord.say(it.home, 'hold')
  await it.started(1)
  const [second, elsewhere] = [it.discord.say(it.home, 'second'), it.discord.say(it.other, 'elsewhere')]
  expect(await it.ask('third')).toContain('Too many requests')
  // The status shows that the other channel has been waiting for three seconds.
  await until(() => expect(it.discord.posted(it.other)).toHaveLength(1))
  expect(it.turns()).toHaveLength(1)
  it.go()
  await Promise.all([first, second, elsewhere].map(it.replyTo))
  expect(it.turns().map(({prompt}) => prompt)).toEqual(['hold', 'elsewhere', 'second'])
})

test.each(['stop', '🛑'])('%s ends the running and the waiting turn, but only from an allowed user', async (way) => {
  const {discord, home, other, ask, replies, replyTo, started, turns} = await setUp()
  const [running, waiting] = [discord.say(home, 'hold'), discord.say(home, 'waiting')]
  const stop = (author) => (way === 'stop' ? discord.say(home, 'Stop!', {author}) : discord.react(running, way, author))
  await started(1)
  stop(discord.stranger)
  await ask('meanwhile', {}, other)
  expect(replies(running)).toEqual([])
  stop(discord.owner)
  expect(await replyTo(running)).toMatch(/interrupted/)
  expect(await replyTo(waiting)).toBe('⏹️ Stopped.')
  expect(turns()).toHaveLength(2)
})

test('closing lets a turn finish within the grace period, and turns new ones away', async () => {
  const it = await setUp(() => ({PETER_GRACE_SECONDS: '60'}))
  const question = it.discord.say(it.home, 'hold')
  await it.started(1)
  const closed = it.bot.close()
  expect(await it.ask('late')).toContain('shutting down')
  it.go()
  await closed
  expect(it.replies(question)).toEqual(['Heard: hold'])
})

test('closing kills a process that ignores the interrupt, and leaves a notice but no status', async () => {
  const it = await setUp()
  it.discord.say(it.home, 'hold on tight')
  await it.started(1)
  await it.bot.close()
  expect(it.discord.posted(it.home)).toMatchObject([{content: expect.stringMatching(/^⚠️/)}])
})

test('a crash gives the reader a notice and the log the cause', async () => {
  const {ask, log} = await setUp()
  expect(await ask('crash')).toMatch(/^⚠️ Something went wrong/)
  await until(() => expect(log).toEqual(['Claude Code failed (1): out of memory']))
  expect(await ask('again')).toBe('Heard: again')
})

test('a crash in the middle of a turn gives one notice, and the log the cause', async () => {
  const {discord, home, ask, log} = await setUp()
  await ask('crash later')
  await until(() => expect(log).toEqual(['Claude Code failed (1): heap exhausted']))
  expect(discord.posted(home)).toMatchObject([{content: expect.stringMatching(/^⚠️/)}])
})

test.each(['token', 'webhook'])(
  'an alert that a cron job posted by %s has reactions, and can be answered',
  async (way) => {
    const it = await setUp()
    const {discord, home} = it
    const target =
      way === 'token'
        ? await (await discord.login()).channels.fetch(home)
        : new WebhookClient(it.webhook.client, {rest: {api: discord.api}})
    await deliver(target, [{content: '🔔 **Offer**', embeds: [{title: '£180'}]}, {content: 'Accept?'}])
    const alert = await until(() => discord.posted(home).find(({reacted}) => reacted[1]) ?? expect.unreachable())
    expect(alert.reacted).toEqual(['✅', '❌'])
    await it.bot.close()
    await it.start()
    discord.react(alert, '✅')
    expect(await it.replyTo(alert)).toContain('reacted to it with ✅')
    await it.ask('counter at £190', {replyTo: alert.id})
    expect(it.turns().map(({blocks}) => blocks[0].text)).toEqual(
      Array(2).fill(expect.stringMatching(/Offer.*£180.*Accept/))
    )
  }
)

test('at most eight images go to Claude: the message’s own, then the most recent', async () => {
  const it = await setUp()
  await it.bot.close()
  for (let index = 1; index <= 8; index++) it.discord.say(it.home, '', {files: [image(`old${index}`)]})
  await it.start()
  await it.ask('look', {files: [image('a'), image('b')]})
  const images = it.turns()[0].blocks.flatMap(({source}) => (source ? atob(source.data) : []))
  expect(images).toEqual(['a', 'b', 'old8', 'old7', 'old6', 'old5', 'old4', 'old3'])
})

test('other attachments are saved under safe names, within the size limit', async () => {
  const {workspace, ask, turns} = await setUp(() => ({PETER_MAX_FILE_MB: '1'}))
  const files = [
    {name: '../../sales.csv', data: 'a,b', type: 'text/csv'},
    {name: 'big.pdf', data: Buffer.alloc(2 ** 20 + 1), type: 'application/pdf'}
  ]
  await ask('', {files})
  const [saved, ...others] = readdirSync(join(workspace, 'attachments'))
  const path = join(workspace, 'attachments', saved)
  expect([saved, readFileSync(path, 'utf8'), others]).toEqual([expect.stringMatching(/^\d+-.*sales\.csv$/), 'a,b', []])
  expect(turns()[0].blocks.slice(0, 2)).toMatchObject([
    {text: expect.stringContaining(path)},
    {text: expect.stringContaining('over 1 MB')}
  ])
})
