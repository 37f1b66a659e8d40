import {expect, test} from 'vitest'
import {faults} from '../../../scripts/platforms/telegram.js'
import {runExample, serve} from '../../../tests/run-example.ts'

const TOKEN = '1:example'
const steps = Array.from({length: 150}, (_, index) => `Step ${index + 1}`)
const answer = steps.map((step) => `🌻 **${step}** needs a little (more) care!`).join('\n\n')
const output = JSON.stringify({type: 'result', subtype: 'success', is_error: false, result: answer})

/** Telegram, which refuses a bad request, and limits the rate at the second. */
async function telegram() {
  const sent = []
  let calls = 0
  const refuse = (status, description, more) => ({status, json: {ok: false, error_code: status, description, ...more}})
  const url = await serve((request, body) => {
    const message = JSON.parse(body)
    if (request.url !== `/bot${TOKEN}/sendMessage`) return refuse(404, 'Not Found')
    if (message.chat_id !== '7') return refuse(400, 'Bad Request: chat not found')
    if (faults(message).length > 0) return refuse(400, `Bad Request: ${faults(message)}`)
    if (++calls === 2) return refuse(429, 'Too Many Requests', {parameters: {retry_after: 1}})
    sent.push(message)
    return {json: {ok: true, result: {message_id: calls}}}
  })
  return {sent, env: {TELEGRAM_API_ROOT: url, TELEGRAM_TOKEN: TOKEN, TELEGRAM_CHAT: '7'}}
}

test('it sends a long answer once and in order, through a rate limit, with one notification', async () => {
  const {sent, env} = await telegram()
  expect(await runExample('telegram', output, env)).toMatchObject({status: 0})
  const bold = sent.flatMap(({text, entities}) => entities.map(({offset, length}) => text.substr(offset, length)))
  expect(bold).toEqual(steps)
  expect(sent.map((message) => message.disable_notification)).toEqual([false, true])
})

test('a refusal is one line, without the token', async () => {
  const {env} = await telegram()
  const {status, stderr} = await runExample('telegram', 'Hello', {...env, TELEGRAM_CHAT: '8'})
  expect([status, stderr]).toEqual([1, "Call to 'sendMessage' failed! (400: Bad Request: chat not found)\n"])
})

test('a missing setting is named', async () => {
  const {status, stderr} = await runExample('telegram', 'Hello')
  expect([status, stderr]).toEqual([1, expect.stringContaining('TELEGRAM_TOKEN')])
})
