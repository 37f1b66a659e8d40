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

test('a fenced sample of a stream is an answer', () => {
  const text = `\`\`\`jsonl\n${lines(result)}\`\`\``
  expect(readTurnSync(text)).toMatchObject({answer: text, state: 'complete'})
})

test("a skill's Stop is not joined to the turn before it", () => {
  const skill = {...row('user', '<command-message>tides</command-message>'), promptId: 'p'}
  const stop = {hook_event_name: 'Stop', session_id: 's', prompt_id: 'p', last_assistant_message: ANSWER}
  const turn = readTurnSync([row('user', 'Hi'), row('assistant', 'The pier is closed today.'), skill, stop])
  expect([turn.answer, turn.notes]).toEqual([ANSWER, undefined])
})

test.each([
  ['a trailing comma', (text) => text.replace(/}$/, ',}')],
  ['NaN', (text) => text.replace(':5', ':NaN')],
  ['a trailing comma, in an indented list', (text) => `[\n  ${text},\n]\n`]
])('a result with %s gives a line that says so, and is not shown as the answer', (_, damage) => {
  const real = JSON.stringify({...result, session_id: 'd5eaa2b9-6f6e-4b17-b7d9-ece496b97779'})
  expect(readTurnSync(damage(real))).toMatchObject({answer: '', notice: expect.stringContaining('could not be read')})
  // An answer may show one.
  for (const text of [`It prints:\n\n${damage(real)}`.trim(), real.replace(/"d5e.*?"/, '…')])
    expect(readTurnSync(text).answer).toBe(text)
})

const deepen = (text) => text.replace('"DEEP"', `${'['.repeat(20_000)}${']'.repeat(20_000)}`)

test('a request with a very deep input is shown as any other', () => {
  const hook = {hook_event_name: 'PermissionRequest', session_id: 's', tool_name: 'Plot', tool_input: {rows: 'DEEP'}}
  expect(readTurnSync(deepen(lines(hook)))).toMatchObject({
    state: 'waiting',
    request: expect.stringMatching(/^Plot \{"rows":\[\[.*…/)
  })
})

test('a very deep event object does not cost the answer', () => {
  const call = JSON.parse(deepen(lines(row('assistant', [{type: 'tool_use', id: 't', name: 'Plot', input: 'DEEP'}]))))
  const reader = createLiveReader()
  for (const event of [call, answer]) reader.push(event)
  expect([readTurnSync([call, answer]).answer, reader.end().answer]).toEqual([ANSWER, ANSWER])
})

test('very deep structured output keeps all that is near its top', () => {
  const text = deepen(lines({...result, result: '', structured_output: {rows: 'DEEP', tide: '16:20'}}))
  expect(readTurnSync(text).answer.replace(/\s/g, '')).toMatch(/"rows":\[{99}"…"\]{99},"tide":"16:20"/)
})
