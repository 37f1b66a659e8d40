import {PassThrough} from 'node:stream'
import {createChat} from 'chat-deliver'
import {expect, onTestFinished, test, vi} from 'vitest'

const init = {type: 'system', subtype: 'init', session_id: 'session-1'}
const result = (text, more) => ({type: 'result', subtype: 'success', is_error: false, result: text, ...more})
const late = {origin: {kind: 'task-notification'}}
const tasks = (count) => ({type: 'system', subtype: 'background_tasks_changed', tasks: Array(count).fill({})})

/** A chat in memory, and a `query` whose processes the test plays. */
function start(options) {
  const [posted, processes, log] = [[], [], []]
  const chat = createChat({
    open: (place) => ({
      place,
      send: async (message) => ({
        id: String(posted.push({place, ...message})),
        edit: async () => {},
        remove: async () => {}
      }),
      diagnose: ({message}) => ({kind: 'refused', reason: message}),
      card: ({lines, buttons}) => ({text: lines[0].text, buttons})
    })
  })
  function query({prompt, options}) {
    const output = new PassThrough({objectMode: true})
    const claude = {
      options,
      prompts: [],
      output,
      isClosed: false,
      emit: (...all) => all.map((each) => output.write(each))
    }
    prompt.on('data', ({message}) => claude.prompts.push(message.content))
    processes.push(claude)
    return Object.assign(output, {close: () => Object.assign(claude, {isClosed: true})})
  }
  const render = (_, {turn}) => ({
    messages: [turn.answer || turn.notice || []].flat().map((text) => ({text})),
    notice: turn.notice
  })
  const conversation = chat.createConversation({query, render, users: ['7'], log: (line) => log.push(line), ...options})
  onTestFinished(() => conversation.close())
  return {chat, conversation, posted, processes, log, seen: () => posted.map(({place, text}) => `${place}: ${text}`)}
}

test('prompts take turns in one process, and a task’s turn that gets in first answers none', async () => {
  const {conversation, processes, seen} = start()
  const answered = [conversation.say('a', 'one'), conversation.say('b', 'two')]
  const [claude] = processes
  claude.emit(init, result('The task ended.', late), init)
  await vi.waitFor(() => expect(seen()).toHaveLength(1))
  expect(claude.prompts).toEqual(['one'])
  claude.emit(result('First.'), init, result('Second.'), init, result('Another task ended.', late))
  await Promise.all(answered)
  await vi.waitFor(() =>
    expect(seen()).toEqual(['a: The task ended.', 'a: First.', 'b: Second.', 'b: Another task ended.'])
  )
  expect(processes).toMatchObject([{prompts: ['one', 'two']}])
})

test('an idle process ends unless it has a task, and the next resumes with what was allowed', async () => {
  const {chat, conversation, processes, posted} = start({idleMs: 1, claude: {allowedTools: ['Read']}})
  const answered = conversation.say('a', 'one')
  const [claude] = processes
  claude.emit(init, tasks(1))
  const rules = ['npm test:*', 'echo ) Write (x'].map((ruleContent) => ({toolName: 'Bash', ruleContent}))
  const decision = claude.options.canUseTool(
    'Bash',
    {command: 'npm test'},
    {suggestions: [{type: 'addRules', behavior: 'allow', rules}]}
  )
  chat.press({id: await vi.waitFor(() => posted[0].buttons[2].id), user: '7'})
  await decision
  claude.emit(result('Started.'))
  await answered
  await new Promise((resolve) => setTimeout(resolve, 20))
  expect(claude.isClosed).toBe(false)
  claude.emit(tasks(0))
  await vi.waitFor(() => expect(claude.isClosed).toBe(true))
  conversation.say('a', 'two')
  expect(processes[1].options).toMatchObject({resume: 'session-1', allowedTools: ['Read', 'Bash(npm test:*)']})
})

test('a crash is told and logged, and a session that cannot be resumed is given up', async () => {
  const {conversation, processes, seen, log} = start({secrets: {values: ['tundra']}})
  const answered = ['one', 'two', 'three'].map((prompt) => conversation.say('a', prompt))
  processes[0].emit(init)
  await vi.waitFor(() => expect(processes[0].output.readableLength).toBe(0))
  processes[0].output.destroy(new Error('killed in the tundra'))
  await answered[0]
  processes[1].emit(result('No conversation found with session ID: session-1', {is_error: true}))
  await answered[1]
  expect(processes.map(({options}) => options.resume)).toEqual([undefined, 'session-1', undefined])
  expect(seen()).toEqual([expect.stringContaining('cut off'), expect.stringContaining('conversation')])
  expect(log).toEqual(['killed in the ••••'])
})

test('its signal ends the process, and no prompt starts another', async () => {
  const closing = new AbortController()
  const {conversation, processes} = start({signal: closing.signal})
  const answered = [conversation.say('a', 'one'), conversation.say('a', 'two')]
  closing.abort()
  await Promise.all([...answered, conversation.say('a', 'three')])
  expect(processes).toMatchObject([{isClosed: true}])
})

test('a process that dies under a background task is told of, whatever the log does', async () => {
  const {conversation, processes, seen} = start({idleMs: Infinity, log: () => expect.unreachable()})
  expect(() => conversation.say('a', undefined)).toThrow('A prompt must be a string')
  const answered = conversation.say('a', 'one')
  processes[0].emit(init, tasks(1), result('Started.'))
  await answered
  processes[0].output.destroy(new Error('killed'))
  await vi.waitFor(() => expect(seen()).toEqual(['a: Started.', expect.stringContaining('Something went wrong')]))
  const again = conversation.say('a', 'two')
  processes[1].emit(init, result('Back.'))
  await again
  await new Promise((resolve) => setTimeout(resolve, 20))
  expect(processes[1].isClosed).toBe(false)
})
