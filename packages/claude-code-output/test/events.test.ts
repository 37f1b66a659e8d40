import {createLiveReader, readTurnSync} from 'claude-code-output'
import fc from 'fast-check'
import {describe, expect, test} from 'vitest'
import {call, delta, done, stream, text} from './events.js'
import {answerOf, fixture} from './fixture.js'

const edit = fixture('tool-edit-diff/stream.jsonl')
const editEvents = edit
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

test.each([
  ['tool-edit-diff/print.txt', 'markdown'],
  ['tool-edit-diff/result.json', 'json'],
  ['tool-edit-diff/stream.jsonl', 'stream-json'],
  ['tool-edit-diff/partial.jsonl', 'stream-json'],
  ['v2.0-tool-edit-diff/stream.jsonl', 'stream-json'],
  ['v1.0-tool-edit-diff/partial.jsonl', 'stream-json'],
  ['thinking/partial.jsonl', 'stream-json'],
  ['tool-subagent-background/stream.jsonl', 'stream-json'],
  ['tool-subagent-background/print.txt', 'markdown']
])('%s gives the answer alone', (path, format) => {
  expect(readTurnSync(fixture(path))).toMatchObject({format, answer: answerOf(path), state: 'complete'})
})

test('tool calls, usage and the session id come as data', () => {
  const result = editEvents.at(-1)
  expect(readTurnSync(edit)).toMatchObject({
    tools: [
      {
        name: 'Read',
        input: {file_path: '/home/demo/project/src/price.js'},
        result: [expect.stringContaining('formatPrice')]
      },
      {name: 'Edit'}
    ],
    usage: {inputTokens: 3600, outputTokens: 165, costUsd: result.total_cost_usd},
    sessionId: result.session_id
  })
})

test("a subagent's calls name their parent, and a refused call is marked", () => {
  const [agent, read] = readTurnSync(fixture('tool-subagent-background/stream.jsonl')).tools
  expect(read).toMatchObject({name: 'Read', parentId: agent.id})
  expect(readTurnSync(fixture('permission-bash/stream.jsonl')).tools).toMatchObject([{denied: true, isError: true}])
})

test.each([
  ['error-401/stream.jsonl', 'failed', /API key/, ''],
  ['error-429/print.txt', 'failed', /rate limit/, ''],
  ['v1.0-error-429/print.txt', 'failed', /rate limit/, ''],
  ['v1.0-max-turns/stream.jsonl', 'failed', /limit of steps/, ''],
  ['interrupted/stream.jsonl', 'interrupted', /interrupted/, expect.stringMatching(/^LEGO began/)]
])('%s is %s', (path, state, notice, answer) => {
  expect(readTurnSync(fixture(path))).toMatchObject({state, notice: expect.stringMatching(notice), answer})
})

test.each([
  ['a BOM and CRLF', `\ufeff${edit.replaceAll('\n', '\r\n')}`],
  ['warnings and unknown events', `Warning: no stdin\n\n${edit.replace('\n', '\n{"type":"new"}\nnoise\n')}`],
  ['indented events', editEvents.map((event) => JSON.stringify(event, undefined, 2)).join('\n')],
  ['CR line ends', edit.replaceAll('\n', '\r')],
  ['no-break spaces', edit.replace('Let me look', 'Let\u00a0me\u00a0look')],
  ['an array of events', JSON.stringify(editEvents)],
  ['a warning before a result', `Warning: no stdin\n${fixture('tool-edit-diff/result.json')}`],
  ['an earlier turn', stream(text('Old.'), done) + edit]
])('%s make no difference', (_, raw) => {
  expect(readTurnSync(raw)).toMatchObject({answer: answerOf('tool-edit-diff/'), state: 'complete'})
})

test('input that stops inside the answer gives what it holds', () => {
  for (const raw of [edit, JSON.stringify(editEvents), fixture('tool-edit-diff/result.json')]) {
    const turn = readTurnSync(raw.slice(0, raw.indexOf(' now returns')))
    expect(turn.state).toBe('cut-off')
    expect(turn.answer).toMatch(/Fixed\. `formatPrice\(1050\)`$/)
  }
  expect(readTurnSync(stream(delta('Half '), delta('way')))).toMatchObject({answer: 'Half way', state: 'cut-off'})
})

