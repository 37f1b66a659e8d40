import {createLiveReader, readTurnSync} from 'claude-code-output'
import {expect, test} from 'vitest'

const ANSWER = 'High water is at 16:20.'
const row = (type, content) => ({parentUuid: null, type, message: {content}, sessionId: 's'})
const answer = row('assistant', ANSWER)
const result = {type: 'result', subtype: 'success', result: ANSWER, session_id: 's', duration_api_ms: 5}
const lines = (...rows) => rows.map((one) => `${JSON.stringify(one)}\n`).join('')

test('a list of rows may open with bookkeeping of an unknown kind', () => {
  expect(readTurnSync(JSON.stringify([{type: 'new-kind', sessionId: 's'}, answer])).answer).toBe(ANSWER)
})

test('bookkeeping alone is no answer, while other JSON with a session is one', () => {
  expect(readTurnSync(lines({type: 'api-request', sessionId: 's'})).answer).toBe('')
  const logins = JSON.stringify([{type: 'login', sessionId: 's'}])
  expect(readTurnSync(logins).answer).toBe(logins)
})

test.each([
  ['short', 'ok'],
  ['long', 'word '.repeat(2000)],
  ['fenced', '```js\nlet a\n```']
])('the end of a %s event at the start of the input is skipped', (_, text) => {
  const end = lines(row('user', text)).slice(20)
  expect(readTurnSync(end + lines(answer)).answer).toBe(ANSWER)
  expect(readTurnSync(end + lines(result)).answer).toBe(ANSWER)
})

test('an event that is not valid JSON is reported, by the live reader too', () => {
  const text = lines({type: 'system', subtype: 'init', session_id: 's'}, result).replace('5}', '5,}')
  const reader = createLiveReader()
  reader.push(text)
  for (const turn of [readTurnSync(text), reader.end()])
    expect(turn.warnings).toEqual(['Events that are not valid JSON were skipped: 1'])
})

test('a fenced stream is shown, with a warning', () => {
  const text = `\`\`\`jsonl\n${lines(result)}\`\`\``
  expect(readTurnSync(text)).toMatchObject({answer: text, warnings: [expect.stringContaining('remove the fence')]})
})

test("a skill's Stop is not joined to the turn before it", () => {
  const skill = {...row('user', '<command-message>tides</command-message>'), promptId: 'p'}
  const stop = {hook_event_name: 'Stop', session_id: 's', prompt_id: 'p', last_assistant_message: ANSWER}
  const turn = readTurnSync([row('user', 'Hi'), row('assistant', 'The pier is closed today.'), skill, stop])
  expect([turn.answer, turn.notes]).toEqual([ANSWER, undefined])
})
