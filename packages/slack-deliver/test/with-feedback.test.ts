import {PassThrough} from 'node:stream'
import {toSlack} from 'remark-preset-peter/slack'
import {withFeedback} from 'slack-deliver'
import {expect, test} from 'vitest'
import {delta, finalAnswer, init, toolUse} from '../../../tests/discord/claude-events.ts'
import {connect, post, quick, until} from './slack.ts'

async function start(options, prepare = () => {}) {
  const chat = await connect({inThread: true})
  prepare(chat.slack)
  const output = new PassThrough()
  output.write(init)
  const done = withFeedback(chat.target, output, {
    ...quick,
    render: toSlack,
    ackDelayMs: 0,
    editIntervalMs: 5,
    ...options
  })
  return {...chat, output, done, line: () => chat.slack.status(chat.channel, chat.threadTs)}
}

test('in a thread, progress is Slack’s own line, and the answer is the only post', async () => {
  const {slack, output, done, line, seen} = await start()
  output.write(toolUse('1', 'WebSearch', {query: 'tides'}))
  await until(() => expect(line()).toMatch(/Searching the web.*tides/))
  output.end(finalAnswer('At noon.'))
  await done
  expect([seen(), line(), slack.requestsTo(post).length]).toEqual([['At noon.'], undefined, 1])
})

test('the line is set again before Slack removes it, through faults', async () => {
  const {slack, output, done, line} = await start({progressIntervalMs: 20}, (slack) =>
    slack.failNext('assistant.threads.setStatus', '429', 'drop')
  )
  await until(() => expect(line()).toBeDefined())
  slack.skew = 120_000
  expect(line()).toBeUndefined()
  await until(() => expect(line()).toBeDefined())
  output.end(finalAnswer('Done.'))
  await done
})

test('an abort clears the line', async () => {
  const controller = new AbortController()
  const {done, line, seen} = await start({signal: controller.signal})
  await until(() => expect(line()).toBeDefined())
  controller.abort(new Error('stop'))
  await expect(done).rejects.toThrow('stop')
  expect([line(), seen()]).toEqual([undefined, []])
})

test('if Slack refuses the line, a message is edited and then deleted', async () => {
  const {slack, output, done, seen} = await start({}, (slack) => Object.assign(slack, {hasStatus: false}))
  await until(() => expect(seen().join()).toContain('Working on it'))
  output.end(finalAnswer('Done.'))
  await done
  expect([seen(), slack.requestsTo('assistant.threads.setStatus').length]).toEqual([['Done.'], 1])
})

test('a preview takes over from the line, and a status whose response was lost is still deleted', async () => {
  const {slack, output, done, line, seen} = await start({preview: true})
  await until(() => expect(line()).toBeDefined())
  slack.failNext(post, 'drop after storing')
  output.write(delta('High **water** is at no'))
  await until(() => expect(seen().join()).toContain('High water is at'))
  output.write(delta('on. Low'))
  await until(() => expect(seen()).toEqual([expect.stringContaining('High water is at noon.')]))
  output.end(finalAnswer('High **water** is at noon.'))
  expect((await done).warnings).toEqual([])
  expect([seen(), line()]).toEqual([['High water is at noon.'], undefined])
})

test('an answer that could not be rendered pings no one', async () => {
  const {target, posted} = await connect()
  await withFeedback(target, '<!channel> *a*', {render: () => Promise.reject(new Error('broken'))})
  expect(posted()).toMatchObject([{text: '&lt;!channel&gt; *a*', mrkdwn: false}])
})
