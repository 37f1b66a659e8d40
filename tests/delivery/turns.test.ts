// When `withFeedback` posts, and what it keeps of a stream.
import {PassThrough, Readable} from 'node:stream'
import {readTurn} from 'claude-code-output'
import {describe, expect, test, vi} from 'vitest'
import {finalAnswer, init, result, said, toolResult, toolUse} from '../discord/claude-events.ts'
import {chats} from './chats.ts'

const until = (check) => vi.waitFor(check, {timeout: 30_000, interval: 5})
const line = (event) => `${JSON.stringify({session_id: 'session', ...event})}\n`
const taskEnd = line({type: 'system', subtype: 'task_notification', task_id: 'dev'})
const lateResult = (result) => line({type: 'result', subtype: 'success', result, origin: {kind: 'task-notification'}})
const asObjects = (text) => text.trim().split('\n').map(JSON.parse)

describe.each(chats)('$name', ({api: {withFeedback}, render, connect}) => {
  async function start(options = {}) {
    const chat = await connect()
    const output = new PassThrough({objectMode: true})
    const timing = {ackDelayMs: 0, editIntervalMs: 5, retryDelayMs: 1, postIntervalMs: 0}
    const done = withFeedback(chat.target, output, {render, ...timing, ...options})
    const seen = () => chat.posted().map(({text}) => text)
    return {...chat, output, done, seen}
  }

  test.each([
    ['text', (text) => [text]],
    ['objects', asObjects]
  ])('of open %s, the answer goes at its result, and a task’s later one is a message of its own', async (_, items) => {
    const {output, done, seen, posted} = await start()
    const write = (text) => items(text).map((item) => output.write(item))
    write(init + toolUse('1', 'Bash', {command: 'npm run dev'}) + toolResult('1') + finalAnswer('It is running.'))
    await until(() => expect(seen()).toEqual(['It is running.']))
    write(taskEnd + init + toolUse('2', 'Read', {file_path: '/app/dev.log'}))
    await until(() => expect(seen()[1]).toContain('dev.log'))
    write(toolResult('2') + said('It has crashed.') + lateResult('It has crashed.'))
    await until(() => expect(seen()).toEqual(['It is running.', 'It has crashed.']))
    write(taskEnd + init + toolUse('3', 'Read') + toolResult('3') + lateResult(''))
    output.end()
    expect(await done).toEqual({sent: posted().map(({id}) => id), warnings: []})
    expect(seen()).toHaveLength(2)
  })

  test('past 32 MiB of text it says so once, and reads no further', async () => {
    const {target, posted} = await connect()
    let given = 0
    async function* endless() {
      for (; ; given++) yield `${'word '.repeat(200)}\n`.repeat(1000)
    }
    await expect(withFeedback(target, endless(), {render})).rejects.toThrow('32 MiB')
    expect(posted()).toMatchObject([{text: expect.stringMatching(/^⚠️ .*32 MiB/)}])
    expect(given).toBe(33)
  })

  test('the answer goes while the post of a status hangs', async () => {
    const {mock, postRoute, target, posted} = await connect()
    const output = new PassThrough()
    let release: (() => void) | undefined
    mock.fault = ({route}) => {
      if (route !== postRoute || release) return undefined
      output.end(finalAnswer('High water is at noon.'))
      return new Promise((resolve) => (release = resolve))
    }
    const done = withFeedback(target, output, {render, ackDelayMs: 0, retryDelayMs: 1, drafts: false})
    // The clients would give up by themselves only after 15 seconds or more.
    await vi.waitFor(() => expect(posted().map(({text}) => text)).toContain('High water is at noon.'), 10_000)
    release()
    await done
    await until(() => expect(posted()).toHaveLength(1))
  })
})

