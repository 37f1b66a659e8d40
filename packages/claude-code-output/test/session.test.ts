import {readFileSync} from 'node:fs'
import {createLiveReader, readTurnSync} from 'claude-code-output'
import {describe, expect, test} from 'vitest'
import {call, done, say, text} from './events.js'
import {fixture} from './fixture.js'

const live = (name) =>
  readFileSync(new URL(`../../../tests/fixtures/live/stream/${name}.jsonl`, import.meta.url), 'utf8')
const follow = (raw, type) =>
  createLiveReader({session: true})
    .push(raw)
    .filter((event) => event.type.startsWith(type))
const system = (subtype, more?) => ({type: 'system', subtype, session_id: 's', ...more})
const use = (id, name, input, is_error = false) => [
  say({type: 'tool_use', id, name, input}),
  {type: 'user', message: {content: [{type: 'tool_result', tool_use_id: id, content: `Task #${id} created`, is_error}]}}
]

test('the files changed come with their patches, and a new file’s is all of it', () => {
  const hunk = (oldStart, oldLines, newLines, ...lines) => [{oldStart, oldLines, newStart: 1, newLines, lines}]
  expect(readTurnSync(live('coding')).changes).toEqual([
    {
      path: '/home/user/project/sum.js',
      created: false,
      hunks: hunk(1, 3, 3, ' export function sum(a, b) {', '-  return a - b', '+  return a + b', ' }')
    },
    {path: '/home/user/project/NOTES.md', created: true, hunks: hunk(0, 0, 1, '+# Notes')},
    {path: '/home/user/project/NOTES.md', created: false, hunks: hunk(1, 1, 3, ' # Notes', '+', '+Fixed.')}
  ])
  expect(readTurnSync(live('plan')).changes).toBeUndefined()
})

test('each image comes once, on the turn and with its call’s end', () => {
  const image = {mediaType: 'image/png', data: expect.stringMatching(/^iVBOR/)}
  expect(readTurnSync(live('images')).images).toEqual([image, image])
  expect(follow(live('images'), 'tool-end').map(({tool}) => tool.images)).toEqual([[image], [image]])
})

test('the checklist follows the calls that worked, and lasts until /clear', () => {
  expect(readTurnSync(live('tasks')).checklist).toEqual([{text: 'Fix sum', status: 'completed'}])
  expect(readTurnSync(live('todos')).checklist).toEqual([{text: 'Fix sum', status: 'in_progress'}])
  const events = [
    ...use('1', 'TaskCreate', {subject: 'One'}),
    ...use('2', 'TaskCreate', {subject: 'Two'}),
    done,
    ...use('a', 'TaskUpdate', {taskId: '1', status: 'deleted'}),
    ...use('b', 'TaskUpdate', {taskId: '2', status: 'completed'}, true),
    done
  ]
  expect(readTurnSync(events).checklist).toEqual([{text: 'Two', status: 'pending'}])
  expect(readTurnSync([...events, {type: 'conversation_reset', session_id: 's', uuid: 'u'}]).checklist).toBeUndefined()
})

test('a request has its id, and ends when it is answered or withdrawn', () => {
  const [start, end] = follow(live('interrupt'), 'request')
  const request = {
    kind: 'permission',
    id: '1831c778-6dca-4e2b-ac47-6bbbe66a6c27',
    tool: 'Bash',
    input: {command: 'touch a.txt'}
  }
  expect([start, end]).toMatchObject([
    {type: 'request-start', request},
    {type: 'request-end', request}
  ])
  expect(readTurnSync(live('interrupt').split('{"type":"control_cancel')[0])).toMatchObject({
    state: 'waiting',
    request: 'touch a.txt',
    pending: {...request, suggestions: expect.any(Array)}
  })
  expect(follow(live('plan'), 'request').map(({request}) => request.plan)).toEqual(
    Array(4).fill('# Plan\n\n1. Add `sum`.\n2. Test it.\n')
  )
})

test('a plan keeps sentences that would be narration, and is not shown twice', () => {
  const plan = 'Add a route.\n\nLet me check the logs:'
  const asked = use('p', 'ExitPlanMode', {plan}, true)
  expect(readTurnSync([...asked, text('Shall I go ahead with all of it?'), done]).answer).toBe(
    `${plan}\n\nShall I go ahead with all of it?`
  )
  expect(readTurnSync([...asked, text(plan), done]).answer).toBe(plan)
})