test('a stream that stops as a background task wakes Claude up is cut off', () => {
  const held = stream({type: 'system', subtype: 'task_started', session_id: 's'}, text('Started.'), done)
  expect(readTurnSync(held).state).toBe('complete')
  expect(readTurnSync(held + stream({type: 'system', subtype: 'init'})).state).toBe('cut-off')
})

test('a stream that is cut anywhere never shows its JSON', () => {
  for (let end = 40; end < edit.length - 2; end += 37) {
    const turn = readTurnSync(edit.slice(0, end))
    expect(turn.state).toBe('cut-off')
    expect(turn.answer).not.toContain('{"')
  }
})

describe('the live reader', () => {
  const partial = Buffer.from(fixture('tool-edit-diff/partial.jsonl'))
  const texts = (...events) => {
    const reader = createLiveReader()
    return events.flatMap((event) => reader.push(stream(event))).flatMap((event) => event.text ?? [])
  }

  test('gives the same tool events and turn wherever the bytes are cut', () => {
    const property = fc.property(fc.integer({min: 1, max: 4000}), (size) => {
      const reader = createLiveReader()
      const events = []
      for (let at = 0; at < partial.length; at += size) events.push(...reader.push(partial.subarray(at, at + size)))
      expect(events.filter(({tool}) => tool).map(({type, tool}) => `${type} ${tool.name}`)).toEqual([
        'tool-start Read',
        'tool-end Read',
        'tool-start Edit',
        'tool-end Edit'
      ])
      expect(events.at(-1).text).toBe(answerOf('tool-edit-diff/'))
      expect(reader.end()).toEqual(readTurnSync(String(partial)))
    })
    fc.assert(property, {seed: 1, numRuns: 20, examples: [[1]]})
  })

  test('never shows half a tag, marker or escape', () => {
    const raw =
      '<think>Pier?</think>\nTen\x1b[1m.\ue200cite\ue202turn1\ue201 Go【4:0†a】.\n<tool_call>{"a":1}</tool_call>'
    const seen = texts(...[...raw].map(delta))
    for (const shown of seen) expect('Ten. Go.'.slice(0, shown.length)).toBe(shown)
    expect(seen.at(-1)).toBe('Ten. Go.')
  })

  test('takes narration back when its tool call comes, and leaves out a subagent', () => {
    const child = {parent_tool_use_id: 'Agent'}
    expect(texts(text('Let me see.'), call('Agent'), text('Report.', child), text('Ten.'))).toEqual([
      'Let me see.',
      '',
      'Ten.'
    ])
  })

  test('limits each turn of a long session, and lets old turns go', () => {
    const reader = createLiveReader()
    const padding = `${'x'.repeat(12 * 1024 * 1024)}\n`
    for (const answer of ['One.', 'Two.', 'Three.', 'Four.']) {
      reader.push(padding)
      reader.push(stream(text(answer), done))
    }
    expect(reader.end()).toMatchObject({answer: 'Four.', removed: [{rule: 'strip_earlier_turns', text: 'Three.'}]})
  })

  test('refuses more than 32 MiB, and still ends with what it has', () => {
    const reader = createLiveReader()
    reader.push(stream(text('Ten.')))
    expect(() => reader.push(new Uint8Array(32 * 1024 * 1024))).toThrow('32 MiB')
    expect(reader.end()).toMatchObject({answer: 'Ten.', state: 'cut-off'})
  })
})

test('a request to use an unknown tool shows its input', () => {
  const request = {subtype: 'can_use_tool', tool_name: 'mcp__db__query', input: {sql: 'DROP TABLE bins'}}
  const turn = readTurnSync(stream(text('Tidying up.'), {type: 'control_request', request_id: 'r', request}))
  expect(turn).toMatchObject({state: 'waiting', request: 'mcp__db__query {"sql":"DROP TABLE bins"}'})
})
