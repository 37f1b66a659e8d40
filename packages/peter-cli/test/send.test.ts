import {fileURLToPath} from 'node:url'
import {expect, onTestFinished, test, vi} from 'vitest'
import {MockDiscord} from '../../../tests/discord/mock.ts'
import {localFolder, PNG} from '../../../tests/support/local-folder.ts'
import {UsageError} from '../src/arguments.ts'
import {run} from '../src/commands/send.ts'
import {sendingTo} from './send.ts'

const user = '123456789012345678'

async function setUp(kind) {
  const discord = await MockDiscord.start()
  const {set, send} = sendingTo(discord, 'DISCORD')
  const channel = discord.addChannel()
  const webhook = discord.addWebhook(channel)
  set({API_URL: discord.api, WEBHOOK_URL: webhook.url, TOKEN: '', CHANNEL_ID: ''})
  if (kind === 'channel') set({TOKEN: discord.token, CHANNEL_ID: channel})
  return {discord, channel, webhook, set, send}
}

test.each(['webhook', 'channel'])('posts to a %s, and pings only the named user, once', async (kind) => {
  const {discord, channel, send} = await setUp(kind)
  expect(await send(`# Hello @everyone\n\n${'Some words. '.repeat(200)}`, '--mention', user)).toBe(0)
  const [first, second] = discord.posted(channel)
  expect(first.content).toMatch(new RegExp(`^<@${user}>\\n\\*\\*Hello`))
  expect([first.allowed_mentions, second.allowed_mentions]).toEqual([{parse: [], users: [user]}, {parse: []}])
  expect(first.author.username).toBe(kind === 'webhook' ? 'cron' : 'peter')
})

test('posts to the thread in a webhook URL', async () => {
  const {discord, channel, webhook, set, send} = await setUp('webhook')
  const thread = discord.addChannel({parent: channel})
  set({WEBHOOK_URL: ` ${webhook.url}?thread_id=${thread}\r`})
  await send('Hi')
  expect(discord.posted(thread)).toMatchObject([{content: 'Hi'}])
})

test('in a channel, an alert gets its reactions, and neither a fault nor a rerun doubles it', async () => {
  const {discord, channel, send} = await setUp('channel')
  discord.failNext('POST /channels/*/messages', 'drop after storing')
  for (const _ of [1, 2]) await send('🔔 **Offer**\n£180', '--key', 'offer-7', '--mention', `<@${user}>`)
  expect(discord.posted(channel)).toMatchObject([{reacted: ['✅', '❌']}])
})

test('NO_REPLY posts nothing, not even the mention, and empty input is an error', async () => {
  const {discord, send} = await setUp('webhook')
  expect(await send('NO_REPLY', '--mention', user)).toBe(0)
  await expect(send('\n')).rejects.toThrow('The input is empty')
  expect(discord.requests).toEqual([])
})

test.each([
  [() => ({WEBHOOK_URL: ''}), [], 'Nowhere to send'],
  [({webhook}) => ({WEBHOOK_URL: `${webhook.url}/github`}), [], 'must look like'],
  [({webhook}) => ({WEBHOOK_URL: `${webhook.url}y`}), [], 'check the webhook URL'],
  [({channel}) => ({CHANNEL_ID: channel}), [], 'DISCORD_TOKEN must'],
  [({channel}) => ({CHANNEL_ID: 'secret-token', TOKEN: channel}), [], 'DISCORD_CHANNEL_ID must'],
  [({channel}) => ({CHANNEL_ID: channel, TOKEN: 'secret-token'}), [], 'check the token'],
  [({channel}) => ({CHANNEL_ID: channel, TOKEN: '“secret-\ntoken”'}), [], 'stray character'],
  [({discord}) => ({CHANNEL_ID: user, TOKEN: discord.token}), [], 'check the channel id'],
  [() => ({}), ['--mention', 'everyone'], '--mention takes a user id'],
  [() => ({}), ['--key', 'a'], '--key needs']
])('mistake %# is named, without any secret', async (variables, args, advice) => {
  const world = await setUp('webhook')
  world.set(variables(world))
  const {message} = await world.send('Hi', ...args).catch((error) => error)
  expect(message).toContain(advice)
  expect(message).not.toMatch(/secret-|made-up/)
})

test('a webhook URL given as the file is not repeated', async () => {
  const {webhook} = await setUp('webhook')
  await expect(run([webhook.url])).rejects.toThrow(/webhooks\/\d+\/••••: no such file/)
})

const transcript = fileURLToPath(new URL('../../../tests/fixtures/live/transcript/one-turn.jsonl', import.meta.url))
const stop = (transcript_path) =>
  JSON.stringify({
    session_id: 's',
    transcript_path,
    hook_event_name: 'Stop',
    last_assistant_message: 'Saved it in `a.txt`.'
  })

test('--hook adds the transcript’s text to Stop’s, and a missing transcript costs only that', async () => {
  const {discord, channel, send} = await setUp('webhook')
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => log.mockRestore())
  for (const path of [transcript, `${transcript}.gone`])
    expect(await send(stop(path), '--hook', '--notes', 'inline')).toBe(0)
  expect(discord.posted(channel).map(({content}) => content)).toEqual([
    expect.stringMatching(/^The answer is \*\*42\*\*\.[^S]*Saved it in `a.txt`\.$/),
    'Saved it in `a.txt`.'
  ])
  expect(log.mock.calls).toEqual([[expect.stringContaining('transcript could not be read (ENOENT)')]])
})

test('--hook takes input that is indented, and however deeply nested', async () => {
  const {discord, channel, send} = await setUp('webhook')
  await send(stop(null).replace('{', `{\r\n  "tasks": ${'['.repeat(20_000)}${']'.repeat(20_000)},\r\n`), '--hook')
  expect(discord.posted(channel)).toMatchObject([{content: 'Saved it in `a.txt`.'}])
})

test.each([
  [stop(transcript), ['--mentoin'], {}, 'Unknown option'],
  [stop(transcript), [], {WEBHOOK_URL: ''}, 'Nowhere to send'],
  [stop(transcript).slice(0, 40), [], {}, 'not JSON'],
  ['{"result": "Hi"}', [], {}, 'lacks "hook_event_name"']
])('with --hook, mistake %# is named, and is not the kind that exits with 2', async (input, args, variables, cause) => {
  const {discord, set, send} = await setUp('webhook')
  set(variables)
  const error = await send(input, '--hook', ...args).catch((error) => error)
  expect(error.message).toContain(cause)
  expect(error).not.toBeInstanceOf(UsageError)
  expect(discord.requests).toEqual([])
})

test.each(['webhook', 'channel'])('with --files, a picture reaches a %s unchanged, with alt text', async (kind) => {
  const {discord, send} = await setUp(kind)
  await send('Here:\n![A dot](a.png)', '--files', localFolder({'a.png': PNG}).root)
  expect(discord.requests.at(-1)).toMatchObject({
    body: {content: 'Here:', attachments: [{description: 'A dot'}]},
    files: [{name: 'a.png', data: PNG}]
  })
})
