import {setTimeout as sleep} from 'node:timers/promises'
import fc from 'fast-check'
import {describe, expect, test, vi} from 'vitest'
import {chats} from './chats.ts'

const quick = {retryDelayMs: 1}
const failure = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error
  )

describe.each(chats)('$name', ({name, api: {deliver, DeliveryError}, render, plain, copies, connect}) => {
  const texts = (...contents) => contents.map(plain)
  const seen = (messages) => messages.map(({text}) => text)

  test('a reply goes in order, notifies once and pings no one', async () => {
    const {target, posted} = await connect()
    const {messages} = await render('Hello @everyone <!channel> @some_user')
    const receipt = await deliver(target, [...messages, ...texts('b', 'c')])
    expect(seen(posted())).toEqual([expect.stringContaining('Hello'), 'b', 'c'])
    expect(receipt).toEqual({sent: posted().map(({id}) => id), warnings: []})
    expect(posted().filter(({pings}) => pings)).toEqual([])
    if ('notifies' in posted()[0]) expect(posted().map(({notifies}) => notifies)).toEqual([true, false, false])
  })

  test('a file arrives whole', async () => {
    const {target, posted} = await connect()
    const code = Array.from({length: 400}, (_, index) => `print(${index})`).join('\n')
    await deliver(target, (await render(`Here:\n\n\`\`\`py\n${code}\n\`\`\``)).messages)
    expect(posted().flatMap(({files}) => files.map(({text}) => text.trim()))).toEqual([code])
  })

  test('two replies that race for one place do not interleave', async () => {
    const {mock, postRoute, target, posted} = await connect()
    mock.failNext(postRoute, '429', undefined, '429')
    await Promise.all([deliver(target, texts('a1', 'a2', 'a3'), quick), deliver(target, texts('b1', 'b2'), quick)])
    expect(seen(posted())).toEqual(['a1', 'a2', 'a3', 'b1', 'b2'])
  })

  test.each(['429', '500', 'drop'])('a %s on one message drops and doubles nothing', async (fault) => {
    const {mock, postRoute, target, posted} = await connect()
    mock.failNext(postRoute, undefined, fault)
    await deliver(target, texts('a', 'b', 'c'), quick)
    expect(seen(posted())).toEqual(['a', 'b', 'c'])
  })

  test.each(['500 after storing', 'drop after storing'])('a %s at every try has bounded copies', async (fault) => {
    const {mock, postRoute, target, posted} = await connect()
    mock.fault = ({route}) => (route === postRoute ? fault : undefined)
    await deliver(target, texts('a'), quick).catch((error) => expect(error).toBeInstanceOf(DeliveryError))
    expect(seen(posted())).toEqual(Array(copies).fill('a'))
    expect(mock.requestsTo(postRoute).length).toBeLessThanOrEqual(11)
  })

  test('an outage rejects with what is left, and a resume sends just that', async () => {
    const {mock, postRoute, target, posted} = await connect()
    mock.fault = ({route}) => (route === postRoute && posted().length > 0 ? '500' : undefined)
    const error = await failure(deliver(target, texts('a', 'b', 'c'), {...quick, retries: 3}))
    expect(error).toBeInstanceOf(DeliveryError)
    expect(error).toMatchObject({transient: true, sent: [posted()[0].id], unsent: texts('b', 'c')})
    expect(error.message).toMatch(/^Sent 1 of 3 messages: /)
    mock.fault = () => undefined
    expect((await error.resume()).sent).toEqual(posted().map(({id}) => id))
    expect(seen(posted())).toEqual(['a', 'b', 'c'])
  })

  test('endless rate limits end in an error, and nothing is sent behind it', async () => {
    const {mock, postRoute, target, posted} = await connect()
    mock.fault = ({route}) => (route === postRoute ? '429' : undefined)
    expect(await failure(deliver(target, texts('a'), {...quick, retries: 3}))).toMatchObject({transient: true})
    mock.fault = () => undefined
    await deliver(target, texts('b'))
    expect(mock.requestsTo(postRoute)).toHaveLength(5)
    expect(seen(posted())).toEqual(['b'])
  })

  test.each(['429', '500'])('an abort between tries after a %s sends nothing more', async (fault) => {
    const {mock, postRoute, target, posted} = await connect()
    const controller = new AbortController()
    mock.failNext(postRoute, fault)
    const done = failure(deliver(target, texts('a', 'b'), {retryDelayMs: 600_000, signal: controller.signal}))
    await vi.waitFor(() => expect(mock.requestsTo(postRoute)).toHaveLength(1), {timeout: 30_000, interval: 5})
    controller.abort(new Error('stop'))
    expect((await done).message).toBe('stop')
    await deliver(target, texts('next'))
    await sleep(30)
    expect(seen(posted())).toEqual(['next'])
  })

  test('with a fifth of requests failing, 500 replies lose and reorder nothing', async () => {
    const {mock, addTarget, posted} = await connect()
    const targets = await Promise.all(Array.from({length: 20}, addTarget))
    const faults = ['429', '500', '500 after storing', 'drop', 'drop after storing']
    const order = fc.sample(fc.noBias(fc.nat(24)), {seed: 5, numRuns: 5000})
    const count = {requests: 0, failed: 0, resumed: 0, messages: 0, copies: 0}
    mock.fault = () => {
      const fault = faults[order[count.requests++]]
      if (fault) count.failed++
      return fault
    }
    const resuming = (error) => {
      count.resumed++
      return error.resume().catch(resuming)
    }
    await Promise.all(
      targets.map(async (target) => {
        const replies = Array.from({length: 25}, (_, reply) =>
          Array.from({length: 1 + (reply % 3)}, (_, part) => `reply ${reply} part ${part}`)
        )
        for (const reply of replies) await deliver(target, texts(...reply), quick).catch(resuming)
        const all = seen(posted(target))
        const distinct = all.filter((text, index) => text !== all[index - 1])
        expect(distinct).toEqual(replies.flat())
        count.messages += distinct.length
        count.copies += all.length - distinct.length
      })
    )
    expect(count.failed / count.requests).toBeCloseTo(0.2, 1)
    if (copies === 1) expect(count.copies).toBe(0)
    if (process.env.SHOW_COUNTS) console.log(name, count)
  })
})
