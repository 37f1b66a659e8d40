import {remark} from 'remark'
import remarkStripCcArtifacts from 'remark-strip-cc-artifacts'
import {unified} from 'unified'
import {expect, test} from 'vitest'

const run = (raw, options?) => remark().use(remarkStripCcArtifacts, options).processSync(raw)
const parse = (raw) => remark().use(remarkStripCcArtifacts).parse(raw)
const result = (fields) => JSON.stringify({type: 'result', subtype: 'success', is_error: false, ...fields})

test('works alone, and leaves the turn, the input and the removals on the file', () => {
  const raw = result({result: '<think>North pier?</think>\nThe boat leaves at **ten**.', session_id: 's1'})
  const file = run(raw)
  expect(String(file)).toBe('The boat leaves at **ten**.\n')
  expect(file.data).toMatchObject({raw, turn: {format: 'json', state: 'complete', sessionId: 's1'}})
  expect(file.messages).toMatchObject([
    {source: 'removed', ruleId: 'strip_reasoning', reason: '<think>North pier?</think>'}
  ])
})

test('positions index into the file', () => {
  let slice = ''
  remark()
    .use(remarkStripCcArtifacts)
    .use(() => (tree, file) => {
      const {start, end} = tree.children[1].position
      slice = String(file).slice(start.offset, end.offset)
    })
    .processSync(result({result: 'One.\r\n\r\nTwo.'}))
  expect(slice).toBe('Two.')
})

test.each(['NO_REPLY', '**NO_REPLY**', '`NO_REPLY`', ' no_reply.\n', '```\nNO_REPLY\n```', '[NO\\_REPLY]', ' \n\t\n '])(
  '%j gives an empty tree',
  (raw) => {
    expect(parse(raw).children).toEqual([])
    expect(parse(result({result: `${raw.trim() || 'NO_REPLY'}`})).children).toEqual([])
  }
)

test.each(['No reply.', 'Answer NO_REPLY to stay silent.', '***'])('%j is not the silent token', (raw) => {
  expect(parse(raw).children).toHaveLength(1)
})

test('the host chooses its silent tokens', () => {
  expect(String(run('HEARTBEAT_OK', {silentTokens: ['HEARTBEAT_OK']}))).toBe('')
  expect(run('NO_REPLY', {silentTokens: []}).data.turn.answer).toBe('NO_REPLY')
})

test('a failed turn gives a warning line in place of the error', () => {
  const raw = '{"type":"error","error":{"type":"overloaded_error","message":"Too busy"},"request_id":"req_1"}'
  expect(parse(raw).children).toMatchObject([
    {data: {notice: true}, children: [{value: '⚠️ Claude is overloaded just now. Try again in a few minutes.'}]}
  ])
})

test('a stream that stops gives its text and then a warning', () => {
  const raw = '{"type":"assistant","message":{"content":[{"type":"text","text":"The boat leaves at'
  expect(String(run(raw))).toBe('The boat leaves at\n\n⚠️ The reply was cut off before Claude finished.\n')
})

test('a turn without an answer says so', () => {
  expect(String(run(result({result: ''})))).toBe('⚠️ Claude finished without giving an answer.\n')
})

test('a permission dialog gives a line, and the command as code', () => {
  const raw = `● Bash(rm *.tmp)\n\n${'─'.repeat(40)}\n Bash command\n\n   rm *.tmp\n\n Do you want to proceed?\n ❯ 1. Yes`
  expect(String(run(raw))).toBe('✋ Claude is waiting for permission to run a command.\n\n`rm *.tmp`\n')
})

test('a refused tool is named under the answer', () => {
  const raw = result({result: 'Done.', permission_denials: [{tool_name: 'Bash'}, {tool_name: 'Bash'}]})
  expect(String(run(raw))).toBe('Done.\n\nClaude was not allowed to use Bash.\n')
})

test('misuse is named', () => {
  expect(() => unified().use(remarkStripCcArtifacts).freeze()).toThrow('use it after remark-parse')
  expect(() => run('Hi', {silentTokens: 'NO_REPLY'})).toThrow('"silentTokens" must be a list of strings')
  expect(() => run('Hi', {from: 'json'})).toThrow("not Claude Code's json output")
})
