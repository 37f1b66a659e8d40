import {needsEmulator, readTurn, readTurnSync} from 'claude-code-output'
import {describe, expect, test} from 'vitest'
import {MARKERS} from '../src/screen/releases.js'
import {answerOf, fixture} from './fixture.js'

const RULE = '─'.repeat(60)
const INPUT = `\n\n${RULE}\n❯ \n${RULE}\n  ? for shortcuts\n`
const rules = (turn) => [...new Set(turn.removed.map(({rule}) => rule))].sort()

test.each(MARKERS)('the $kind marker takes $example, and not $lookAlike', ({pattern, example, lookAlike}) => {
  expect(example).toMatch(pattern)
  expect(lookAlike).not.toMatch(pattern)
})

test.each([
  'tool-edit-diff/screen.ansi',
  'tool-edit-diff/pty.raw',
  'v2.0-tool-edit-diff/screen.ansi',
  'v2.0-tool-edit-diff/pty.raw',
  'v1.0-tool-edit-diff/screen.ansi',
  'v1.0-tool-edit-diff/pty.raw',
  'tool-subagent-background/screen.ansi',
  'thinking/screen.ansi',
  'thinking/screen-verbose.ansi',
  'v1.0-thinking/screen.ansi',
  'chat-long-paragraphs/screen.txt',
  'v2.0-chat-long-paragraphs/screen.txt',
  'v1.0-chat-long-paragraphs/screen.txt',
  'lookalike-cost-lines/screen.txt',
  'two-turns/screen.txt',
  'tool-todos/screen.txt'
])('%s gives back exactly what the model wrote', async (path) => {
  expect(await readTurn(fixture(path))).toMatchObject({format: 'terminal', state: 'complete', answer: answerOf(path)})
})

test.each([
  ['error-401/screen.txt', 'failed', /not logged in/],
  ['error-429/screen.txt', 'failed', /rate limit/],
  ['v2.0-error-429/screen.txt', 'failed', /rate limit/],
  ['v1.0-error-429/screen.txt', 'failed', /rate limit/],
  ['permission-bash/screen.txt', 'waiting', /permission to run a command/],
  ['v2.0-permission-bash/screen.txt', 'waiting', /permission to run a command/],
  ['v1.0-permission-bash/screen.txt', 'waiting', /permission to run a command/],
  ['permission-bash/screen-after.txt', 'interrupted', /interrupted/],
  ['v2.0-permission-bash/screen-after.txt', 'interrupted', /interrupted/],
  ['v1.0-permission-bash/screen-after.txt', 'interrupted', /interrupted/]
])('%s is %s, with only what Claude said first', (path, state, notice) => {
  // An announcement goes, unless it is of something that cannot be undone.
  const answer = path.includes('permission-bash') ? "I'll remove the notes folder." : ''
  expect(readTurnSync(fixture(path))).toMatchObject({state, answer, notice: expect.stringMatching(notice)})
})

test.each([
  ['interrupted/screen.txt', 'interrupted', /^LEGO began[\s\S]*patented i$/],
  ['interrupted/screen-before.txt', 'running', /^LEGO began[\s\S]*machine\.$/],
  ['chat-overflow-24rows/screen.txt', 'scrolled', /^26\. Station[\s\S]*two hours\.$/]
])('%s is %s, with part of an answer', (path, state, answer) => {
  expect(readTurnSync(fixture(path))).toMatchObject({state, answer: expect.stringMatching(answer)})
})

test.each([
  [
    'a spinner',
    '❯ hi\n\n● Let me see.\n\n  Bash(sleep 4)\n  ⎿  Running…\n\n✻ Musing… (esc to interrupt)',
    'running',
    ''
  ],
  ['a prompt just sent', '❯ hi', 'running', ''],
  ['a retry', '> hi\n  ⎿  API Error (529) · Retrying in 1 seconds… (attempt 1/10)', 'running', ''],
  ['a retry that worked', '> hi\n  ⎿  API Error (529) · Retrying in 1 seconds…\n\n⏺ Hello.', 'complete', 'Hello.'],
  ['a queued prompt', '❯ hi\n\n● Hello.\n\n✻ Musing…\n\n❯ and then?', 'running', 'Hello.'],
  ['a slash command', '❯ hi\n\n● Hello.\n\n❯ /compact\n  ⎿  Compacted', 'complete', ''],
  ['an interruption under text', '> hi\n\n⏺ Hello\n  ⎿  Interrupted by user', 'interrupted', 'Hello'],
  ['a pinned prompt', '❯ hi\n  and so on.\n\n  The end.\n\n✻ Baked for 2s', 'scrolled', 'and so on.\n\nThe end.'],
  ['a shell prompt', 'me@box:~$ claude\n ▐▛███▜▌   Claude Code v2.1.9\n\n❯ hi\n\n● Hello.', 'complete', 'Hello.']
])('a screen with %s', (_, screen, state, answer) => {
  expect(readTurnSync(screen + INPUT)).toMatchObject({format: 'terminal', state, answer})
})

