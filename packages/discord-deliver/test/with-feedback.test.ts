import {once} from 'node:events'
import {createInterface} from 'node:readline'
import {PassThrough, Readable} from 'node:stream'
import {setTimeout as sleep} from 'node:timers/promises'
import {readTurnSync} from 'claude-code-output'
import {WebhookClient} from 'discord.js'
import {withFeedback} from 'discord-deliver'
import {render as preset} from 'remark-preset-peter'
import {expect, test, vi} from 'vitest'
import {finalAnswer, init, said, toolResult, toolUse} from '../../../tests/discord/claude-events.ts'
import {Refusal} from '../../../tests/discord/limits.ts'
import {connect, edit, patiently, post, quick, silent, typing} from './discord.ts'

const render = (raw) => ({messages: [{content: readTurnSync(raw).answer}]})
const until = (check) => vi.waitFor(check, patiently)

function start(target, options) {
  const output = new PassThrough()
  output.write(init)
  return {output, done: withFeedback(target, output, {render, ackDelayMs: 0, editIntervalMs: 5, ...quick, ...options})}
}

test.each(['message', 'interaction', 'webhook'])(
  'for a %s, one silent status is edited, then replaced by a new message that notifies',
  async (kind) => {
    const {discord, channel, question, interact, posted, seen} = await connect()
    const {output, done} = start(
      await {
        message: () => question,
        interaction: async () => (await interact()).interaction,
        webhook: () => new WebhookClient(discord.addWebhook(channel.id).client, {rest: {api: discord.api}})
      }[kind]()
    )
    await until(() => expect(seen()[0]).toContain('Working on it'))
    const [status] = posted()
    output.write(toolUse('1', 'WebSearch', {query: '@everyone'}))
    await until(() => expect(status.content).toContain('Searching the web'))
    expect(status.allowed_mentions).toEqual({parse: []})
    expect(status.flags).toBe(kind === 'interaction' ? 0 : silent)
    output.end(finalAnswer('Found it'))
    const {sent} = await done
    expect(posted()).toMatchObject([{id: sent[0], content: 'Found it', flags: 0}])
    expect(status.deleted).toBe(true)
  }
)

test('answers go past a status that hangs in an interaction’s deferral, and stay in order', async () => {
  const {discord, interact, seen} = await connect()
  const output = new PassThrough()
  const released = new AbortController()
  discord.fault = async ({route}) => {
    if (!route.startsWith('PATCH') || released.signal.aborted) return undefined
    output.write(init + finalAnswer('One.'))
    await once(released.signal, 'abort')
    return '500'
  }
  const done = withFeedback((await interact()).interaction, output, {render, ackDelayMs: 0, ...quick})
  await until(() => expect(seen()).toContain('One.'))
  released.abort()
  await sleep(50)
  output.end(init + finalAnswer('Two.'))
  await done
  expect(seen()).toEqual(['One.', 'Two.'])
})

test('a quick answer fills an interaction’s deferral, and no answer withdraws it', async () => {
  const {interact, seen} = await connect()
  await withFeedback((await interact()).interaction, Promise.resolve('Hi'), {render})
  await withFeedback((await interact()).interaction, Promise.resolve(''), {render})
  expect(seen()).toEqual(['Hi'])
})

test('a turn that outlives its interaction is answered in the channel, and its status goes', async () => {
  const {interact, seen} = await connect()
  const {interaction, hook} = await interact()
  const {output, done} = start(interaction)
  await until(() => expect(seen()[0]).toContain('Working on it'))
  hook.expired = true
  output.end(finalAnswer('Late'))
  await done
  expect(seen()).toEqual(['Late'])
})

test.each([
  ['is dropped', () => 'drop'],
  ['is refused', () => new Refusal(403, 50013, 'Missing Permissions')],
  ['hangs', () => new Promise(() => {})]
])('a status edit that %s does not cost the answer', async (_, fault) => {
  const {discord, question, seen} = await connect()
  discord.fault = ({route}) => (route === edit ? fault() : undefined)
  const {output, done} = start(question)
  await until(() => expect(seen()).toHaveLength(1))
  output.write(toolUse('1', 'Read'))
  await until(() => expect(discord.requestsTo(edit)).not.toEqual([]))
  output.end(finalAnswer('Safe'))
  await done
  expect(seen()).toEqual(['Safe'])
})

