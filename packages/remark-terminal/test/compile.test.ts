import {spawnSync} from 'node:child_process'
import {readFileSync} from 'node:fs'
import {fileURLToPath} from 'node:url'
import fc from 'fast-check'
import {remark} from 'remark'
import remarkGfm from 'remark-gfm'
import preset from 'remark-preset-peter'
import remarkRichFences from 'remark-rich-fences'
import remarkTerminal from 'remark-terminal'
import {unified} from 'unified'
import {describe, expect, test} from 'vitest'
import {CONSTRUCTS, show} from '../../../tests/terminal/screen.ts'
import {PALETTE} from '../src/palette.ts'

const reply = readFileSync(new URL('../../../tests/terminal/fixtures/reply.md', import.meta.url), 'utf8')
const draw = (markdown, options) =>
  String(remark().use(remarkGfm).use(remarkRichFences, {rule: true}).use(remarkTerminal, options).processSync(markdown))
const plain = (markdown, width = 30) => draw(markdown, {width, color: false}).trimEnd().split('\n')

test.each([60, 120])('every construct is drawn in its colour, within %i columns', async (width) => {
  const screen = await show(draw(reply, {width}))
  expect(CONSTRUCTS.map(([text]) => [text, screen.styleOf(text)])).toEqual(CONSTRUCTS)
  expect(Math.max(...screen.widths())).toBe(width)
})

test('each colour has a contrast of at least 3 to 1 on white, on black and on a dark grey', () => {
  const linear = (level) => (level <= 10 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4)
  for (const [name, index] of Object.entries(PALETTE)) {
    const [r, g, b] = [36, 6, 1].map((step) =>
      linear(index >= 232 ? 8 + 10 * (index - 232) : [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / step) % 6])
    )
    const light = 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
    expect(Math.min(1.05 / light, light / (linear(0x1e) + 0.05)), name).toBeGreaterThanOrEqual(3)
  }
})

test('no character is from a private font', () => {
  expect(draw(reply)).not.toMatch(/\p{Co}/u)
})

test('without colour there is no escape code, and signs say what styles would', () => {
  expect(draw(reply, {color: false})).not.toContain('\x1b')
  expect(plain('# Fares\n\n~~£5~~ £4, see `a b`')).toEqual(['Fares', '═════', '~~£5~~ £4, see `a b`'])
})

test('lists hang, nest, keep their numbers and hold any block', () => {
  const list =
    '9. Walk down to the old harbour wall\n10. Pay\n    - [x] by card\n    - cash\n      > no notes\n    ```\n    a\n    ```'
  expect(plain(list)).toEqual([
    '9. Walk down to the old',
    '   harbour wall',
    '10. Pay',
    '    ☑ by card',
    '    ◦ cash',
    '      ▎ no notes',
    '      a'
  ])
})

test.each([
  ['an unmarked bullet', '✅ VERIFY:\n- ✓ one\n- two'],
  ['a nested bullet', '✅ VERIFY:\n- ✓ one\n  - ✓ two'],
  ['no label', 'Done:\n- ✓ one']
])('a run with %s keeps its bullets and has no marks', async (_, markdown) => {
  const screen = await show(draw(markdown))
  expect([screen.styleOf('• ✓ one'), screen.styleOf('✓ one')]).toEqual(['blue', ''])
})

test('a label that the author made bold has its colour too, and the text after it none', async () => {
  const screen = await show(draw('**✅ VERIFY:** all **well**\n\n❓ **OPEN:** none'))
  expect(['VERIFY', 'all', 'well', 'OPEN'].map(screen.styleOf)).toEqual(['bold green', '', 'bold', 'bold yellow'])
})

test('a title sits on its text, and the main point stands apart', () => {
  expect(plain('**Fares**\n\na\n\n🎯 b\n\nc')).toEqual(['Fares', 'a', '', '🎯 b', '', 'c'])
})

test('an address is never cut outside a box, and a long word is', () => {
  const url = `https://ferry.example/${'a'.repeat(30)}`
  expect(plain(`- See ${url} now\n- ${'b'.repeat(30)}`)).toEqual([
    '• See',
    `  ${url}`,
    '  now',
    `• ${'b'.repeat(28)}`,
    '  bb'
  ])
})

test('a long line of a diff goes on clear of its numbers', () => {
  expect(plain('```diff\n@@ -1 +1 @@\n-a\n+const fare = adults * 4 + children\n```').slice(2)).toEqual([
    '  1 + const fare = adults * 4 ',
    '      + children'
  ])
})

