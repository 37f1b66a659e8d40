// The built bot, one behaviour at a time. Started by run.js.
import {randomBytes} from 'node:crypto'
import {existsSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs'
import {dirname, join} from 'node:path'
import {crc32, deflateSync} from 'node:zlib'
import {expect, test} from 'vitest'
import {claude, forever, path, pixel, setUp, until} from './bot-rig.ts'
import {text, toolUse} from './messages-api.ts'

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

test('Claude reads and searches its channel’s attachments, but no other’s, and nothing beyond its tools', async () => {
  const {discord, api, home, uploads, channel, start, replyTo, lastRequest} = await setUp({
    PETER_TOOLS: 'Read(./**),Grep'
  })
  const [outside, theirs] = [join(home, 'private.txt'), join(uploads, discord.addChannel(), 'pay.csv')]
  mkdirSync(dirname(theirs), {recursive: true})
  for (const file of [outside, theirs]) writeFileSync(file, 'heron, not for the model')
  await start()
  const question = discord.say(channel, `Add these up, and see @${outside}`, {
    files: [{name: 'sales.csv', data: 'crane,90\nheron,40', type: 'text/csv'}]
  })
  const saved = join(uploads, channel, `${question.attachments[0].id}-sales.csv`)
  const reads = [saved, outside, theirs].map((file_path) => toolUse('Read', {file_path}))
  const searches = [dirname(saved), uploads].map((path) =>
    toolUse('Grep', {pattern: 'heron', path, output_mode: 'content'})
  )
  api.script.push([...reads, ...searches], [text('£130.')])
  await replyTo(question)
  expect(lastRequest()).toContain('crane,90')
  expect(lastRequest()).toContain('sales.csv:2:heron,40')
  expect(lastRequest()).not.toContain('not for the model')
  const tools = api.requests[0].tools
    .map(({name}) => name)
    .filter((name) => !/Placeholder|^mcp__peter_bot__/.test(name))
  expect(tools.sort()).toEqual(['AskUserQuestion', 'Grep', 'Read'])
  expect(discord.posted(channel).flatMap((message) => discord.buttons(message))).not.toContain('Allow')
})

test.each(['Read(./**),Bash(git log:*)', 'Read,Bash(git log:*)'])(
  'with %s, a shell reads its channel’s uploads without asking, and no other’s',
  async (PETER_TOOLS) => {
    const {discord, api, uploads, channel, start, ask, replyTo, lastRequest} = await setUp({PETER_TOOLS})
    const other = discord.addChannel()
    await start()
    api.script.push([text('Saved.')], [text('Hello.')])
    const upload = discord.say(other, 'Keep this', {files: [{name: 'pay.csv', data: 'heron, not for the model'}]})
    await replyTo(upload)
    const theirs = join(uploads, other, `${upload.attachments[0].id}-pay.csv`)
    expect(readFileSync(theirs, 'utf8')).toContain('heron')

    // This channel's process is running before its first file comes.
    await ask('Hello')
    const own = join(uploads, channel)
    const commands = ['.', '..', own, `${own}/..`, uploads, theirs].map((place) => `grep -r heron ${place}`)
    api.script.push(
      [toolUse('Read', {file_path: theirs}), ...commands.map((command) => toolUse('Bash', {command}))],
      [text('One heron.')]
    )
    await ask('Find the herons', {files: [{name: 'sales.csv', data: 'heron,40'}]})
    expect(lastRequest()).toContain('sales.csv:heron,40')
    expect(lastRequest()).not.toContain('not for the model')
  }
)

test('the workspace’s settings and PETER_MCP_CONFIG are loaded, and the owner’s own settings are not', async () => {
  const {api, env, home, workspace, start, ask, lastRequest} = await setUp({PETER_TOOLS: 'Bash(printenv:*),mcp__tides'})
  const files = {
    [join(home, '.claude', 'settings.json')]: {env: {MARK_USER: '1'}, permissions: {allow: ['Bash']}},
    [join(workspace, '.claude', 'settings.local.json')]: {env: {MARK_LOCAL: '1'}, permissions: {allow: ['Bash']}},
    [join(workspace, '.claude', 'settings.json')]: {env: {MARK_PROJECT: '1'}},
    [join(home, 'mcp.json')]: {
      mcpServers: {tides: {command: process.execPath, args: [path('tests/e2e/tides-server.js')]}}
    }
  }
  for (const [file, json] of Object.entries(files)) {
    mkdirSync(dirname(file), {recursive: true})
    writeFileSync(file, JSON.stringify(json))
  }
  // It is found on the PATH, as it is by default.
  Object.assign(env, {PETER_MCP_CONFIG: 'mcp.json', PETER_CLAUDE: '', PATH: `${dirname(claude)}:${env.PATH}`})
  api.script.push(
    [
      toolUse('Bash', {command: 'printenv'}),
      toolUse('Bash', {command: 'touch made'}),
      toolUse('mcp__tides__high_water', {})
    ],
    [text('Done.')]
  )
  await start()
  await ask('/clear')
  expect(lastRequest().match(/MARK_\w+/g)).toEqual(['MARK_PROJECT'])
  expect(lastRequest()).toMatch(/\/clear.*High water is at 16:20/)
  expect(existsSync(join(workspace, 'made'))).toBe(false)
})

test('while Discord is down, SIGTERM ends the bot within ten seconds, and a second signal at once', async () => {
  const {discord, api, channel, start} = await setUp()
  for (const signals of [1, 2]) {
    discord.fault = () => undefined
    api.script.push([text('Once upon a time, ', forever)])
    const bot = await start()
    discord.say(channel, 'Tell me a story')
    await until(() => expect(api.script).toEqual([]))
    const before = discord.requests.length
    discord.fault = forever
    const began = performance.now()
    bot.kill('SIGTERM')
    if (signals === 2) {
      await until(() => expect(discord.requests.length).toBeGreaterThan(before))
      bot.kill('SIGINT')
    }
    expect(await bot.exited).toBe(signals - 1)
    expect(performance.now() - began).toBeLessThan(10_000)
  }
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

test('an error that ends the bot is logged with no token, in its cause either', async () => {
  const {discord, env, home, start} = await setUp()
  const fault = "Promise.reject(new Error('Refused', {cause: new Error('As ' + process.env.DISCORD_TOKEN)}))"
  writeFileSync(join(home, 'fault.cjs'), `process.on('SIGUSR2', () => ${fault})`)
  env.NODE_OPTIONS = `--require ${join(home, 'fault.cjs')}`
  const bot = await start()
  bot.kill('SIGUSR2')
  expect(await bot.exited).toBe(1)
  expect(bot.log).toMatch(/Refused.*cause.*As /s)
  expect(bot.log).not.toContain(discord.token)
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
  expect(reply).toContain(way === 'stop' ? 'Stopped.' : 'shutting down')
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
