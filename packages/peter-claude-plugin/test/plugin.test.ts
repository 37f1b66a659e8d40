import {spawnSync} from 'node:child_process'
import {mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'
import {fileURLToPath} from 'node:url'
import fc from 'fast-check'
import {remark} from 'remark'
import remarkChatSyntax from 'remark-chat-syntax'
import remarkGfm from 'remark-gfm'
import remarkRichFences from 'remark-rich-fences'
import remarkTerminal from 'remark-terminal'
import {afterEach, describe, expect, onTestFinished, test, vi} from 'vitest'
import {load, reread} from '../../../tests/terminal/engine.js'
import {show} from '../../../tests/terminal/screen.ts'
import * as markdown from '../src/markdown.ts'
import {register} from '../src/register.ts'
import {Splitter} from '../src/splitter.ts'

const reply = readFileSync(new URL('../../../tests/terminal/fixtures/reply.md', import.meta.url), 'utf8')
const toLines = (text) => text.split(/(?<=\n)/)
const rowsOf = (text) => reread(text).trimEnd().split('\n')
const drawn = async (text, setting) => (await (await load(register, setting)).stream(toLines(text))).join('')
const rows = async (text, setting) => rowsOf(await drawn(text, setting))
const fence = (lang, ...lines) => `\`\`\`${lang}\n${lines.join('\n')}\n\`\`\`\n`
const settled = () => new Promise(setImmediate)

afterEach(() => vi.restoreAllMocks())

test.each([60, 120])('at %i columns, a stream is drawn as the compiler draws the whole', async (columns) => {
  const compiler = remark().use([remarkGfm, remarkChatSyntax, [remarkRichFences, {rule: true}]])
  const whole = await show(String(compiler.use(remarkTerminal, {width: columns - 2}).processSync(reply)))
  expect((await rows(reply, {columns})).filter(Boolean)).toEqual(whole.rows.filter(Boolean))
})

describe('any answer', () => {
  // Each W becomes a word of its own.
  const SHAPES = [
    ...[
      '',
      '',
      '',
      'W',
      'W **W',
      'W** W',
      'W `W',
      'W | W',
      '__W__ a*W*c',
      '<p>W</p>',
      '<!-- W -->',
      '[W]: W',
      '{"W": 1}'
    ],
    ...['# W', '### W', '**W**', '---', '===', '    W', '\tW', '> W', '>', '> - W', '> ```', '\x1b[2J W', 'W\r'],
    ...['- W', '  - W', '  W', '1. W', '   > W', '-', '- [x] W', '- ✓ W', '- ✗ W', '- ```js', '  ```', '  ```flow'],
    ...['✅ VERIFY: W', '✅ VERIFY:\n- ✓ W', '❓ OPEN: W', '💡 W', '🎯 W', '✅ W', '🗣️ Peter: W', '横浜 W 🚢'],
    ...['| W | W |', '|-|-|', '| W | W |\n|-|-|', '  | W |\n  |-|\n  | W |', '```', '~~~', '````', '```js', '```flow'],
    ...['+ W', '- 1 W', '  + W', '$$', '- $$'],
    ...['W -> W', '```bar\nW: 1\n```', '```tree\nW\n  W', '```workflow\nwf_1 W\n```']
  ]
  const answer = fc.array(fc.constantFrom(...SHAPES), {minLength: 1, maxLength: 25, size: 'max'}).map((shapes) => {
    let count = 100
    return shapes.join('\n').replace(/W/g, () => `w${count++}`)
  })

  test('is drawn the same wherever it is cut into batches, and in whatever order they arrive', async () => {
    const engine = await load(register)
    const numbers = fc.infiniteStream(fc.nat(2))
    const property = fc.asyncProperty(answer, numbers, async (text, dice) => {
      const batches = ['']
      for (const line of toLines(text)) batches.push(dice.next().value ? batches.pop() + line : line)
      if (text.endsWith('\n')) batches.push('')
      const send = engine.message()
      const shown = await Promise.all(
        batches.map(async (delta, index) => {
          for (let turns = dice.next().value; turns > 0; turns--) await settled()
          return send(index, delta, index === batches.length - 1)
        })
      )
      expect(shown.join('')).toBe((await engine.stream([text]))[0])
    })
    await fc.assert(property, {seed: 18, numRuns: 300})
  })

  test('shows each word once and in order, with no backslash and no escape code but styles', async () => {
    const property = fc.asyncProperty(answer, async (text) => {
      const shown = reread(await drawn(text, {columns: 200}))
      expect(shown.match(/w\d{3}/g)).toEqual(text.match(/w\d{3}/g))
      expect(shown).not.toMatch(/[\\\x1b]/)
    })
    await fc.assert(property, {seed: 18, numRuns: 500})
  })
})

test.each([
  ['prose, headings, items, quotes and code', 'a\n# b\n- c\n  - d\n> e\n```js\nf\n```\n', '++++++++'],
  ['a drawable fence', '```flow\na -> b\n```\nc\n', '--++'],
  ['a table', '|a|\n|-|\n|b|\n\nc\n', '---++'],
  ['a line with a pipe, for one line', 'a | b\nc\n', '-+'],
  ['a VERIFY run', '✅ VERIFY:\n- ✓ a\n\n- ✗ b\nc | d\n\nd\n', '+-----+'],
  ['a VERIFY run, until an item has no mark', '✅ VERIFY:\n- ✓ a\n- b\n- ✓ c\n', '+-++'],
  ['a style that goes on in the next line', '- a **b\n  c** d\n', '-+'],
  ['a fence, until it is too long to draw', `\`\`\`diff\n${'+a\n'.repeat(42)}`, `${'-'.repeat(41)}++`]
])('what is held: %s', async (_, text, expected) => {
  const shown = await (await load(register)).stream([...toLines(text), ''])
  expect(
    shown
      .slice(0, -1)
      .map((part) => (part ? '+' : '-'))
      .join('')
  ).toBe(expected)
})

test('prose and code go to Claude Code as they are, for its links, its colours and its wrapping', async () => {
  const text = `See [the **new** times](https://a.example) in \`a_b\`, or snake_case.\n\n${fence('js', '- a', '# b')}`
  expect(await drawn(text)).toBe(text)
})

test.each(['drawn', 'after a fault'])('a character reference never becomes a control character: %s', async (how) => {
  if (how !== 'drawn')
    vi.spyOn(Splitter.prototype, 'push').mockImplementationOnce(() => {
      throw new Error('fault')
    })
  const codes = '&#27;[2J&#x1B;&#0007;&#x81;'
  const shown = reread(await drawn(`a ${codes}\n\nb ${codes} &#169;\n\n**https://a.example/&#27;c**`))
  expect(shown).not.toMatch(/[^\P{Cc}\n]/u)
  expect(shown).toContain('©')
})

test.each([
  ['plain and bold cells', '| **a b** | -1 |\n| # c | |'],
  ['styles, code, links and escapes', '| *a* `b` | [c](https://d.example) |\n| e \\| f | **g.**h &amp; i<br>j |'],
  ['a pipe in code', '| a | b |\n| `c | d` | e |'],
  ['a short row, and one with no outer pipes', '| a | b |\n| c |\nd | e |']
])('a table that is read a row at a time is drawn as the whole is: %s', async (_, body) => {
  const text = `| Name | **Fare** |\n|:-:|--:|\n${body}`
  const whole = remark().use([remarkGfm, remarkChatSyntax, [remarkTerminal, {width: 58}]])
  expect(await rows(text, {columns: 60})).toEqual((await show(String(whole.processSync(text)))).rows)
})

test('a <br> breaks a line, but is kept in a line of HTML', async () => {
  expect(await rows('<label>a</label><br/>\n- b<br>c')).toEqual(['<label>a</label><br/>', '• b', '  c'])
})

test('a check keeps its task box', async () => {
  expect(await rows('✅ VERIFY:\n- [ ] ✓ a')).toEqual(['✅ VERIFY:', '☐ ✓ a'])
})

test('signs that markdown would take survive in prose, items, cells and boxes', async () => {
  const signs = '__init__ a*b*c <b>x</b>'
  const shown = await rows(`${signs}\n- ${signs}\n\n|${signs}|\n|-|\n\n${fence('flow', `${signs} -> b`)}`)
  expect(shown.filter((row) => row.includes(signs))).toHaveLength(4)
})

describe('the lines show as written', () => {
  test.each([
    ['a fence that does not parse', fence('bar', 'no figure')],
    ['a fence that never closes', '```flow\na -> b\n'],
    ['a fence that is too narrow', fence('flow', `${'a'.repeat(50)} -> b`)],
    ['anything in another fence', `\`\`\`\`md\n${fence('flow', 'a -> b')}💡 a\n- b\n|a|\n|-|\n\`\`\`\`\n`],
    ['a workflow fence, with no command', fence('workflow', 'wf_1 Import')]
  ])('for %s', async (_, text) => {
    expect(await drawn(text)).toBe(text)
  })

  test('when drawing throws', async () => {
    vi.spyOn(markdown, 'toMarkdown').mockImplementation(() => {
      throw new Error('fault')
    })
    expect(await drawn(reply)).toBe(reply)
  })

  test('when splitting throws, with the lines that were held', async () => {
    const send = (await load(register)).message()
    expect(await send(0, '|a|\n|-|\n')).toBe('')
    vi.spyOn(Splitter.prototype, 'push').mockImplementationOnce(() => {
      throw new Error('fault')
    })
    expect([await send(1, '|b|\n'), await send(2, '- c', true)]).toEqual(['|a|\n|-|\n|b|\n', '- c'])
  })

  test('when a batch never comes', async () => {
    const {message, seen} = await load(register)
    const send = message()
    await send(0, '|a|\n')
    const late = send(2, '- c\n')
    await settled()
    seen.sleeps[0]()
    expect([await late, await send(3, '- d', true)]).toEqual(['|a|\n- c\n', '- d'])
  })

  test('in a notice, if the turn ends while they are held', async () => {
    const {message, seen} = await load(register)
    await message()(0, '|a|\n|-|\n')
    const [tick] = seen.timers
    for (const status of ['busy', 'busy', 'idle', 'idle']) {
      expect(seen.logs).toEqual([])
      seen.status = status
      await tick()
    }
    expect([seen.logs, seen.timers.size]).toEqual([['|a|', '|-|'], 0])
  })

  test('in a notice, if the next message starts while they are held', async () => {
    const {message, seen} = await load(register)
    await message()(0, '|a|\n|-|\n')
    const next = message()
    await next(0, '|b|\n|-|\n')
    for (const tick of seen.timers) await tick()
    expect(seen.logs).toEqual(['|a|', '|-|'])
    expect(rowsOf(await next(1, '', true))).toContain('│ b │')
  })

  test.each([
    ['switched off', {options: {enabled: false}}],
    ['under -p', {start: {isInteractive: false, surface: null}}],
    ['for a screen reader', {info: {isScreenReader: true}}]
  ])('%s, and the prompt has no section', async (_, setting) => {
    expect(await drawn(reply, setting)).toBe(reply)
    expect((await (await load(register, setting)).compose()).sections).toEqual([{id: 'intro'}])
  })

  test('in a subagent, and while a phone shows the session too', async () => {
    expect(await (await load(register)).message({agent_id: 'a1'})(0, reply, true)).toBe(reply)
    expect(await drawn(reply, {surfaces: ['terminal', 'mobile']})).toBe(reply)
  })
})

test('a list is drawn by one renderer, and marked lines in it stay plain', async () => {
  const text = '1. a\n💡 b\n1. ✓ c\n\n   | d |\n   |-|\n  - ⚠️ e\n\n✅ VERIFY:\n- ✓ f\n  - ✓ g'
  expect(await rows(text)).toEqual([
    ...['1. a', '   💡 b', '2. ✓ c', '', '   ╭───╮', '   │ d │', '   ╰───╯', '   ◦ ⚠️ e', ''],
    ...['✅ VERIFY:', '• ✓ f', '  ◦ ✓ g']
  ])
})

test('only a list of ones counts up: a tie or a year keeps its number', async () => {
  expect(await rows('1. a\n1. b\n\n# c\n2. d\n2. e')).toEqual(['1. a', '2. b', '', 'c', '2. d', '2. e'])
})

test('it hooks three events, and teaches only the model whose text the terminal shows', async () => {
  const {hooks, compose} = await load(register)
  expect(Object.keys(hooks)).toEqual(['session.start', 'prompt.compose', 'classic.MessageDisplay'])
  const [, section] = (await compose()).sections
  expect(section).toMatchObject({id: 'peter:drawings', scope: 'session', text: expect.stringContaining('`flow`')})
  expect(section.text).not.toContain('workflow')
  for (const event of [{traits: ['teammate']}, {traits: ['print']}, {surfaces: []}])
    expect((await compose(event)).sections).toHaveLength(1)
})

test.each([
  ['the terminal’s', {columns: 100, options: {columns: 50}}, 98],
  ['the setting, if the terminal does not say', {columns: 0, options: {columns: 50}}, 48],
  ['80, with neither', {columns: 0}, 78]
])('the width is %s', async (_, setting, width) => {
  expect(await rows('---', setting)).toEqual(['─'.repeat(width)])
})

test('with NO_COLOR, the only code is the reset that guards a row', async () => {
  expect(new Set((await drawn(reply, {env: {NO_COLOR: '1'}})).match(/\x1b\[[\d;]*m/g))).toEqual(new Set(['\x1b[0m']))
})

test('what another hook hides stays hidden', async () => {
  const below = ({delta}) => ({displayContent: delta.replace('hunter2', 'hidden')})
  expect(await rows('- key hunter2', {below})).toEqual(['• key hidden'])
})

describe('the command', () => {
  const options = {command: ['bridge', '--from a']}
  const answering = (answer) => ({options, run: async () => ({exitCode: 0, stdout: JSON.stringify(answer)})})
  const card = fence('workflow', 'wf_1 Import')

  test('gets arguments and 3 seconds, for at most three cards and one rule in a message', async () => {
    const {stream, seen} = await load(register, answering({lines: ['ok']}))
    await stream([card.repeat(4), '🗣️ A: b\n🗣️ A: c'])
    expect(seen.runs.map(([argv]) => argv.join()).sort()).toEqual([
      'bridge,--from a,band-state,s1',
      ...Array(3).fill('bridge,--from a,workflow-card,s1,wf_1,40')
    ])
    expect(seen.runs.map(([, init]) => init)).toEqual(Array(4).fill({timeoutMs: 3000}))
  })

  test('gives a card of at most 12 lines, with no escape code but colour', async () => {
    const shown = await drawn(card, answering({lines: Array(20).fill('\x1b[2J\x1b[32m*ok*\x1b]0;t\x07')}))
    expect(rowsOf(shown)).toEqual(['Import · wf_1', ...Array(12).fill('*ok*')])
    expect(shown).toContain('\x1b[38;5;28m')
  })

  test('gives the rule its name and state', async () => {
    expect(await rows('a\n🗣️ Peter: b', answering({name: 'Home', state: '\x1b[2Jferry 3/5'}))).toEqual([
      ...['a', '', `━━ ◆ Home ${'━'.repeat(17)} ferry 3/5 ━━`, '', '🗣️ Peter: b']
    ])
  })

  test.each([
    ['cannot start, or is too slow', () => Promise.reject(new Error('timed out'))],
    ['fails', async () => ({exitCode: 1, stdout: '{"lines": ["a"], "state": "a"}'})],
    ['prints no JSON', async () => ({exitCode: 0, stdout: 'a'})],
    ['prints another shape', async () => ({exitCode: 0, stdout: '{"lines": [1], "state": 1}'})]
  ])('that %s leaves the fence as written, and the rule bare', async (_, run) => {
    expect(await drawn(card, {options, run})).toBe(card)
    expect(await rows('🗣️ Peter: b', {options, run})).toContain(`━━ ◆ Peter ${'━'.repeat(29)}`)
  })

  test('is not run for an id that is not one', async () => {
    const {stream, seen} = await load(register, answering({lines: ['ok']}))
    await stream([fence('workflow', '--help now')])
    expect(seen.runs).toEqual([])
  })
})

describe('peter plugin', () => {
  const main = fileURLToPath(new URL('../../peter-cli/dist/main.js', import.meta.url))
  const peter = (...args) => spawnSync(process.execPath, [main, 'plugin', ...args], {encoding: 'utf8'})
  function scratch() {
    const folder = mkdtempSync(join(tmpdir(), 'peter-plugin-'))
    onTestFinished(() => rmSync(folder, {recursive: true}))
    return folder
  }

  test('writes a module that imports nothing, says how to install it, and writes over its own folder', () => {
    const folder = join(scratch(), 'my plugin')
    expect(peter(folder).stdout).toMatch(/marketplace add ['"].*my plugin['"]\n {2}claude plugin install peter@peter/)
    expect(readFileSync(join(folder, 'hooks/register.js'), 'utf8')).not.toMatch(/^import |\bimport\(/m)
    expect(readFileSync(join(folder, 'LICENSE'), 'utf8')).toContain('===== micromark ')
    expect(peter(folder).status).toBe(0)
  })

  test('refuses another plugin of the same name', () => {
    const folder = scratch()
    mkdirSync(join(folder, '.claude-plugin'))
    writeFileSync(
      join(folder, '.claude-plugin/plugin.json'),
      JSON.stringify({name: 'peter', version: '2.0.0'}, null, 2)
    )
    expect([peter(folder).status, readdirSync(folder)]).toEqual([2, ['.claude-plugin']])
  })

  test('refuses a folder that holds something else, a file, and no folder', () => {
    const folder = scratch()
    writeFileSync(join(folder, 'README.md'), 'mine')
    for (const args of [[folder], [join(folder, 'README.md')], []]) expect(peter(...args).status).toBe(2)
    expect(readdirSync(folder)).toEqual(['README.md'])
  })
})
