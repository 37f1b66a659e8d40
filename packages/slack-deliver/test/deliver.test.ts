import {inspect} from 'node:util'
import {toSlack} from 'remark-preset-peter/slack'
import {DeliveryError, deliver} from 'slack-deliver'
import {describe, expect, test} from 'vitest'
import {Refusal} from '../../../tests/slack/limits.ts'
import {connect, post, quick, texts, until} from './slack.ts'

const complete = 'files.completeUploadExternal'
const file = (name, text = 'one\ntwo') => ({name, attachment: Buffer.from(text)})
const picture = {...file('a.png', '\0PNG'), contentType: 'image/png', description: 'A heron'}

test('a reply goes to its thread as `toSlack` gave it', async () => {
  const {slack, target, threadTs, channel, posted} = await connect({inThread: true})
  const {messages} = await toSlack('**Two** ferries:\n\n| Ferry | Leaves |\n|-|-|\n| Heron | noon |')
  await deliver(target, messages)
  const {metadata, ...body} = slack.requestsTo(post)[0].body
  expect([body]).toEqual(messages.map((message) => ({...message, channel, thread_ts: threadTs})))
  expect(posted()).toMatchObject([{thread_ts: threadTs}])
})

test('after a burst of three, posts to a channel wait their turn, in whichever thread', async () => {
  const {slack, target} = await connect({inThread: true})
  const start = performance.now()
  const options = {postIntervalMs: 100}
  await Promise.all([target, {...target, threadTs: undefined}].map((to) => deliver(to, texts('a', 'b', 'c'), options)))
  expect(slack.requestsTo(post)[5].time - start).toBeGreaterThan(290)
})

test('a 429 is waited out for as long as it asks', async () => {
  const {slack, target} = await connect()
  slack.retryAfter = 1
  slack.failNext(post, '429')
  await deliver(target, texts('a'), quick)
  const [first, second] = slack.requestsTo(post)
  expect(second.time - first.time).toBeGreaterThan(990)
})

test.each([
  [{}, 'must be `{client, channel}`'],
  [{channel: 'C1', threadTs: 1700000000.0001}, 'as a string']
])('the target %j is refused', async (fields, words) => {
  const {client} = await connect()
  await expect(deliver({client, ...fields}, texts('a'))).rejects.toThrow(words)
})

describe('the caller’s client', () => {
  test('repeats nothing for us, and still repeats for its owner', async () => {
    const {slack, client, channel, target, seen} = await connect({retryConfig: {retries: 5, minTimeout: 1}})
    slack.failNext(post, 'drop', '500')
    await expect(deliver(target, texts('ours'), {retries: 0})).rejects.toThrow(DeliveryError)
    await client.chat.postMessage({channel, text: 'theirs'})
    expect(seen()).toEqual(['theirs'])
  })

  test('lends its `fetch` and headers, for uploads too', async () => {
    const requests = []
    const {target} = await connect({
      headers: {'X-Proxy': 'yes'},
      fetch(url, init) {
        requests.push([new URL(url).pathname.split('/')[1], init.headers?.['X-Proxy']])
        return fetch(url, init)
      }
    })
    await deliver(target, [{files: [file('a.txt')]}])
    expect(requests).toEqual([
      ['api', 'yes'],
      ['upload', undefined],
      ['api', 'yes']
    ])
  })

  test('an abort drops the request that is under way, so the next reply does not wait for it', async () => {
    const {slack, target, seen} = await connect()
    const controller = new AbortController()
    slack.failNext(post, new Promise(() => {}))
    const sending = deliver(target, texts('a'), {signal: controller.signal})
    await until(() => expect(slack.requestsTo(post)).toHaveLength(1))
    controller.abort(new Error('stop'))
    await expect(sending).rejects.toThrow('stop')
    await deliver(target, texts('b'))
    expect(seen()).toEqual(['b'])
  })

  test('its timeout ends a request that gets no answer', async () => {
    const {slack, target, seen} = await connect({timeout: 500})
    slack.failNext(post, new Promise(() => {}))
    await deliver(target, texts('a'), quick)
    expect(seen()).toEqual(['a'])
  })

  test('an error says what to do, and holds no token', async () => {
    const {slack, target} = await connect()
    slack.scopes.delete('chat:write')
    const error = await deliver(target, texts('a')).catch((error) => error)
    expect(error).toMatchObject({
      code: 'missing_scope',
      transient: false,
      message: expect.stringContaining('chat:write')
    })
    expect(inspect(error, {depth: 9})).not.toContain(slack.token)
  })
})