test('a status that someone deletes is posted again', async () => {
  const {question, posted, seen} = await connect()
  const {output, done} = start(question)
  await until(() => expect(seen()).toHaveLength(1))
  posted()[0].deleted = true
  output.write(toolUse('1', 'Read'))
  await until(() => expect(seen()).toEqual([expect.stringContaining('Reading files')]))
  output.end(finalAnswer('Done'))
  await done
  expect(seen()).toEqual(['Done'])
})

test('a status whose response was lost is still deleted', async () => {
  const {discord, question, seen} = await connect()
  discord.failNext(post, 'drop after storing')
  const {output, done} = start(question, {editIntervalMs: 600_000})
  await until(() => expect(seen()).toHaveLength(1))
  output.end(finalAnswer('Done'))
  await done
  expect(seen()).toEqual(['Done'])
})

test('the answer waits for a typing request that is under way, but not for ever', async () => {
  const {discord, question} = await connect()
  discord.fault = ({route}) => (route === typing ? new Promise(() => {}) : undefined)
  const {output, done} = start(question, {ackDelayMs: 600_000})
  await until(() => expect(discord.requestsTo(typing)).toHaveLength(1))
  const ended = performance.now()
  output.end(finalAnswer('Done'))
  await done
  expect(discord.requests.at(-1).route).toBe(post)
  expect(discord.requests.at(-1).time - ended).toBeGreaterThan(900)
})

test('a status that an outage kept there goes when the answer is resumed', async () => {
  const {discord, question, seen} = await connect()
  const {output, done} = start(question, {retries: 0})
  await until(() => expect(seen()).toHaveLength(1))
  discord.fault = () => 'drop'
  output.end(finalAnswer('Done'))
  const error = await done.catch((error) => error)
  discord.fault = () => undefined
  await error.resume()
  expect(seen()).toEqual(['Done'])
})

test.each([false, true])('an interaction’s status outlasts a lost response (replied: %s)', async (replied) => {
  const {discord, interact, seen} = await connect()
  const {interaction} = await interact()
  if (replied) await interaction.reply('One moment')
  discord.failNext(replied ? post : 'PATCH /webhooks/*/*/messages/*', 'drop after storing')
  const {output, done} = start(interaction)
  await until(() => expect(seen().at(-1)).toContain('Working on it'))
  output.write(toolUse('1', 'Read'))
  await until(() => expect(seen().at(-1)).toContain('Reading files'))
  output.end(finalAnswer('Done'))
  await done
  expect(seen()).toEqual(replied ? ['One moment', 'Done'] : ['Done'])
})

test('a webhook’s status that cannot be found again is reported', async () => {
  const {discord, channel, seen} = await connect()
  discord.failNext('POST /webhooks/*/*', 'drop after storing')
  const {output, done} = start(new WebhookClient(discord.addWebhook(channel.id).client, {rest: {api: discord.api}}))
  await until(() => expect(seen()).toHaveLength(1))
  output.end(finalAnswer('Done'))
  expect((await done).warnings).toEqual(['The status message could not be deleted'])
})

test.each([
  ['lines without their breaks', (raw) => createInterface(Readable.from([raw]))],
  ['single characters', (raw) => Readable.from([...raw])],
  ['one string', (raw) => raw]
])('output may come as %s', async (_, split) => {
  const {question, seen} = await connect()
  await withFeedback(question, split(init + toolUse('1', 'Read') + toolResult('1') + finalAnswer('Hi')), {render})
  expect(seen()).toEqual(['Hi'])
})

test('a ⚠️ in the answer does not hide that the output failed', async () => {
  const {question, seen} = await connect()
  async function* output() {
    yield '⚠️ Back up first, then'
    throw new Error('killed')
  }
  await expect(withFeedback(question, output(), {render})).rejects.toThrow('killed')
  expect(seen()).toEqual(['⚠️ Back up first, then', expect.stringContaining('Something went wrong')])
})

test('an abort while the answer is rendered sends nothing', async () => {
  const {question, seen} = await connect()
  const controller = new AbortController()
  const slow = async (raw) => {
    controller.abort(new Error('stop'))
    return render(raw)
  }
  await expect(withFeedback(question, 'Hi', {render: slow, signal: controller.signal})).rejects.toThrow('stop')
  expect(seen()).toEqual([])
})