test('each result ends a turn of its own, and only a reader that asks is told', () => {
  const turns = (raw) => follow(raw, 'turn-end').map(({turn, late}) => [turn.about ?? turn.answer, late])
  expect(turns(live('compact-clear')).map(([said]) => said)).toEqual([
    'Hello.',
    'Hello again.',
    'compact',
    'clear',
    'A fresh start.'
  ])
  for (const raw of [live('background'), fixture('tool-subagent-background/stream.jsonl')])
    expect(turns(raw)).toEqual([
      [expect.stringContaining('is running'), false],
      [expect.stringMatching(/finished|done/), true]
    ])
  expect(
    createLiveReader()
      .push(live('permission'))
      .filter(({type}) => !/^(?:text$|tool-)/.test(type))
  ).toEqual([])
})

test('a task that is still running does not join the next prompt to the last', () => {
  const first = [call('Bash'), system('task_started', {task_id: 'b', is_backgrounded: true}), text('Started.'), done]
  expect(readTurnSync([...first, system('init'), text('It is')])).toMatchObject({answer: 'It is', state: 'cut-off'})
})

test('a /compact that failed is not confirmed', () => {
  const failed = system('status', {compact_result: 'failed', compact_error: 'Not enough messages to compact.'})
  const turn = readTurnSync([text('Hi.'), done, failed, system('init'), {...done, local_command: 'compact'}])
  expect([turn.answer, turn.notice]).toEqual(['Not enough messages to compact.', undefined])
})

test('the code of an automatic compaction that failed is no answer', () => {
  const failed = system('status', {compact_result: 'failed', compact_error: 'exhausted'})
  const result = {...done, is_error: true, result: 'Prompt is too long', terminal_reason: 'prompt_too_long'}
  const turn = readTurnSync([system('init'), failed, result])
  expect([turn.answer, turn.notice]).toEqual(['', expect.stringMatching(/^The conversation is too long/)])
})

describe('the Messages API', () => {
  const words = (text) => ({type: 'text', text})
  const response = (stop_reason, ...content) => ({
    type: 'message',
    role: 'assistant',
    content,
    stop_reason,
    usage: {output_tokens: 9}
  })
  const streamed = (message) => [
    {type: 'message_start', message},
    {type: 'ping'},
    ...message.content.flatMap((block, index) => [
      {type: 'content_block_start', index, content_block: {...block, text: '', input: {}}},
      {
        type: 'content_block_delta',
        index,
        delta: block.text ? {text: block.text} : {partial_json: JSON.stringify(block.input)}
      },
      {type: 'content_block_stop', index}
    ]),
    {type: 'message_delta', delta: {stop_reason: message.stop_reason}, usage: message.usage},
    {type: 'message_stop'}
  ]
  const search = {type: 'server_tool_use', id: 's', name: 'web_search', input: {query: 'tides'}}

  test.each([
    [
      response('end_turn', words('The pier is shut.'), search, words('High water today is '), words('at noon.')),
      {
        answer: 'High water today is at noon.',
        notes: ['The pier is shut.'],
        state: 'complete',
        tools: [{input: search.input}],
        usage: {outputTokens: 9}
      }
    ],
    [response('max_tokens', words('High')), {answer: 'High', state: 'cut-off'}],
    [response('refusal', words('I')), {answer: 'I', state: 'failed'}],
    [response('tool_use', {...search, type: 'tool_use'}), {answer: '', state: 'running'}]
  ])('gives one turn, whole or streamed, as objects or as text (%#)', (message, expected) => {
    const http = streamed(message).map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    for (const input of [message, JSON.stringify(message), streamed(message), http.join('')])
      expect(readTurnSync(input)).toMatchObject(expected)
  })

  test('a stream that stops or fails keeps its text', () => {
    const start = streamed(response('end_turn', words('High'))).slice(0, 4)
    expect(readTurnSync(start)).toMatchObject({answer: 'High', state: 'cut-off'})
    expect(readTurnSync([...start, {type: 'error', error: {type: 'overloaded_error'}}])).toMatchObject({
      answer: 'High',
      notice: expect.stringContaining('overloaded')
    })
  })
})

test.each([
  ['cd /home/ann/app && rm -rf /home/ann/app/build', 'cd . && rm -rf ./build'],
  ['cd /tmp && rm -rf /home/ann/app/build', 'cd /tmp && rm -rf ~/app/build'],
  ['cd /home/ann/app/web && rm /home/ann/app/a', 'cd ~/app/web && rm ~/app/a'],
  ['ln -s /home/ann/app/run /usr/bin/run', 'ln -s ~/app/run /usr/bin/run']
])('a request to run %j names the same files', (command, request) => {
  const hook = {hook_event_name: 'PermissionRequest', session_id: 's', transcript_path: '/home/ann/.claude/s.jsonl'}
  const input = {...hook, cwd: '/home/ann/app', tool_name: 'Bash', tool_input: {command}}
  expect(readTurnSync(JSON.stringify(input)).request).toBe(request)
})