test("a question dialog passes on Claude's question and none of its chrome", () => {
  const dialog = `${RULE}\n ☐ Trip\n\nWhich city?\n\n❯ 1. Kyoto\n     Temples\n  2. Osaka\n  3. Type something.\n\nEnter to select · Esc to cancel`
  expect(readTurnSync(`❯ plan it\n\n● I'll ask first.\n\n${dialog}`)).toMatchObject({
    answer: '',
    state: 'waiting',
    notice: 'Claude is waiting for an answer: Which city? (Kyoto / Osaka)'
  })
})

test.each(['permission-bash', 'v2.0-permission-bash', 'v1.0-permission-bash'])('%s names its command', (name) => {
  expect(readTurnSync(fixture(`${name}/screen.txt`)).request).toBe('rm -r notes')
})

test.each([
  [
    'a file',
    `● I'll edit it.\n\n${RULE}\n Edit file\n src/a.ts\n Do you want to make this edit?\n ❯ 1. Yes`,
    'src/a.ts'
  ],
  ['no choices in view', `● I'll look.\n\n${RULE}\n Bash command\n\n   ls`, 'ls'],
  ['no title in view', ' 12 +  const a = 1\n╌╌╌╌\n Do you want to make this edit?\n ❯ 1. Yes\n   2. No', undefined],
  ['no request', `● I'll ask.\n\n${RULE}\n Select model\n ❯ 1. Opus`, undefined]
])('a dialog with %s', (_, screen, request) => {
  const turn = readTurnSync(screen)
  expect([turn.state, turn.answer, turn.request]).toEqual(['waiting', '', request])
})

describe('a capture that is cut', () => {
  test.each(['tool-edit-diff', 'v2.0-tool-edit-diff', 'v1.0-tool-edit-diff'])('%s, anywhere in its banner', (name) => {
    const rows = fixture(`${name}/screen.ansi`).split('\n')
    const prompt = rows.findIndex((row) => row.includes('Fix the price'))
    expect(prompt).toBeGreaterThan(3)
    for (let top = 1; top < prompt; top++) {
      expect(readTurnSync(rows.slice(top).join('\n')).answer).toBe(answerOf(`${name}/`))
    }
  })

  test.each([
    ["in a tool's output", `"a": 1,\n     … +8 lines (ctrl+o to expand)\n\n● Ten.${INPUT}`],
    ["under the input box's top edge", `❯ hi\n\n● Ten.\n\n${RULE}\n`]
  ])('%s gives the answer alone', (_, screen) => expect(readTurnSync(screen).answer).toBe('Ten.'))

  test('and then trimmed is still known to have scrolled', () => {
    expect(readTurnSync(fixture('chat-overflow-24rows/screen.txt').trim()).state).toBe('scrolled')
  })
})

test.each([
  ['Today:\n\n  Read 20 pages', 'Today:\n\nRead 20 pages'],
  ['Called Dave', 'Called Dave'],
  ['Noted.\n\n  Called memory', 'Noted.'],
  ['Task "Buy milk" completed on Monday.', 'Task "Buy milk" completed on Monday.'],
  ['<think>Hmm.</think> Ten.', 'Ten.'],
  ['<think> and </think> are tags.', '\\<think> and \\</think> are tags.']
])('the last message %j gives %j', (message, answer) => {
  expect(readTurnSync(`❯ hi\n\n● ${message}\n\n✻ Baked for 2s${INPUT}`).answer).toBe(answer)
})

test('two bullets with no chrome around them may be a list, and both are kept', () => {
  expect(readTurnSync('● Let me look.\n\n● It is at ten.').answer).toBe('● Let me look.\n\n● It is at ten.')
  expect(readTurnSync('⎿ Read a.ts\n\n⏺ One.\n\nTwo.').answer).toBe('One.\n\nTwo.')
})

test('tool calls come as data, and each removal has its rule', () => {
  expect(readTurnSync(fixture('v2.0-tool-bash/screen.txt')).tools).toEqual([
    {
      name: 'Bash',
      kind: 'run',
      input: {summary: 'sh test.sh'},
      result: [expect.stringMatching(/^ok 1 - price case 1\nok 2/)]
    }
  ])
  const turn = readTurnSync(fixture('tool-edit-diff/screen.ansi'))
  expect(turn.tools.map(({name}) => name)).toEqual(['Read 1 file', 'Update'])
  expect(rules(turn)).toEqual([
    'strip_ansi_codes',
    'strip_cc_bullet_markers',
    'strip_cc_prompt_echo',
    'strip_cc_session_header',
    'strip_cc_status_lines',
    'strip_cc_tool_indicators',
    'strip_narration'
  ])
})

