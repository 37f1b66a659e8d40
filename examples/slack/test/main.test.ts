import {expect, test} from 'vitest'
import {faults, read} from '../../../scripts/platforms/slack.js'
import {runExample, serve} from '../../../tests/run-example.ts'

const TOKEN = 'xoxb-example'
const steps = Array.from({length: 150}, (_, index) => `Step ${index + 1} of the plan needs a little more care.`)
const answer = `<!channel> **Plan**\n\n| Day | Job |\n|---|---|\n| Mon | |\n\n${steps.join('\n\n')}`
const output = JSON.stringify({type: 'result', subtype: 'success', is_error: false, result: answer})

/** Slack, which refuses a bad request, and limits the rate at the second. */
async function slack() {
  const posted = []
  let calls = 0
  const url = await serve((request, body) => {
    const fields = Object.fromEntries(new URLSearchParams(body))
    const message = {...fields, blocks: JSON.parse(fields.blocks), mrkdwn: fields.mrkdwn !== 'false'}
    if (request.url !== '/chat.postMessage') return {json: {ok: false, error: 'unknown_method'}}
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return {json: {ok: false, error: 'invalid_auth'}}
    if (message.channel !== 'C1') return {json: {ok: false, error: 'channel_not_found'}}
    if (faults(message).length > 0) return {json: {ok: false, error: 'invalid_blocks'}}
    if (++calls === 2) return {status: 429, headers: {'retry-after': '1'}, json: {ok: false, error: 'ratelimited'}}
    posted.push(message)
    return {json: {ok: true, channel: 'C1', ts: `${calls}.0`}}
  })
  return {posted, env: {SLACK_API_URL: `${url}/`, SLACK_TOKEN: TOKEN, SLACK_CHANNEL: 'C1'}}
}

test('it posts a long answer once and in order, through a rate limit', async () => {
  const {posted, env} = await slack()
  expect(await runExample('slack', output, env)).toMatchObject({status: 0})
  expect(posted.length).toBeGreaterThan(1)
  expect(posted[0].blocks.map(({type}) => type)).toEqual(['rich_text', 'table', 'rich_text'])
  expect(posted[0].text).toMatch(/^&lt;!channel&gt; Plan/)
  expect(posted.flatMap((message) => read(message).text.match(/^Step.*/gm))).toEqual(steps)
})

test('a refusal is one line, without the token', async () => {
  const {env} = await slack()
  const {status, stderr} = await runExample('slack', 'Hello', {...env, SLACK_CHANNEL: 'C2'})
  expect([status, stderr]).toEqual([1, 'An API error occurred: channel_not_found\n'])
})

test('a missing setting is named', async () => {
  expect(await runExample('slack', 'Hello')).toMatchObject({status: 1, stderr: expect.stringContaining('SLACK_TOKEN')})
})