describe('a doubtful message', () => {
  test.each([false, true])(
    'is found in the history, and its twin is not taken for it (thread: %s)',
    async (inThread) => {
      const {slack, target, seen, posted} = await connect({inThread})
      slack.failNext(post, 'drop after storing', '500', '500 after storing')
      const {sent} = await deliver(target, texts('same', 'same'), quick)
      expect(seen()).toEqual(['same', 'same'])
      expect(sent).toEqual(posted().map(({ts}) => ts))
    }
  )

  test('is found past the first page, though Slack’s clock is behind', async () => {
    const {slack, target, channel, threadTs, seen} = await connect({inThread: true})
    slack.skew = -60_000
    slack.lastTime = 0
    for (let count = 0; count < 250; count++) slack.say(channel, 'Chatter', {threadTs})
    slack.failNext(post, 'drop after storing')
    await deliver(target, texts('a'), quick)
    expect(seen()).toEqual(['a'])
  })

  test('keeps metadata of its own', async () => {
    const {slack, target, posted} = await connect()
    const metadata = {event_type: 'order', event_payload: {id: 7}}
    slack.failNext(post, 'drop after storing')
    await deliver(target, [{text: 'a', metadata}], quick)
    expect(posted()).toMatchObject([{metadata}])
  })

  test('may be one that Slack calls an internal error', async () => {
    const {slack, target, seen} = await connect()
    slack.failNext(post, new Refusal('internal_error'))
    await deliver(target, texts('a'), quick)
    expect(slack.requestsTo('conversations.history')).toHaveLength(1)
    expect(seen()).toEqual(['a'])
  })

  test('without a history scope is sent once more, and then left to `resume`', async () => {
    const {slack, target, seen} = await connect()
    slack.scopes.delete('channels:history')
    slack.failNext(post, 'drop after storing', '500')
    const error = await deliver(target, texts('a', 'b'), quick).catch((error) => error)
    expect([seen(), error.unsent]).toEqual([['a'], texts('a', 'b')])
    expect((await error.resume()).warnings).toEqual([expect.stringContaining('may be there twice')])
    expect(seen()).toEqual(['a', 'a', 'b'])
  })
})

describe('files', () => {
  const reply = [{text: 'Here', files: [file('a.txt'), picture]}, {text: 'After'}]

  test('follow their text, together, with their alt text', async () => {
    const {target, threadTs, seen, posted} = await connect({inThread: true})
    await deliver(target, reply, quick)
    expect(seen()).toEqual(['Here', ['a.txt', 'a.png'], 'After'])
    expect(posted()[1]).toMatchObject({thread_ts: threadTs, files: [{}, {alt: 'A heron', data: picture.attachment}]})
  })

  test.each([false, true])('keep their place though Slack is slow to post them (thread: %s)', async (inThread) => {
    const {slack, target, seen} = await connect({inThread})
    slack.shareDelayMs = 200
    await deliver(target, reply, quick)
    expect(seen()).toEqual(['Here', ['a.txt', 'a.png'], 'After'])
  })

  test('hold nothing up without a history scope', async () => {
    const {slack, target, seen} = await connect()
    slack.scopes.delete('channels:history')
    await deliver(target, reply, quick)
    expect([seen().length, slack.requestsTo('conversations.history').length]).toEqual([3, 1])
  })

  const faults = ['429', '500', 'drop', 'drop after storing']
  test.each(['files.getUploadURLExternal', 'upload', complete].flatMap((route) => faults.map((each) => [each, route])))(
    'arrive once after a %s at %s',
    async (fault, route) => {
      const {slack, target, seen} = await connect()
      slack.failNext(route, ...Array(route === complete ? 1 : 3).fill(fault))
      await deliver(target, reply, quick)
      expect(seen()).toEqual(['Here', ['a.txt', 'a.png'], 'After'])
    }
  )

  test('go as text where a workspace takes only pictures', async () => {
    const {slack, target, seen} = await connect()
    slack.uploadBan = 'file_uploads_except_images_disabled'
    const {warnings} = await deliver(target, reply, quick)
    expect(seen()).toEqual(['Here', expect.stringMatching(/^📎 a.txt\s+one\ntwo$/), ['a.png'], 'After'])
    expect(warnings).toEqual([`Files went as text: ${slack.uploadBan}`])
  })

  test('without the scope, a drawing goes as its text, and a photo is left for `resume`', async () => {
    const {slack, target, seen} = await connect()
    slack.scopes.delete('files:write')
    const files = [{...picture, name: 'chart.png', fallback: 'Heron  4'}, picture]
    const error = await deliver(target, [{text: 'Here', files}, {text: 'After'}], quick).catch((error) => error)
    expect(seen()).toEqual(['Here', 'Heron  4', '⚠️ I could not attach a.png here.\n\nA heron', 'After'])
    slack.scopes.add('files:write')
    await error.resume()
    expect(seen().slice(4)).toEqual([['a.png']])
  })
})

test('refused blocks go as inert text, with their addresses and numbers', async () => {
  const {slack, target, posted} = await connect()
  const answer = '<!channel> ~~No~~ [map](https://example.com/m)\n\n3. a\n   - b\n\n| F | T |\n|-|-|\n| Heron | 4 |'
  slack.failNext(post, new Refusal('invalid_blocks'))
  const {warnings} = await deliver(target, (await toSlack(answer)).messages)
  const text = '&lt;!channel&gt; ~No~ map (https://example.com/m)\n\n\n3. a\n    • b\n\nF | T\nHeron | 4'
  expect(posted()).toMatchObject([{text, blocks: undefined, mrkdwn: false}])
  expect(warnings).toEqual(['A message went as plain text: invalid_blocks'])
})

test('a token that was pasted over two lines is refused before the client can log it', async () => {
  const {target} = await connect()
  target.client.token = 'xoxb-first\nsecond'
  await expect(deliver(target, texts('a'))).rejects.toThrow(/^The client’s token has a line break in it$/)
})