describe('a wrapper of render', () => {
  const [{api, render, connect}] = chats
  const turn = init + said('The gate code is 4821.') + toolUse('1', 'Bash') + toolResult('1') + finalAnswer('All done.')

  async function through(wrapper, output = Readable.from(asObjects(turn))) {
    const {target, posted} = await connect()
    await api.withFeedback(target, output, {render: wrapper})
    return posted().map(({text}) => text)
  }

  test('gets the text and the turn, and no event is parsed', async () => {
    const wrapper = vi.fn((raw, options) => render(raw, {...options, timeZone: 'UTC'}))
    const events = Readable.from(asObjects(turn))
    const parse = vi.spyOn(JSON, 'parse')
    expect(await through(wrapper, events)).toEqual([expect.stringMatching(/^All done\..*4821/s)])
    expect(parse.mock.calls.filter(([text]) => String(text).includes('"assistant"'))).toEqual([])
    parse.mockRestore()
    expect(wrapper.mock.calls).toMatchObject([[turn, {turn: {answer: 'All done.', tools: [{kind: 'run'}]}}]])
  })

  test('gets a turn that was the output', async () => {
    expect(await through(render, readTurn(turn))).toEqual(await through(render))
  })

  test('can still change how the turn is read, or the text', async () => {
    const withOptions = (more) => through((raw, options) => render(raw, {...options, ...more}))
    expect(await withOptions({notes: 'none'})).toEqual(['All done.'])
    expect(await withOptions({stripArtifacts: {notes: 'inline'}})).toEqual(['The gate code is 4821.\n\nAll done.'])
    expect(String(await withOptions({secrets: {values: ['4821']}}))).not.toContain('4821')
    expect(String(await through((raw, options) => render(raw.replaceAll('All', 'Half'), options)))).toMatch(/^Half/)
  })

  test('gets each turn’s own text, wherever the chunks are cut', async () => {
    const chunks = [`${turn}${init}${said('Sec')}`.slice(0, -9), `${said('Sec').slice(-9)}${finalAnswer('All done.')}`]
    const answers = await through((raw) => render(raw, {notes: 'none'}), Readable.from(chunks))
    expect(answers).toEqual(['All done.', expect.stringMatching(/All done\.$/)])
  })

  test('that passes nothing on gets each turn once, though `-p` holds a result back', async () => {
    const started = line({type: 'system', subtype: 'task_started', task_id: 'dev'})
    const text = [
      init,
      started,
      said('It is up.'),
      taskEnd,
      init,
      said('It fell.'),
      result('It is up.'),
      lateResult('It fell.')
    ]
    expect(await through((raw) => render(raw), Readable.from(text))).toEqual(['It is up.', 'It fell.'])
  })

  test('that changes the text is obeyed, though it copies its options', async () => {
    const wrapper = (raw, options) => render(raw.replaceAll('4821', 'secret'), structuredClone(options))
    expect(String(await through(wrapper))).toContain('is secret')
  })

  test.each([
    {type: 'error', error: {type: 'overloaded_error', message: 'Overloaded'}},
    {type: 'result', subtype: 'error_max_turns', is_error: false}
  ])('gets a failure that follows the answer: %j', async (failure) => {
    const answers = await through(render, Readable.from([...asObjects(init + finalAnswer('Hi')), failure]))
    expect(answers).toEqual(['Hi', expect.stringMatching(/^⚠️/)])
  })

  test.each(['(node:1) Warning: x\n', '\ufeff'])('gets lines that have lost their breaks after %j', async (lead) => {
    const text = [
      {type: 'system', subtype: 'init'},
      {type: 'result', subtype: 'success', result: 'Hi'}
    ]
      .map(line)
      .join('')
    expect(await through(render, Readable.from((lead + text).split('\n')))).toEqual(['Hi'])
  })

  test.each([`A stream ends like this:\n${init}`, ''])(
    'gets all of an answer that quotes events after %j',
    async (lead) => {
      const text = `${lead}${result('Hi')}\nThe last line is the result.`
      const [answer, more] = await through(render, Readable.from(text.split(/(?<=\n)/)))
      expect([answer, more]).toEqual([expect.stringMatching(/success.*is the result\.$/is), undefined])
    }
  )
})