describe('tables', () => {
  test('figures are aligned right, but not phrases that start with one, nor against the author', () => {
    expect(plain('|Time|Why|Seats|\n|-|-|:-|\n|5 ms|3 boats were late|1|\n|–|1 sank|2|', 60).slice(3, 5)).toEqual([
      '│ 5 ms │ 3 boats were late │ 1     │',
      '│    – │ 1 sank            │ 2     │'
    ])
  })

  test('columns that cannot stand side by side become records', () => {
    expect(plain('|Ferry|Harbour|Captain|\n|-|-|-|\n|Heron|Northport|Okonkwo|\n|Otter|Sealsby|Li|', 24)).toEqual([
      '╭─────────┬───────────╮',
      '│ Ferry   │ Heron     │',
      '│ Harbour │ Northport │',
      '│ Captain │ Okonkwo   │',
      '├─────────┼───────────┤',
      '│ Ferry   │ Otter     │',
      '│ Harbour │ Sealsby   │',
      '│ Captain │ Li        │',
      '╰─────────┴───────────╯'
    ])
  })

  const word = fc.constantFrom(
    ...'a 12.5 **bold** `c_d` 横浜から 한국어 🚢 ⚠️ ✔️ ✅ e\u0301 ｱｲ Ａ ~~no~~'.split(' '),
    'x'.repeat(40)
  )
  const cell = fc.array(word, {minLength: 1, maxLength: 5}).map((words) => words.join(' '))

  test('a box closes in an emulated terminal and loses no character, whatever is in it', async () => {
    const table = fc
      .integer({min: 1, max: 6})
      .chain((count) => fc.array(fc.array(cell, {minLength: count, maxLength: count}), {minLength: 2, maxLength: 4}))
    const property = fc.asyncProperty(table, fc.integer({min: 20, max: 120}), async ([header, ...body], width) => {
      const markdown = [header, header.map(() => '-'), ...body].map((row) => `|${row.join('|')}|`).join('\n')
      const screen = await show(draw(markdown, {width}), 130)
      const widths = screen.widths()
      expect(new Set(widths).size).toBe(1)
      expect(widths[0]).toBeLessThanOrEqual(width)
      for (const sign of ['x', '浜', '🚢', '⚠', '5'])
        expect(screen.rows.join().split(sign).length).toBeGreaterThanOrEqual(markdown.split(sign).length)
    })
    await fc.assert(property, {seed: 18, numRuns: 100})
  })

  test('so does a box of a flow', async () => {
    const [top, middle, bottom] = (await show(draw('```flow\n⚠️ 横浜 -> 🚢 한국어\n```'))).widths()
    expect([middle, bottom]).toEqual([top, top])
  })
})

test.each([
  'X',
  '# X',
  '- X',
  '> `X`',
  '[X](https://a.example/X)',
  '|X|\n|-|\n|X|',
  '```\nX\n```',
  '```ansi\nX\n```',
  '```sh X\na\n```',
  '```flow X\nX -> b\n```',
  '```bar\nX: 1\n```',
  '🗣️ AX: b',
  'TypeError: a\n```ansi\nTypeError: X\n    at b (c.js:1:1)\n```'
])('no escape sequence gets through %j', (shape) => {
  const processor = unified().use(preset).use(remarkTerminal)
  for (const code of [
    '\x1b[2J',
    '\x1b[41m',
    '\x1b]0;t\x07',
    '\x9b2J',
    '&#27;[2J',
    '&#155;2J',
    '\b\x7f',
    '\x1bPq\x1b\\'
  ]) {
    const markdown = shape.replaceAll('X', `a${code}b`)
    for (const text of [draw(markdown), String(processor.processSync(markdown))])
      expect(text.replace(/\x1b\[(?:[01349];?|38;5;\d+)+m/g, '')).not.toMatch(/[\0-\x09\x0b-\x1f\x7f-\x9f]/)
  }
})

test('a wrong option is refused by name', () => {
  expect(() => draw('', {width: 5})).toThrow('`width` must be a whole number from 20 to 1000')
  expect(() => draw('', {color: 'no'})).toThrow('`color` must be true or false')
})

describe('peter render --to terminal', () => {
  const main = fileURLToPath(new URL('../../peter-cli/dist/main.js', import.meta.url))
  const peter = (args, input, env = {}) =>
    spawnSync(process.execPath, [main, 'render', '--to', 'terminal', ...args], {input, env, encoding: 'utf8'})

  test('draws every construct, from a file with a BOM and CRLF too', async () => {
    const screen = await show(peter(['--width', '60'], `\ufeff${reply.replaceAll('\n', '\r\n')}`).stdout)
    expect(CONSTRUCTS.map(([text]) => [text, screen.styleOf(text)])).toEqual(CONSTRUCTS)
  })

  test('honours NO_COLOR and COLUMNS', () => {
    expect(peter([], '*a*\n\n---\n\nb', {NO_COLOR: '1', COLUMNS: '25'}).stdout).toBe(`a\n\n${'─'.repeat(25)}\n\nb\n`)
  })

  test('answers requests, with the text as one message', () => {
    const {stdout} = peter(['--jsonl'], '{"input": "- a"}', {NO_COLOR: '1'})
    expect(JSON.parse(stdout).messages).toEqual([{text: '• a'}])
  })

  test.each([
    [['--width', '5'], '--width takes a number from 20 to 1000, not 5.'],
    [['--width', '60', '--to', 'slack'], '--width applies only to --to terminal.']
  ])('refuses %j', (args, message) => {
    expect(peter(args, 'a')).toMatchObject({status: 2, stderr: `peter: ${message}\n`})
  })
})
