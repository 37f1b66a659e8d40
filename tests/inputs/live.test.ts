// Captures of the real Claude Code and Agent SDK, run against a scripted API: what the reader gets from each.
import {readdirSync, readFileSync} from 'node:fs'
import {render} from 'remark-preset-peter'
import {toSlack} from 'remark-preset-peter/slack'
import {toTelegram} from 'remark-preset-peter/telegram'
import {describe, expect, test} from 'vitest'

const folder = new URL('../fixtures/live/', import.meta.url)
const raw = (name) => readFileSync(new URL(`${name}.jsonl`, folder), 'utf8')
const events = (name) =>
  raw(name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
/** The events up to the nth of a type. */
const upTo = (name, type, nth = 1) => {
  const all = events(`stream/${name}`)
  return all.slice(0, all.indexOf(all.filter((event) => event.type === type)[nth - 1]) + 1)
}
async function* arriving(items) {
  yield* items
}
/** The reply's lines, with the text of its files. */
async function seen(input, options?) {
  const {messages, warnings} = await render(input, options)
  expect(warnings).toEqual([])
  const texts = messages.flatMap(({content, files = []}) => [content, ...files.map(({attachment}) => `${attachment}`)])
  return texts.join('\n').replace(/\n+/g, '\n').trim()
}

const RUN = '✋ Claude is waiting for permission to run a command.'
const STOPPED = '🛑 Claude was interrupted before it finished.'
const DATABASES = '- Postgres — Use Postgres\n- SQLite — Use SQLite'
const QUESTIONS = `**Which database?**\n${DATABASES}
**Which checks?**\n- Lint — Use Lint\n- Types — Use Types\n- Tests — Use Tests\n-# Choose any that apply.
**Which name?**\n- api — Use api\n- core — Use core`
const FIRST_TURN = /^Saved it in `a.txt`\.\n-# Along the way:\n> The answer is \*\*42\*\*\.\n[^⚠]*$/

const STREAMS = {
  'auto-compact': 'All three ran.',
  background: 'The build is running. Its log will be in build.log.\nThe build finished.',
  'background-stdin-closed': 'The build is running. I will tell you when it ends.\nThe build finished.',
  brief: 'Sent.',
  'client-composed': 'Two.',
  coding: 'Fixed `sum`: it subtracted.',
  compact: '✅ The conversation was compacted.',
  'compact-clear': 'A fresh start.',
  'deny-and-stop': `${STOPPED}\n-# Claude was not allowed to use Write (\`a.txt\`).`,
  'follow-up-later': 'Third reply.',
  'follow-up-now': 'Second reply.',
  'follow-up-text': 'Second reply.',
  'follow-up-tool': 'Second reply.',
  images: 'Here is the screenshot.',
  interrupt: 'Still here.',
  permission: 'Made a.txt, and left it in place.\n-# Claude was not allowed to use Bash (`rm a.txt`).',
  plan: 'Here is my plan.\nStarting now.',
  question: 'Three things first.\nSQLite it is.',
  'question-no-host': `I could not ask.\n${QUESTIONS}`,
  'rate-limit-rejected': '⚠️ Claude has hit a rate limit (HTTP 429). Wait a minute, then try again.',
  'rate-limit-warning': 'Hello.',
  sdk: 'Made it.',
  'send-file': 'Tried.',
  'stdin-closed': 'I could not ask.\n-# Claude was not allowed to use Bash (`touch a.txt`).',
  structured: '**City**: Leeds\n**Degrees**: 11\n-# Along the way: Let me put that in shape.',
  subagent: 'The folder is empty.',
  tasks: 'Fixed: sum now adds.\nDone.',
  todos: 'Started.',
  'unanswered-permission': 'Done.',
  'unanswered-question': 'Done.',
  'web-search': 'High tide is at noon.\nSources:\n- [Tide times](<https://example.com/tides>)'
}

describe('streams', () => {
  const names = readdirSync(new URL('stream', folder)).flatMap((file) => /^([\w-]+)\.jsonl$/.exec(file)?.[1] ?? [])

  test.each(names)('%s, as text, as an array and as it arrives', async (name) => {
    const list = events(`stream/${name}`)
    for (const input of [raw(`stream/${name}`), list, arriving(list)]) expect(await seen(input)).toBe(STREAMS[name])
  })

  test.each([
    ['permission', 'control_request', 2, `${RUN}\n-# \`npm init -y\``],
    ['unanswered-permission', 'control_request', 1, `${RUN}\n-# \`touch a.txt\``],
    ['deny-and-stop', 'control_request', 1, '✋ Claude is waiting for permission to write a file.\n-# `a.txt`'],
    ['unanswered-question', 'control_request', 1, `✋ Claude is waiting for an answer: Which database?\n${DATABASES}`],
    [
      'question',
      'control_request',
      1,
      `Three things first.\n✋ Claude is waiting for answers to 3 questions.\n${QUESTIONS}`
    ],
    ...[1, 2].map((nth) => [
      'plan',
      'control_request',
      nth,
      'Here is my plan.\n**Plan**\n1. Add `sum`.\n2. Test it.\n✋ Claude is waiting for permission to carry out its plan.'
    ]),
    ['interrupt', 'control_cancel_request', 1, '⚠️ The reply was cut off before Claude finished.'],
    ['interrupt', 'result', 1, `The first half,\n${STOPPED}`],
    ['compact-clear', 'result', 3, '✅ The conversation was compacted.'],
    ['compact-clear', 'result', 4, '✅ The conversation was cleared.']
  ])('%s, up to %s %i', async (name, type, nth, expected) => {
    expect(await seen(upTo(name, type, nth))).toBe(expected)
  })

  test('in a log of both directions, the host’s answer ends the wait', async () => {
    const both = events('stream/question.wire').map((line) => line.in ?? line.out)
    const answered = both.slice(0, both.findIndex(({type}) => type === 'control_response') + 1)
    expect(await seen(both)).toBe(STREAMS.question)
    expect(await seen(answered)).not.toContain('waiting')
  })

  test('one event says what it holds, with no warning', async () => {
    const [init, call, , message, result] = events('stream/sdk')
    expect(await Promise.all([init, call, message, result].map((event) => seen(event)))).toEqual([
      '',
      '',
      'Made it.',
      'Made it.'
    ])
  })

  test('Slack and Telegram take objects, and a locale reaches the new sentences', async () => {
    const input = events('stream/compact')
    expect((await toSlack(arriving(input))).messages[0].text).toContain('compacted')
    expect((await toTelegram(input, {locale: 'de'})).messages[0].text).toContain('komprimiert')
  })

  const ask = (tool_name, input) => [
    {type: 'control_request', request_id: '1', request: {subtype: 'can_use_tool', tool_name, input}}
  ]

  test('a long command shows its end too', async () => {
    expect(await seen(ask('Bash', {command: `echo ${'a '.repeat(400)}&& git push --force`}))).toMatch(
      /`echo a [a ]+ … [a ]+&& git push --force`$/
    )
  })

  test('a plan that markdown would not draw whole is shown as written', async () => {
    const plan = '1. Commit <!-- then force-push -->\u{E0041}'
    expect(await seen(ask('ExitPlanMode', {plan}))).toContain('1. Commit <!-- then force-push -->⟨U+E0041⟩\n```')
  })

  test('a question and a command are inert', async () => {
    const trap = '<b>a</b> [b](https://example.com) *c*'
    const questions = [{question: trap, options: [{label: trap}]}]
    const [{text, entities}] = (await toTelegram(ask('AskUserQuestion', {questions}))).messages
    expect([text.split(trap).length, entities]).toEqual([3, []])
    expect(await seen(ask('Bash', {command: 'ls\nrm -rf *\x1b[2K\u202e'}))).toBe(
      `${RUN}\n-# \`ls ⏎ rm -rf *⟨U+001B⟩[2K⟨U+202E⟩\``
    )
  })
})

describe('transcripts', () => {
  const rows = events('transcript/two-turns')
  const user = (content, more?) => ({type: 'user', parentUuid: 'a', sessionId: 's', message: {content}, ...more})
  const claude = (text, more?) => ({...user([{type: 'text', text}], more), type: 'assistant'})

  test('give their last turn', async () => {
    expect(await seen(raw('transcript/one-turn'))).toMatch(FIRST_TURN)
    expect(await seen(raw('transcript/two-turns'))).toBe('Second answer.')
    expect(await seen(`\ufeff${raw('transcript/two-turns').replaceAll('\n', '\r\n\r\n')}`)).toBe('Second answer.')
  })

  test.each([
    ['a subagent', [user('Count', {isSidechain: true}), claude('Nine.', {isSidechain: true})], 'Second answer.'],
    [
      '/exit',
      [user('<command-name>/exit</command-name>'), user('<local-command-stdout>Bye</local-command-stdout>')],
      'Second answer.'
    ],
    [
      'a skill',
      [user('<command-name>/tides</command-name>'), user('Say when', {isMeta: true}), claude('Noon.')],
      'Noon.'
    ],
    ['rows written again', rows.slice(0, 20), 'Second answer.'],
    ['a prompt with an image', [user([{type: 'image'}]), claude('A cat.')], 'A cat.'],
    ['a task', [user('<task-notification>b1</task-notification>'), claude('Built.')], 'Second answer.\nBuilt.'],
    ['a new prompt', [user('More')], '⏳ Claude is still working.'],
    ['an interruption', [user('More'), user('[Request interrupted by user]')], STOPPED],
    [
      'an API error',
      [user('More'), claude('API Error: 529', {isApiErrorMessage: true})],
      expect.stringMatching(/^⚠️ Claude is overloaded/)
    ]
  ])('that end with %s', async (_, more, expected) => {
    expect(await seen([...rows, ...more])).toEqual(expected)
  })

  test('never show their rows, wherever they are cut', async () => {
    const text = raw('transcript/two-turns')
    for (let end = 100; end < text.length; end += 499)
      expect(await seen(text.slice(0, end))).not.toMatch(/17ae50c7|\/home|\{"/)
  })
})

describe('hook input', () => {
  const inputs = events('hooks/inputs')
  const [, permission, notification, , firstStop, , secondStop] = inputs
  const rows = events('transcript/two-turns')
  const before = (words) =>
    rows.slice(
      0,
      rows.findIndex(({message}) => JSON.stringify(message ?? '').includes(words))
    )

  test.each(
    [
      '',
      `${RUN}\n-# \`touch a.txt\``,
      '✋ Claude is waiting for permission to go on.',
      '✋ Claude is waiting for an answer: Add a test?\n- Yes — Add it\n- No — Skip it',
      'Saved it in `a.txt`.',
      '',
      'Second answer.',
      '✋ Claude is waiting for your next message.'
    ].map((expected, index) => [inputs[index].hook_event_name, inputs[index], expected])
  )('%s (%#)', async (_, input, expected) => {
    for (const form of [input, JSON.stringify(input), JSON.stringify(input, undefined, 2)])
      expect(await seen(form)).toBe(expected)
  })

  test('Stop and its transcript give the whole turn once, however far the transcript has got', async () => {
    for (const known of [before('touch a.txt'), before('Saved it'), events('transcript/one-turn')])
      expect(await seen([...known, firstStop], {notes: 'inline'})).toMatch(
        /^The answer is \*\*42\*\*\.[^S]*Saved it in `a.txt`\.$/
      )
    for (const known of [before('Saved it'), before('And again'), before('Second answer'), rows])
      expect(await seen([...known, secondStop])).toBe('Second answer.')
    expect(await seen([...before('And again'), {...secondStop, prompt_id: undefined}])).toBe('Second answer.')
  })

  test('a notification names the call that its transcript has open', async () => {
    expect(await seen([...before('no output'), notification])).toBe(`${RUN}\n-# \`touch a.txt\``)
  })

  test.each([
    [
      {...permission, tool_input: {command: `cp ${permission.cwd}/a /home/user/b /home/username`}},
      `${RUN}\n-# \`cp ./a ~/b /home/username\``
    ],
    [{...notification, notification_type: 'other', message: `Left ${permission.session_id}`}, 'ℹ️ Claude Code: Left …'],
    [{...firstStop, last_assistant_message: undefined}, 'ℹ️ Claude has finished.'],
    [{...notification, hook_event_name: 'StopFailure', error: 'rate_limit'}, expect.stringContaining('rate limit')],
    [JSON.stringify(firstStop).slice(0, 150), '⚠️ The reply was cut off before Claude finished.']
  ])('shows no id or path of the session (%#)', async (input, expected) => {
    expect(await seen(input)).toEqual(expected)
  })
})

describe('bad input', () => {
  const codex = [{type: 'thread.started'}, {type: 'item.completed', item: {text: 'Hi'}}]

  test.each([
    [{text: 'Hi'}, {}, 'no "type", and the keys "text"'],
    [arriving([{type: 'cat'}]), {}, 'of the type "cat"'],
    [Promise.resolve('Hi'), {}, 'await it first'],
    [events('stream/sdk'), {from: 'markdown'}, 'is events, not markdown'],
    [events('stream/sdk'), {stripArtifacts: false}, 'must be a string'],
    [[{type: 'result', result: 'Hi', is_error: false, size: 1n}], {}, 'cannot be written as JSON']
  ])('is refused in one line (%#)', async (input, options, cause) => {
    const {message} = await render(input, options).catch((error) => error)
    expect(message.split('\n')).toEqual([expect.stringContaining(cause)])
  })

  test('another program’s lines carry a warning, and Claude’s own records do not', async () => {
    const lines = (items) => items.map((item) => JSON.stringify(item)).join('\n')
    const {notice, warnings} = await render(lines(codex))
    expect([notice, ...warnings]).toEqual([
      expect.stringContaining('another program'),
      expect.stringContaining('Codex')
    ])
    expect(await seen(lines([{type: 'cat'}, {type: 'dog'}]))).not.toContain('another program')
  })

  test('a hook’s input that is fenced or damaged gives one line', async () => {
    const hook = raw('hooks/inputs').split('\n')[4]
    for (const input of [`\`\`\`json\n${hook}\n\`\`\``, hook.replace(/\}$/, ',}')])
      expect((await render(input)).messages).toMatchObject([
        {content: expect.stringMatching(/^⚠️ Claude’s output could not be read[^{\n]*$/)}
      ])
  })

  test('a stream that fails keeps what it gave', async () => {
    async function* failing(items) {
      yield* items
      throw new Error('Exit code 1')
    }
    expect(await render(failing(events('stream/rate-limit-rejected')))).toMatchObject({
      notice: expect.stringContaining('rate limit'),
      warnings: ['The stream failed: Exit code 1']
    })
    expect((await render(failing(['High water is']))).messages[0].content).toMatch(/^High water is\s+⚠️ .* cut off/)
    await expect(render(failing([]))).rejects.toThrow('Exit code 1')
  })

  test('an endless stream is refused at the size limit', async () => {
    async function* endless() {
      for (;;) yield {type: 'assistant', message: {content: 'x'.repeat(2 ** 20)}}
    }
    await expect(render(endless())).rejects.toThrow('32 MiB')
  })
})

test.each(readdirSync(new URL('stream/', folder)).flatMap((file) => /^(.*)\.wire\.jsonl$/.exec(file)?.[1] ?? []))(
  "%s reads the same with the host's side of the wire among its events",
  async (name) => {
    const both = events(`stream/${name}.wire`).flatMap((line) => line.in ?? line.out ?? [])
    expect(await seen(both)).toBe(await seen(raw(`stream/${name}`)))
  }
)