test('look-alikes in an answer stay', () => {
  const words = (markdown) => markdown.replace(/`|\s/g, '')
  for (const path of ['lookalike-tree/screen.txt', 'lookalike-tui-quote/screen.txt']) {
    expect(words(readTurnSync(fixture(path)).answer)).toBe(words(answerOf(path)))
  }
  for (const paragraph of [
    'Read 3 files before you start',
    'Read 3 files\n\n  Then rest.',
    '⎿  is a result\n\n  Then rest.'
  ]) {
    expect(readTurnSync(`● First.\n\n  ${paragraph}${INPUT}`).answer).toContain(paragraph.split('\n')[0])
  }
})

test.each([
  ['CRLF and a BOM', (screen) => `\ufeff${screen.replaceAll('\n', '\r\n')}`],
  ['padded rows', (screen) => screen.replace(/^.*$/gm, (row) => row.padEnd(80))],
  ['the macOS bullet', (screen) => screen.replaceAll('●', '⏺')],
  ['only the message', (screen) => screen.slice(screen.indexOf('●'), screen.indexOf('✻'))],
  ['an indented paste', (screen) => screen.replace(/^/gm, '  ')]
])('a paste with %s gives the same answer', (_, change) => {
  const path = 'chat-long-paragraphs/screen.txt'
  expect(readTurnSync(change(fixture(path))).answer).toBe(answerOf(path))
})

describe('markers around markdown that was never rendered', () => {
  test('go, and the markdown stays', () => {
    const answer = 'Prices:\n\n| Shop | Price |\n|---|---|\n| A | **£3** |\n\n> Cheap!\n\n```\n⏺ Bash(ls)\n```'
    const turn = readTurnSync(
      `╭──────╮\n│ Session: peter-main │\n╰──────╯\n\n⏺ Searching...\n\n  brave_web_search: "lego"\n\n⏺ ${answer}\n\nTotal tokens: 832 | Cost: $0.002`
    )
    expect(turn).toMatchObject({answer, tools: [{name: 'brave_web_search'}]})
    expect(rules(turn)).toEqual([
      'strip_cc_bullet_markers',
      'strip_cc_session_header',
      'strip_cc_token_summary',
      'strip_cc_tool_indicators',
      'strip_narration'
    ])
  })

  test('go from between messages too', () => {
    const raw =
      '⏺ Let me look.\n├ Read a.ts\n⎿ Grep "x"\nAllow Bash to run ls? (y/n)\nCompacting conversation...\n⏺ It is **fine**.'
    expect(readTurnSync(raw).answer).toBe('It is **fine**.')
  })
})

describe('a raw stream', () => {
  const raw = fixture('tool-edit-diff/pty.raw')
  const start = `\x1b[?2004h\x1b[H❯ hi\r\n\r\n●\x1b[3G`

  test('cannot be read synchronously', () => {
    expect([needsEmulator(raw), needsEmulator(fixture('tool-edit-diff/screen.ansi'))]).toEqual([true, false])
    expect(() => readTurnSync(raw)).toThrow('use readTurn')
  })

  test('survives the exit from the alternate screen, and being read in text mode', async () => {
    expect((await readTurn(`${raw}\x1b[?1049l$ `)).answer).toBe(answerOf('tool-edit-diff/'))
    const stream = `${start}One.\r\x1b[1B\x1b[3GTwo.`.replace('\r\n\r\n', '\r\r\n\r\n')
    expect((await readTurn(stream.replace(/\r\n?/g, '\n'))).answer).toBe('One.\nTwo.')
  })

  test('keeps a hyperlink, and takes its width from `columns`', async () => {
    const link = '\x1b]8;id=1;https://a.example/\x07the\x1b[11Gguide\x1b]8;;\x07'
    const {answer} = await readTurn(`${start}See ${link} before you go.`, {columns: 20})
    expect(answer).toBe('See [the guide](https://a.example/) before you go.')
  })

  test('with a huge repeat count still ends', async () => {
    expect((await readTurn(`${start}Hi.\x1b[9;1H\x1b[2000000000L\x1b[2000000000I`)).answer).toBe('Hi.')
  })
})

test('a long run of rare characters is measured in full', () => {
  const emoji = '👨‍👩‍👧'.repeat(5000)
  expect(readTurnSync(`● ${emoji}${INPUT}`).answer).toBe(emoji)
})
