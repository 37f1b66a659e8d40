import {PassThrough, Readable} from 'node:stream'
import {setTimeout as sleep} from 'node:timers/promises'
import {describe, expect, test, vi} from 'vitest'
import {delta, finalAnswer, init, said, toolUse} from '../discord/claude-events.ts'
import {chats} from './chats.ts'

const until = (check) => vi.waitFor(check, {timeout: 30_000, interval: 5})

describe.each(chats)('$name', ({name, api: {deliver, withFeedback, askInChat}, render, plain, connect}) => {
  async function start(options = () => ({})) {
    const chat = await connect()
    const output = new PassThrough()
    output.write(init)
    const timing = {ackDelayMs: 0, editIntervalMs: 5, retryDelayMs: 1}
    const done = withFeedback(chat.target, output, {render, ...timing, ...options(chat, output)})
    const seen = () => chat.posted().map(({text}) => text)
    const shows = (words) => until(() => expect(seen().join('\n')).toContain(words))
    return {...chat, output, done, seen, shows}
  }

  test('a status shows the steps and the settled text, and gives way to an answer that notifies', async () => {
    const {output, done, posted, shows, seen} = await start(() => ({preview: true}))
    output.write(toolUse('1', 'WebSearch', {query: '@everyone *tides*'}))
    await shows('@everyone *tides*')
    output.write(delta('High water is at **no'))
    await shows('High water is at')
    expect(seen().join()).not.toMatch(/at \W*no/)
    expect(posted().filter(({pings, notifies}) => pings || notifies)).toEqual([])
    output.end(finalAnswer('High water is at noon.'))
    const {sent, warnings} = await done
    expect(posted()).toMatchObject([{id: sent[0], text: 'High water is at noon.'}])
    expect(posted()[0].notifies).not.toBe(false)
    expect(warnings).toEqual([])
  })

  test('an emoji that is split across two chunks arrives whole', async () => {
    const {target, posted} = await connect()
    await withFeedback(target, Readable.from(['High water \ud83c', '\udf0a']), {render})
    const bytes = Buffer.from('Low water 🐚')
    await withFeedback(target, Readable.from([bytes.subarray(0, -2), bytes.subarray(-2)]), {render})
    expect(posted().map(({text}) => text)).toEqual(['High water 🌊', 'Low water 🐚'])
  })

  test('output that fails leaves what there is and a notice', async () => {
    const {output, done, seen, shows} = await start(() => ({preview: true}))
    output.write(said('The first half is here.\n\n'))
    await shows('The first half')
    output.destroy(new Error('killed'))
    await expect(done).rejects.toThrow('killed')
    expect(seen().join('\n')).toMatch(/^The first half is here\.\s+⚠️ .*cut off[^\n]*$/)
  })

  test('if rendering throws, a long answer goes whole, as written', async () => {
    const {target, posted} = await connect()
    const words = Array.from({length: 2000}, (_, index) => `word${index}`)
    const broken = () => Promise.reject(new Error('broken'))
    const {warnings} = await withFeedback(target, words.join(' '), {render: broken})
    expect(posted().flatMap(({text}) => text.match(/\w+/g))).toEqual(words)
    expect(warnings).toEqual([expect.stringContaining('broken')])
  })

  test('an abort while the answer is being retried posts nothing, and the status goes', async () => {
    const controller = new AbortController()
    const {mock, postRoute, output, done, seen, shows} = await start(() => ({
      signal: controller.signal,
      retryDelayMs: 600_000
    }))
    await shows('Working on it')
    const before = mock.requestsTo(postRoute).length
    mock.failNext(postRoute, '500')
    output.end(finalAnswer('Too late'))
    await until(() => expect(mock.requestsTo(postRoute)).toHaveLength(before + 1))
    controller.abort(new Error('stop'))
    await expect(done).rejects.toThrow('stop')
    expect(seen()).toEqual([])
  })

  test('an abort is heard while `render` is at work', async () => {
    const {target} = await connect()
    const controller = new AbortController()
    const stuck = () => new Promise(() => controller.abort(new Error('stop')))
    await expect(withFeedback(target, 'Hello', {render: stuck, signal: controller.signal})).rejects.toThrow('stop')
  })

  test('a signal that has already aborted makes no request', async () => {
    const {mock, target} = await connect()
    const before = mock.requests.length
    const signal = AbortSignal.abort(new Error('stop'))
    await expect(withFeedback(target, 'Hello', {render, signal})).rejects.toThrow('stop')
    expect(mock.requests.slice(before)).toEqual([])
  })

  test('a `render` that gives no messages does not cost the answer', async () => {
    const {target, posted} = await connect()
    const {warnings} = await withFeedback(target, 'Hello', {render: async (raw) => (await render(raw)).messages})
    expect([posted()[0].text, warnings]).toEqual(['Hello', [expect.stringContaining('{messages}')]])
  })

  test('a status that lands after an aborted call has rejected is deleted', async () => {
    const controller = new AbortController()
    const {mock, postRoute, target, posted} = await connect()
    const held = new Promise((resolve) => {
      mock.fault = ({route}) => (route === postRoute ? new Promise(resolve) : undefined)
    })
    const options = {render, ackDelayMs: 0, signal: controller.signal}
    const done = withFeedback(target, new PassThrough(), options)
    const release = await held
    mock.fault = () => undefined
    const setTimer = vi.spyOn(globalThis, 'setTimeout')
    controller.abort(new Error('stop'))
    const [fire] = await until(() => setTimer.mock.calls.find(([, ms]) => ms === 3000) ?? expect.unreachable())
    setTimer.mockRestore()
    fire()
    await expect(done).rejects.toThrow('stop')
    release()
    await until(() => expect(mock.requests.at(-1).route).toMatch(/delete/i))
    await until(() => expect(posted()).toEqual([]))
  })

  test.skipIf(name === 'Discord')(
    'a status that still waits for the chat’s pace is dropped when the turn ends',
    async () => {
      const {mock, postRoute, target} = await connect()
      const slow = {postIntervalMs: 600_000}
      await deliver(target, ['a', 'b', 'c'].map(plain), slow)
      const {warnings} = await withFeedback(target, sleep(30, ''), {...slow, render, ackDelayMs: 0})
      expect([warnings, mock.requestsTo(postRoute).length]).toEqual([[], 3])
    }
  )

  test('Stop is for the listed users, and stops once', async () => {
    const onStop = vi.fn()
    const {output, done, posted, press, stranger, seen} = await start(({owner}) => ({stop: {users: [owner], onStop}}))
    await until(() => expect(posted()[0]?.buttons).toEqual(['Stop']))
    expect(await press(posted()[0], 'Stop', {user: stranger})).toContain('not among those')
    expect(onStop).not.toHaveBeenCalled()
    await press(posted()[0], 'Stop')
    await press(posted()[0], 'Stop')
    expect(onStop).toHaveBeenCalledTimes(1)
    output.end(finalAnswer('So far'))
    await done
    expect(seen()).toEqual(['So far'])
  })

  test('output that fails because of Stop is no error', async () => {
    const {output, done, posted, press, seen, shows} = await start(({owner}, output) => ({
      preview: true,
      stop: {users: [owner], onStop: () => output.destroy(new Error('interrupted'))}
    }))
    output.write(said('The first half is here.'))
    await shows('The first half')
    await press(posted()[0], 'Stop')
    await done
    expect(seen().join()).toMatch(/^The first half is here\./)
  })

  test('the status says when a request is waiting', async () => {
    const {target, owner, output, done, shows} = await start()
    const controller = new AbortController()
    const decision = askInChat(target, {users: [owner]})('Bash', {command: 'ls'}, {signal: controller.signal})
    await shows('Claude is waiting for permission')
    controller.abort()
    await decision
    output.end(finalAnswer('Done'))
    await done
  })
})
