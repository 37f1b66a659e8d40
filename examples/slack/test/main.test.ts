import {spawn, spawnSync} from 'node:child_process'
import {once} from 'node:events'
import {mkdtempSync, readFileSync, rmSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {dirname, join} from 'node:path'
import {fileURLToPath} from 'node:url'
import {expect, onTestFinished, test, vi} from 'vitest'
import {MockSlack} from '../../../tests/slack/mock.ts'
import {controlsOf} from '../../../tests/slack/world.ts'
import {runExample} from '../../../tests/support/run-example.ts'

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url))
const until = (check) => vi.waitFor(check, {timeout: 45_000, interval: 10})

async function setUp() {
  const slack = await MockSlack.start()
  const folder = mkdtempSync(join(tmpdir(), 'peter-slack-'))
  onTestFinished(() => slack.close().then(() => rmSync(folder, {recursive: true})))
  const env = {
    PATH: dirname(process.execPath),
    SLACK_API_URL: slack.api,
    SLACK_TOKEN: slack.token,
    SLACK_APP_TOKEN: slack.appToken,
    SLACK_USERS: `U0OTHER, ${slack.owner}`,
    CLAUDE_FOLDER: folder,
    CLAUDE_PATH: path('../../../tests/delivery/fake-claude.js')
  }
  return {slack, folder, env}
}

async function start() {
  const {slack, folder, env} = await setUp()
  const bot = spawn(process.execPath, [path('../dist/main.js')], {env})
  const closed = once(bot, 'close')
  onTestFinished(() => bot.kill() && closed)
  await once(bot.stdout, 'data')
  const turns = () => readFileSync(join(folder, 'turns.jsonl'), 'utf8').trim().split('\n').map(JSON.parse)
  const seen = (channel) => slack.posted(channel).map(({text}) => text)
  const hasButton = (label) => (message) => controlsOf(message.blocks).some(({text}) => text.text === label)
  const withButton = (channel, label) =>
    until(() => slack.posted(channel).find(hasButton(label)) ?? expect.unreachable())
  return {slack, bot, closed, turns, seen, withButton}
}

test('it answers the listed users once, through two faults, and keeps a conversation for each thread', async () => {
  const {slack, turns, seen} = await start()
  const channel = slack.addChannel()
  const faults = ['drop after storing', '500 after storing']
  slack.fault = ({route, body}) =>
    route === 'conversations.replies' || body.text?.startsWith('Heard:') ? faults.shift() : undefined
  const mention = `<@${slack.bot.user}>`
  slack.say(channel, `${mention} from a stranger`, {user: slack.stranger})
  slack.say(channel, 'not for the bot')
  const question = slack.say(channel, `${mention} is a &lt; b at <https://example.com/?a&amp;b>?`)
  slack.sendEvent({...question, type: 'app_mention'}, {retry_attempt: 1})
  slack.say(channel, `${mention} and then?`, {threadTs: question.ts})
  const answers = [expect.stringMatching(/^Heard: is a/), 'Heard: and then?']
  await until(() => expect([turns().length, seen(channel)]).toEqual([2, answers]))

  expect(faults).toEqual([])
  expect(slack.posted(channel).map(({thread_ts}) => thread_ts)).toEqual([question.ts, question.ts])
  expect(turns().map(({prompt}) => prompt)).toEqual(['is a < b at https://example.com/?a&b?', 'and then?'])
  expect(turns()[1].pid).toBe(turns()[0].pid)
  expect(JSON.stringify(turns())).not.toMatch(/xoxb-|xapp-/)
  await until(() => expect([...slack.unacknowledged]).toEqual([]))
})

test('in a direct conversation, a command waits for its button, and Stop ends a turn', async () => {
  const {slack, seen, withButton} = await start()
  const channel = slack.addChannel({direct: true})
  slack.say(channel, 'run ls')
  const request = await withButton(channel, 'Allow')
  slack.click(request, 'Deny', {user: slack.stranger})
  slack.click(request, 'Allow')
  await until(() => expect(seen(channel)).toEqual([expect.stringContaining('ls ✅ Allowed'), 'The decision: allow.']))

  slack.say(channel, 'wait')
  slack.click(await withButton(channel, 'Stop'), 'Stop')
  await until(() => expect(seen(channel).slice(2)).toEqual(['I have stopped.']))
})

test('it outlives a crash of Claude Code, and withdraws a request when it is stopped', async () => {
  const {slack, bot, closed, seen, withButton} = await start()
  const channel = slack.addChannel({direct: true})
  slack.say(channel, 'crash')
  await until(() => expect(seen(channel).join()).toContain('⚠️'))
  slack.say(channel, 'run ls')
  await withButton(channel, 'Allow')
  bot.kill()
  expect(await closed).toEqual([0, null])
  expect(seen(channel).at(-1)).toContain('Withdrawn')
})

test.each([
  [{SLACK_USERS: ' '}, 'SLACK_USERS'],
  [{SLACK_TOKEN: 'xoxb-wrong'}, 'invalid_auth']
])('with %j it does not start', async (changes, words) => {
  const {env} = await setUp()
  const {status, stderr} = await runExample('slack', '', {...env, ...changes})
  expect([status, stderr]).toEqual([1, expect.stringContaining(words)])
  expect(stderr).not.toContain('xoxb-')
})

test('Claude does not outlive a bot that is killed outright', async () => {
  const {slack, bot, turns} = await start()
  slack.say(slack.addChannel({direct: true}), 'wait')
  const {pid} = await until(() => turns()[0])
  bot.kill('SIGKILL')
  await until(() => expect(isRunning(pid)).toBe(false))
})

/** A process that has ended stays listed until its new parent reaps it. */
const isRunning = (pid) => /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], {encoding: 'utf8'}).stdout)
