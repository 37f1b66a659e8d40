// The recipe for discord.py, with the real library. PYTHON names an interpreter that has it.
import {execFileSync} from 'node:child_process'
import {render} from 'remark-preset-peter'
import {beforeAll, expect, onTestFinished, test, vi} from 'vitest'
import {finalAnswer} from '../discord/claude-events.ts'
import {CODE, FAILED_TURN, files, guideMessage, RICH_REPLY, setUp, swap} from './project.ts'

const python = process.env.PYTHON ?? '/usr/bin/python3'

beforeAll(() => {
  const version = String(execFileSync(python, ['-c', 'import discord; print(discord.__version__)'])).trim()
  expect(version, 'The recipe names the version that it is tested with').toBe('2.2.2')
})

async function startBot() {
  const {project, discord, channel, seen} = await setUp()
  const mock = `import discord, yarl
discord.http.Route.BASE = "${discord.api}/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL("${discord.gatewayUrl}")
`
  project.write('bot.py', swap(files['bot.py'], 'import discord\n', mock))
  const bot = project.start([python, 'bot.py'], {env: {DISCORD_TOKEN: discord.token, OWNER_ID: discord.owner.id}})
  onTestFinished(bot.stop)
  const until = (check) =>
    vi.waitFor(check, {timeout: 45_000, interval: 20}).catch((error) => {
      throw new Error(`${error.message}\n${bot.printed.stderr}`)
    })
  await until(() => expect(discord.sessions.size).toBe(1))

  /** Ask, have Claude print `output`, and wait for that many messages. */
  async function ask(output, count, prompt = 'When are the ferries?') {
    const before = seen().length
    project.write('reply.jsonl', output)
    discord.say(channel, prompt)
    await until(() => expect(seen()).toHaveLength(before + count))
    return discord.posted(channel).slice(before)
  }
  return {project, discord, channel, ask}
}

/** The recipe turns pictures on, so a table would be drawn. Search results are a card all the same. */
const REPLY = RICH_REPLY.replace(
  /^\|.*\|$/ms,
  '- [Heron](https://example.com/heron) - it leaves at 08:15\n- [Otter](https://example.org/otter) - it leaves at 09:40'
)

const contents = (messages) => messages.map(({content}) => content)

test('it posts text, a card, a text file and a picture, and pings no one', async () => {
  const {project, discord, channel, ask} = await startBot()
  discord.say(channel, 'Delete everything', {author: discord.stranger})
  expect(contents(await ask(files['reply.jsonl'], 1, '--when are the ferries?'))).toEqual([guideMessage])
  expect(JSON.stringify(project.heard())).not.toContain(discord.token)

  const {messages} = await render(REPLY)
  const posted = await ask(finalAnswer(REPLY), messages.length)
  expect(posted).toMatchObject(
    messages.map(({content = '', embeds = []}) => ({content, embeds, allowed_mentions: {parse: []}}))
  )
  expect(posted.flatMap(({embeds}) => embeds)).toHaveLength(1)
  const bytesIn = (messages) => discord.uploads.get(messages.flatMap(({attachments}) => attachments)[0].id)
  expect(String(bytesIn(posted)).trimEnd()).toBe(CODE)

  const chart = await ask(finalAnswer('Crossings:\n\n```chart\nHeron,4\nOtter,16\n```'), 1)
  expect(bytesIn(chart).toString('latin1', 0, 4)).toBe('\x89PNG')
  expect(discord.requests.at(-1).body.attachments[0].description).toContain('Heron')
})

test('it says when the turn fails, Claude prints nothing, peter fails or a file is refused', async () => {
  const {project, discord, channel, ask} = await startBot()
  expect(contents(await ask(FAILED_TURN, 1))).toEqual([expect.stringMatching(/^⚠️.*529/)])
  expect(contents(await ask('', 1))).toEqual([expect.stringContaining('stopped without a word')])

  discord.deny(channel, ['AttachFiles'])
  const {messages} = await render(REPLY)
  expect(contents(await ask(finalAnswer(REPLY), messages.length + 1))).toEqual([
    ...contents(messages),
    expect.stringMatching(/could not attach.*Missing Permissions/)
  ])

  project.write('node_modules/.bin/peter', '#!/bin/sh\nexit 1\n')
  expect(contents(await ask(files['reply.jsonl'], 1))).toEqual([expect.stringContaining('could not be formatted')])
})