test('if rendering throws, the answer goes as written', async () => {
  const {question, seen} = await connect()
  const {output, done} = start(question, {
    preview: true,
    render() {
      throw new Error('broken')
    }
  })
  output.end(finalAnswer('**Still** here'))
  expect((await done).warnings).toEqual([expect.stringContaining('broken')])
  expect(seen()).toEqual(['**Still** here'])
})

test('an answer survives tool results that pass the 32 MiB input limit', async () => {
  const {question, seen} = await connect()
  async function* output() {
    yield init + said('The first half of the answer is that all 33 scans are in order.')
    for (let step = 0; step < 33; step++) yield toolUse(`${step}`, 'Read') + toolResult(`${step}`, 'x'.repeat(2 ** 20))
    yield finalAnswer('The second half.')
  }
  await withFeedback(question, output(), {render})
  expect(seen()).toEqual(['The first half of the answer is that all 33 scans are in order.\n\nThe second half.'])
})

async function* dying(text) {
  yield text
  throw new Error('killed')
}

test('a stream that stops short gets one notice, though `render` returns only messages', async () => {
  const {question, seen} = await connect()
  const wrapped = async (raw, options) => ({messages: (await preset(raw, options)).messages})
  await expect(withFeedback(question, dying(init + said('Half')), {render: wrapped})).rejects.toThrow('killed')
  expect(seen()).toEqual(['Half\n\n⚠️ The reply was cut off before Claude finished.'])
})

test('a stream that stops short gets a notice, though a `render` of the host’s own shows none', async () => {
  const {question, seen} = await connect()
  await expect(withFeedback(question, dying(init + said('Half')), {render})).rejects.toThrow('killed')
  expect(seen()).toEqual(['Half', expect.stringContaining('Something went wrong')])
})

test('a screen that shows work in progress does not hide that the output failed', async () => {
  const {question, seen} = await connect()
  const notice = 'Claude is still working.'
  const options = {render: () => ({messages: [{content: notice}], notice})}
  await expect(withFeedback(question, dying('✻ Thinking… (esc to interrupt)'), options)).rejects.toThrow('killed')
  expect(seen()).toEqual([notice, expect.stringContaining('Something went wrong')])
})

test('events may be objects, and the status shows the checklist and a wait, with no tick for planning', async () => {
  const {question, seen} = await connect()
  const todos = [
    ['Read it', 'completed'],
    ['Fix total()', 'in_progress'],
    ['Test it', 'pending']
  ].map(([content, status]) => ({content, status}))
  const request = {subtype: 'can_use_tool', tool_name: 'Bash', input: {command: 'git push'}}
  const objects = (lines) =>
    lines
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  async function* output() {
    yield* objects(init + toolUse('1', 'TodoWrite', {todos}) + toolResult('1'))
    await until(() => expect(seen()[0]).toMatch(/^🧠 .*\n📋 2\/3 Fix total\(\)\n-# ⏱️/))
    yield {type: 'control_request', request_id: 'r', request}
    await until(() => expect(seen()[0]).toMatch(/^✋ Claude is waiting for permission/))
    yield* objects(finalAnswer('Done'))
  }
  await withFeedback(question, output(), {render, ackDelayMs: 0, editIntervalMs: 5})
  expect(seen()).toEqual(['Done'])
})

test('plain deltas get a draft without their reasoning, and may split an emoji', async () => {
  const {question, seen} = await connect()
  async function* output() {
    yield* ['<think>Pier?</think>\n', 'High water \ud83c', '\udf0a is at ']
    await until(() => expect(seen()[0]).toMatch(/^✍️ Writing…\nHigh water 🌊 is/))
    yield 'noon.'
  }
  await withFeedback(question, output(), {render, preview: true, ackDelayMs: 0, editIntervalMs: 5})
  expect(seen()).toEqual(['High water 🌊 is at noon.'])
})

test('objects that are no events are not posted, and the call names them', async () => {
  const {question, seen} = await connect()
  await expect(withFeedback(question, [{type: 'cat'}], {render})).rejects.toThrow('"cat"')
  expect(seen()).toEqual([expect.stringContaining('Something went wrong')])
})
