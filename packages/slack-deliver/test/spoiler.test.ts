import {PassThrough} from 'node:stream'
import {toSlack} from 'remark-preset-peter/slack'
import {askInChat, deliver, withFeedback} from 'slack-deliver'
import {expect, test} from 'vitest'
import {delta, finalAnswer, init} from '../../../tests/discord/claude-events.ts'
import {Refusal} from '../../../tests/slack/limits.ts'
import {connect, post, quick, until} from './slack.ts'

const answer = 'It was the ||butler||, sadly.'
const shown = 'It was the [spoiler: butler], sadly.'
const notified = (slack) => JSON.stringify(slack.notifications)

test.each([
  ['all goes well', post],
  ['its post is in doubt', post, 'drop after storing'],
  ['its edit meets faults', 'chat.update', '429', '500', 'drop', 'drop after storing'],
  ['its blocks are refused', 'chat.update', new Refusal('invalid_blocks')]
])('a spoiler is in the message and in no notification when %s', async (_, route, ...faults) => {
  const {slack, target, seen} = await connect()
  slack.failNext(route, ...faults)
  await deliver(target, (await toSlack(answer)).messages, quick)
  const hidden = 'It was the [spoiler: …], sadly.'
  expect([seen(), slack.notifications]).toEqual([[shown], [{phone: hidden, desktop: hidden}]])
})

test('if the edit cannot be made, the call rejects, and `resume` completes the same message', async () => {
  const {slack, target, seen} = await connect()
  slack.failNext('chat.update', '500')
  const error = await deliver(target, (await toSlack(answer)).messages, {retries: 0}).catch((error) => error)
  await error.resume()
  expect(seen()).toEqual([shown])
})

test('refused blocks whose text is too long for an edit still arrive whole', async () => {
  const {slack, target, seen} = await connect()
  slack.failNext('chat.update', new Refusal('invalid_blocks'))
  await deliver(target, (await toSlack(`| Who |\n|-|\n| ${'word '.repeat(1000)}end |\n\n${answer}`)).messages, quick)
  expect(seen().at(-1)).toMatch(/word end.*butler/s)
})

test('an answer that could not be rendered notifies without its spoiler', async () => {
  const {slack, target, seen} = await connect()
  await withFeedback(target, answer, {render: () => Promise.reject(new Error('broken'))})
  expect(seen()).toEqual([answer])
  expect(notified(slack)).not.toContain('butler')
})

test.each([
  ['an edited status', undefined],
  ['a stream', {user: 'U1', team: 'T1'}]
])('a preview in %s shows no spoiler', async (_, recipient) => {
  const {slack, target, seen} = await connect({inThread: true})
  const output = new PassThrough()
  output.write(init + delta(`${answer}\n\n`))
  const options = {...quick, render: toSlack, preview: true, ackDelayMs: 50, editIntervalMs: 5}
  const done = withFeedback({...target, recipient}, output, options)
  await until(() => expect(slack.notifications).toHaveLength(1))
  output.end(finalAnswer(answer))
  await done
  expect(seen()).toEqual([shown])
  expect(notified(slack)).not.toContain('butler')
})

test('the text of a question stops before a spoiler', async () => {
  const {slack, target} = await connect()
  const questions = [{question: 'Was it the ||butler||?', options: [{label: 'Yes'}, {label: 'No'}]}]
  const controller = new AbortController()
  const decision = askInChat(target, {users: [slack.owner], signal: controller.signal})('AskUserQuestion', {questions})
  await until(() => expect(slack.notifications).toMatchObject([{phone: expect.stringMatching(/Was it the …$/)}]))
  controller.abort()
  await decision
})
