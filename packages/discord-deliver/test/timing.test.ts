// These tests are about the clock, so they run on fake timers against a channel that only records calls.
import {PassThrough} from 'node:stream'
import {readTurnSync} from 'claude-code-output'
import {withFeedback} from 'discord-deliver'
import {afterEach, beforeEach, expect, test, vi} from 'vitest'
import {delta, finalAnswer, init, toolResult, toolUse} from '../../../tests/discord/claude-events.ts'

beforeEach(() =>
  vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance']})
)
afterEach(() => vi.useRealTimers())

const pass = (ms) => vi.advanceTimersByTimeAsync(ms)
const render = (raw) => ({messages: [{content: readTurnSync(raw).answer}]})

function start(options = {}) {
  const began = performance.now()
  const calls = []
  const record = async (kind, content) => {
    calls.push({kind, content, time: performance.now() - began})
    return {id: String(calls.length), content, embeds: []}
  }
  const channel = {
    id: 'channel',
    isDMBased: () => true,
    client: {rest: {post: () => record('typing')}},
    send: ({content}) => record('send', content),
    messages: {edit: (_, {content}) => record('edit', content), delete: () => record('delete')}
  }
  const output = new PassThrough()
  output.write(init)
  const done = withFeedback(channel, output, {render, ...options}).catch((error) => error)
  const only = (...kinds) => calls.filter(({kind}) => kinds.includes(kind))
  return {calls, only, output, done}
}

const gaps = (calls) => calls.slice(1).map(({time}, index) => time - calls[index].time)

test('an answer within three seconds has no status', async () => {
  const {calls, output, done} = start()
  await pass(2999)
  output.end(finalAnswer('Hi'))
  await done
  expect(calls.map(({kind}) => kind)).toEqual(['typing', 'send'])
})

test.each([
  ['any LEGO news today?', '📰 Checking the latest news…'],
  ['good news, I got the job', '💭 Working on it…'],
  ['show me a picture of Tokyo Skytree', '🖼️ Looking for images…'],
  ['what is in this photo?', '💭 Working on it…'],
  ['running shops near me', '📍 Finding local results…'],
  ['look up LEGO 42100', '🔍 Searching the web…'],
  ['how does binary search work', '💭 Working on it…'],
  ['fix the build', '⚙️ Working on that…'],
  ['rename the old files', '📂 Updating files…'],
  ['research electric cars', '🧠 Thinking through this — might take a moment…']
])('after three seconds, %j is acknowledged with %j', async (prompt, activity) => {
  const {only} = start({prompt})
  await pass(3000)
  expect(only('send')).toEqual([{kind: 'send', time: 3000, content: `${activity}\n-# ⏱️ 3 s`}])
})

test.each([
  [
    'mcp__any-name__brave_web_search',
    {query: '*LEGO* <@1>'},
    '🔍 Searching the web…',
    'brave web search: \\*LEGO\\* \\<@1>'
  ],
  ['mcp__b__brave_news_search', {}, '📰 Checking the latest news…', 'brave news search'],
  ['mcp__b__brave_image_search', {}, '🖼️ Looking for images…', 'brave image search'],
  ['mcp__b__brave_local_search', {}, '📍 Finding local results…', 'brave local search'],
  ['Edit', {file_path: '/home/me/notes.md'}, '📂 Updating files…', 'Edit: notes.md'],
  ['WebFetch', {url: 'https://me:secret@example.com/?key=secret'}, '🌐 Reading a web page…', 'Web page: example.com'],
  ['Bash', {command: 'KEY=secret make', description: 'Build\nit'}, '⚙️ Working on that…', 'Command: Build it']
])('a live call of %s outranks the prompt, and shows no secret or markup', async (name, input, activity, step) => {
  const {only, output} = start({prompt: 'research this'})
  output.write(toolUse('1', name, input))
  await pass(3000)
  expect(only('send')[0].content).toBe(`${activity}\n-# ▸ ${step}\n-# ⏱️ 3 s`)
})

test('a busy turn edits at most every 1.5 seconds, and shows its latest steps', async () => {
  const {only, output} = start()
  for (let step = 0; step < 100; step++) {
    output.write(toolResult(`${step - 1}`, 'ok', step === 99) + toolUse(`${step}`, 'Read', {file_path: `${step}.md`}))
    await pass(100)
  }
  await pass(1500)
  expect(new Set(gaps(only('send', 'edit')))).toEqual(new Set([1500]))
  expect(only('edit').at(-1).content).toBe(
    '📖 Reading files…\n-# ✓ Read: 97.md\n-# ✗ Read: 98.md\n-# ▸ Read: 99.md\n-# ⏱️ 10 s'
  )
})

test('a silent turn keeps typing and ticking, gives notice at ten minutes, and still delivers', async () => {
  const {calls, only, output, done} = start()
  await pass(700_000)
  const updates = only('send', 'edit')
  expect(Math.max(...gaps(only('typing')))).toBeLessThan(10_000)
  expect(Math.max(...gaps(updates))).toBeLessThanOrEqual(30_000)
  expect(updates.length).toBeLessThan(30)
  expect(new Set(updates.map(({content}) => content)).size).toBe(updates.length)
  expect(updates.find(({content}) => content.includes('longer than expected')).time).toBe(600_000)
  output.end(finalAnswer('At last'))
  await done
  expect(calls.slice(-2)).toMatchObject([{kind: 'send', content: 'At last'}, {kind: 'delete'}])
})

test('deltas that change nothing visible cause no edit', async () => {
  const {only, output} = start({preview: true})
  output.write(delta('Here it is.\n\n```js\n'))
  for (let step = 0; step < 20; step++) {
    output.write(delta(`line(${step})\n`))
    await pass(1000)
  }
  expect(only('send', 'edit')).toMatchObject([{content: '✍️ Writing…\nHere it is.\n-# ⏱️ 3 s'}])
})

test.each(['answer', 'error', 'abort'])('no timer, typing or status outlives an %s', async (ending) => {
  const controller = new AbortController()
  const {calls, only, output, done} = start({signal: controller.signal})
  const reason = new Error(ending)
  await pass(20_000)
  if (ending === 'answer') output.end(finalAnswer('Hi'))
  if (ending === 'error') output.destroy(reason)
  if (ending === 'abort') controller.abort(reason)
  expect(await done).toEqual(ending === 'answer' ? {sent: [expect.any(String)], warnings: []} : reason)
  expect(vi.getTimerCount()).toBe(0)
  await pass(60_000)
  expect(calls.at(-1)).toMatchObject({kind: 'delete', time: 20_000})
  expect(only('send')[1]?.content).toEqual({answer: 'Hi', error: expect.stringMatching(/^⚠️/)}[ending])
})
