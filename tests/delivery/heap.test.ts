import {execFile} from 'node:child_process'
import {getEventListeners} from 'node:events'
import {fileURLToPath} from 'node:url'
import {promisify} from 'node:util'
import {expect, test} from 'vitest'
import {chats} from './chats.ts'

async function run(flag, name, ...args) {
  const script = fileURLToPath(new URL(name, import.meta.url))
  return JSON.parse((await promisify(execFile)(process.execPath, [flag, script, ...args])).stdout)
}

test.each([
  ['bytes', 1024, 2 ** 20],
  ['objects', 100_000, 10_000]
])(
  '1 GB of tool results, as %s in %i calls, runs in a heap of 256 MB',
  async (...job) => {
    const posted = await run('--max-old-space-size=256', 'long-turn.js', ...job)
    expect(posted).toEqual(['The gate code is 4821.\n\nAll are in order.'])
  },
  180_000
)

test('10,000 deliveries and timed-out requests on one signal leave the heap flat', async () => {
  expect(await run('--expose-gc', 'many-deliveries.js')).toBeLessThan(200)
}, 180_000)

/** What a signal holds in its own fields, where `AbortSignal.any` leaves an entry for each use. */
const sizeOf = (signal) =>
  getEventListeners(signal, 'abort').length +
  Reflect.ownKeys(signal).reduce((sum, key) => sum + (key.description === 'kEvents' ? 0 : (signal[key]?.size ?? 0)), 0)

test.each(chats)('$name: deliveries and timed-out requests leave nothing on a long-lived signal', async (driver) => {
  const {api, plain, connect} = driver
  const {target, owner} = await connect()
  const {signal} = new AbortController()
  const ask = api.askInChat(target, {users: [owner], timeoutMs: 1, signal, postIntervalMs: 0})
  for (let count = 0; count < 20; count++) {
    await api.deliver(target, [plain('Hi')], {signal, postIntervalMs: 0})
    await ask('Bash', {command: 'ls'}, {signal})
  }
  expect(sizeOf(signal)).toBe(0)
})
