import {expect, test} from 'vitest'
import {notifies} from '../../../scripts/platforms/slack.js'
import {MockSlack} from '../../../tests/slack/mock.ts'
import {UsageError} from '../src/arguments.ts'
import {run} from '../src/commands/send.ts'
import {sendingTo} from './send.ts'

async function setUp(variables = {}) {
  const slack = await MockSlack.start()
  const {set, send} = sendingTo(slack, 'SLACK', '--to', 'slack')
  const channel = slack.addChannel()
  const {ts} = slack.say(channel, 'Hello')
  set({API_URL: slack.api, TOKEN: `${slack.token}\r\n`, CHANNEL: channel, THREAD_TS: ts, ...variables})
  return {slack, ts, send, posted: () => slack.posted(channel)}
}

test('posts once through a fault, in the thread, with long code as a file', async () => {
  const {slack, ts, send, posted} = await setUp()
  const code = 'print(1)\n'.repeat(600)
  slack.failNext('chat.postMessage', 'drop after storing')
  expect(await send(`Here:\n\n\`\`\`py\n${code}\`\`\``)).toBe(0)
  expect(posted().map(({thread_ts, files}) => [thread_ts, files && String(files[0].data)])).toEqual([
    [ts, undefined],
    [ts, code]
  ])
})

test.each([
  ['a short reply', 'Hello <!channel>', [true]],
  ['one with 50 blocks', 'a\n\n-# b\n\n'.repeat(25), [true, false]]
])('--mention pings once in %s', async (_, input, pings) => {
  const {slack, send, posted} = await setUp()
  await send(input, '--mention', slack.owner)
  expect(posted().map(({blocks}) => notifies(blocks))).toEqual(pings)
  expect(posted()[0].text.match(/<.*?>/g)).toEqual([`<@${slack.owner}>`])
})

test('NO_REPLY posts nothing, even with a mention', async () => {
  const {slack, send} = await setUp()
  expect([await send('NO_REPLY', '--mention', slack.owner), slack.requests]).toEqual([0, []])
})

test.each([
  [{TOKEN: ''}, [], 'Nowhere to send'],
  [{TOKEN: '"xoxb-a"'}, [], 'stray character'],
  [{CHANNEL: '#general'}, [], 'must be an id'],
  [{THREAD_TS: 'p1700000000000100'}, [], 'SLACK_THREAD_TS'],
  [{}, ['--mention', '@ann'], 'member id'],
  [{}, ['--key', 'a'], 'cannot tell a repeat']
])('%j %j is refused before any request', async (variables, args, words) => {
  const {slack, send} = await setUp(variables)
  const error = await send('Hello', ...args).catch((error) => error)
  expect(error).toBeInstanceOf(UsageError)
  expect([error.message, slack.requests]).toEqual([expect.stringContaining(words), []])
})

test('a token in place of the file is not printed', async () => {
  const {slack} = await setUp()
  const {message} = await run([slack.token, '--to', 'slack']).catch((error) => error)
  expect(message).toContain('••••')
  expect(message).not.toContain(slack.token)
})
