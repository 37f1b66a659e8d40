import {stripVTControlCharacters} from 'node:util'
import fc from 'fast-check'
import {displayWidth, plainText} from 'mdast-chat'
import {remark} from 'remark'
import remarkRichFences, {richFenceInstructions} from 'remark-rich-fences'
import {afterEach, describe, expect, test, vi} from 'vitest'
import {textForm} from '../../../tests/support/text-form.ts'

const fence = (kind, ...lines) => [`\`\`\`${kind}`, ...lines, '```'].join('\n')
const times = (length, line) => Array.from({length}, (_, index) => line(index + 1))

function blocks(value, {data = {}, ...options} = {}) {
  const processor = remark().use(remarkRichFences, {color: false, ...options})
  return textForm(processor.runSync(processor.parse(value), {value, data})).children
}
const drawn = (value, options) => blocks(value, options)[0].value.split('\n')
const written = (value, {data = {}, ...options} = {}) =>
  String(remark().use(remarkRichFences, options).processSync({value, data})).trimEnd()

describe('drawings', () => {
  test('a long flow goes on below, and a long label wraps in its box', () => {
    expect(drawn(fence('flow', '注文 --> pack → ship it by post'), {width: 19})).toEqual([
      '┌──────┐   ┌──────┐',
      '│ 注文 │ ▶ │ pack │',
      '└──────┘   └──────┘',
      '   ┌────────────┐',
      ' ▶ │ ship it by │',
      '   │ post       │',
      '   └────────────┘'
    ])
  })

  test('bars are to scale, with values as written', () => {
    expect(drawn(fence('bar', 'a: £2k', 'b: £1,000', 'c: £50', 'd: 0', 'e: -£400'), {width: 19})).toEqual([
      'a ██████████ £2k',
      'b █████ £1,000',
      'c ▎ £50',
      'd 0',
      'e ░░ -£400'
    ])
  })

  test('a long label goes above its bar', () => {
    expect(drawn(fence('bar', 'Long run at 09:30: 10km', 'Jog: 5 km'), {width: 17})).toEqual([
      'Long run at 09:30',
      '████████████ 10km',
      'Jog',
      '██████ 5 km'
    ])
  })

  test('a trend keeps its values in small print or, if they are many, in a file', () => {
    expect(blocks(fence('spark', 'kg: 1,8,4', '1,000 1,000')).map(plainText)).toEqual([
      'kg ▁█▄  min 1  max 8  last 4\n\n   ▄▄   min 1,000  max 1,000  last 1,000',
      'kg: 1,8,4 · 1,000 1,000'
    ])
    const series = times(200, String).join(' ')
    const [code, file] = blocks(fence('spark', series))
    expect(code.value).toMatch(/^▁[▁-█]{40}█\nmin 1 {2}max 200 {2}last 200$/)
    expect(file).toMatchObject({type: 'attachment', value: series})
  })

  test('a tree keeps its rail beside a wrapped line, and takes tabs and bullets', () => {
    expect(drawn(fence('tree', '- a', '\t- long name', '\t\t- c', '\t- d', '- e'), {width: 9})).toEqual([
      'a',
      '├─ long',
      '│  name',
      '│  └─ c',
      '└─ d',
      'e'
    ])
  })

  test('a timeline puts a long "when" above its event', () => {
    expect(drawn(fence('timeline', 'Monday 2 February 09:30: Train: York', 'Later: Tea'))).toEqual([
      '● Monday 2 February 09:30',
      '│ Train: York',
      '│',
      '● Later',
      '  Tea'
    ])
  })

  const hunk = ['--- a/x', '+++ b/x', '@@ -9,2 +9,2 @@ main', '', '-old', '+new', '\\ No newline at end of file']

  test('a hunk gets its numbers, unless the prompt wants a patch to copy', () => {
    expect(drawn(fence('diff', ...hunk)).slice(2, 6)).toEqual([hunk[2], ' 9  9', '10    - old', '   10 + new'])
    expect(drawn(fence('diff', ...hunk), {data: {prompt: 'give me a patch'}})).toEqual(hunk)
  })

  test('a BOM, CRLF, capitals, blank lines and a place in a list change nothing', () => {
    const clean = blocks(fence('bar', 'a: 1', 'b: 2'))
    expect(blocks(`\ufeff${fence('bar', 'a: 1', 'b: 2')}`)).toEqual(clean)
    expect(blocks(fence('Bar', '', 'a: 1 ', '', 'b: 2').replaceAll('\n', '\r\n'))).toEqual(clean)
    expect(blocks(`- ${fence('bar', 'a: 1', 'b: 2').replaceAll('\n', '\n  ')}`)[0].children[0].children).toEqual(clean)
  })

  test('40 lines are drawn', () => {
    expect(drawn(fence('bar', ...times(40, (n) => `a: ${n}`)))[39]).toContain('█')
  })

  test.each([
    ['41 lines', fence('bar', ...times(41, (n) => `a: ${n}`))],
    ['a very long line', fence('timeline', `now: ${'漢'.repeat(8000)}`)],
    ['no closing fence', '```bar\na: 1\nb: 2'],
    ['a BOM and no closing fence', '\ufeff```bar\na: 1'],
    ['no lines', fence('bar')],
    ['a word for a value', fence('bar', 'a: 1', 'b: lots')],
    ['a word that multiplies one value', fence('bar', 'a: 900', 'b: 2 million')],
    ['a letter that may multiply one value', fence('spark', '900k, 5m, 6m')],
    ['mixed units', fence('bar', 'a: 2 s', 'b: 300 ms')],
    ['a duration', fence('bar', 'a: 5:30')],
    ['Flow source code', fence('flow', 'type Id = string')],
    ['a dangling arrow', fence('flow', 'a ->')],
    ['a two-way arrow', fence('flow', 'a <-> b')],
    ['a word wider than the width', fence('flow', `a -> ${'b'.repeat(40)}`)],
    ['Spark source code', fence('spark', 'df.show(1, 2)')],
    ['a tree that is already drawn', fence('tree', 'src', '  └── a.ts')],
    ['a ragged outline', fence('tree', 'a', '    b', '  c')],
    ['an event with no time', fence('timeline', '09:30 Train')],
    ['no hunk header', fence('diff', '-a', '+b')],
    ['wrong counts', fence('diff', '@@ -1,2 +1,2 @@', '-a', '+b')],
    ['two hunks', fence('diff', '@@ -1 +1 @@', '-a', '+b', '@@ -5 +5 @@', '-a', '+b')],
    ['an escape code', fence('timeline', 'now: \x1b[31mred')],
    ['no resolver', fence('workflow', 'wf_1 Done')],
    ['a language that objects inherit', fence('constructor', 'a: 1')]
  ])('a fence with %s stays as written', (_, input) => expect(blocks(input)).toEqual(remark().parse(input).children))

  test('every drawing fits its width, keeps its words, and reads the same without colour', () => {
    const label = fc.string({unit: fc.constantFrom('ab ', 'word ', '漢字', '김밥 ', '🍵', 'é', 'x'), minLength: 1})
    const number = fc.integer({min: -999, max: 99_999})
    const lines = {
      flow: fc.array(label, {minLength: 2}).map((labels) => labels.join(' -> ')),
      bar: fc.tuple(label, number).map((parts) => parts.join(': ')),
      spark: fc.tuple(label, fc.array(number, {minLength: 2})).map(([name, all]) => `${name}: ${all.join(' ')}`),
      tree: fc.tuple(fc.nat(2), label).map(([depth, name]) => '  '.repeat(depth) + name),
      timeline: fc.tuple(label, label).map((parts) => parts.join(': '))
    }
    const letters = (text) => [...text.replace(/min|max|last|\P{L}/gu, '')].sort().join('')
    for (const [kind, line] of Object.entries(lines)) {
      let seen = 0
      const check = (source, width) => {
        const [plain] = blocks(fence(kind, ...source), {width})
        if (!plain.data?.drawn) return
        seen++
        expect(plain.value.split('\n').filter((one) => displayWidth(one) > width)).toEqual([])
        expect(letters(plain.value)).toBe(letters(source.join('\n')))
        const [colored] = blocks(fence(kind, ...source), {width, color: true})
        expect(stripVTControlCharacters(colored.value)).toBe(plain.value)
      }
      const source = fc.array(line, {minLength: 1, maxLength: 4})
      fc.assert(fc.property(source, fc.integer({min: 8, max: 60}), check), {seed: 1, numRuns: 100})
      expect(seen, kind).toBeGreaterThan(10)
    }
  })
})

describe('marked lines', () => {
  test.each([
    ['🔧 CHANGE: moved *it*', '🔧 **CHANGE:** moved *it*'],
    ['✅ VERIFY:\n- ✓ builds\n- ✗ lints', '✅ **VERIFY:**\n\n* ✅ builds\n* ❌ lints'],
    ['✅ **VERIFY:**\n\n* ✓ builds', '✅ **VERIFY:**\n\n* ✅ builds'],
    ['✅ VERIFY:\n- ✓ builds\n- lints', '✅ **VERIFY:**\n\n* ✓ builds\n* lints'],
    ['✅ VERIFY:\n- ✓ builds\n  - ✓ fast', '✅ **VERIFY:**\n\n* ✓ builds\n  * ✓ fast'],
    ['* moved\n✅ VERIFY:\n* ✓ builds', '* moved\n\n✅ **VERIFY:**\n\n* ✅ builds'],
    ['Done.\n💡 Water it\nat dusk.\nThat is all.', 'Done.\n\n> 💡 Water it\n> at dusk.\n\nThat is all.'],
    ['⚠ Frost tonight.', '> ⚠ Frost tonight.'],
    ['🎯 Sow in May.', '**🎯 Sow in May.**']
  ])('%j is drawn', (input, output) => expect(written(input)).toBe(output))

  test.each([
    '* 💡 A tip in a list',
    '> 💡 A tip in a quote',
    '* ✓ A tick outside VERIFY',
    '✅ Beans\n⚠️ Peas\n🎯 Kale',
    '💡 Tips:\n\n* Water',
    'A 💡 in a line, and 🔧 CHANGE: too',
    '🎯 **Bold** already',
    '🗣️ Peter: Done.'
  ])('%j stays plain', (input) => expect(written(input)).toBe(input))

  test("an error's first line is not a call-out", () => {
    expect(written('⚠️ It failed.', {data: {type: 'error'}})).toBe('⚠️ It failed.')
  })

  test('the rule is as wide as asked, and stands only above the last closer', () => {
    const input = '🗣️ Ana: Hola.\n\nSo.\n🗣️ Peter: Done.'
    const shown = (rule) => blocks(input, {width: 24, rule}).map(plainText)
    expect(shown(true)).toEqual(['🗣️ Ana: Hola.', 'So.', '━━ ◆ Peter ━━━━━━━━━━━━━', '🗣️ Peter: Done.'])
    expect(shown({name: 'Bot', state: 'plan 3/5'})[2]).toBe('━━ ◆ Bot ━━━ plan 3/5 ━━')
    expect(shown({state: 'a state that is too long'})[2]).toBe('━━ ◆ Peter ━━━━━━━━━━━━━')
  })
})

describe('workflow cards', () => {
  const run = fence('workflow', 'wf_1 Import done')
  const process = (input, workflow, color) => remark().use(remarkRichFences, {workflow, color}).process(input)
  afterEach(() => vi.useRealTimers())

  test('a card has at most 12 lines, under its summary', async () => {
    const file = await process(run, (id, {width}) => times(13, (n) => `${id} ${width} ${n}`))
    expect(String(file)).toBe(`Import done · \`wf_1\`\n\n${fence('', ...times(12, (n) => `wf_1 42 ${n}`))}\n`)
  })

  test('only three runs are looked up, and only by a proper id on one line', async () => {
    const resolver = vi.fn(() => ['ok'])
    const odd = [fence('workflow', '../x Done'), fence('workflow', 'wf_8 a', 'wf_9 b')]
    await process([...odd, ...times(4, (n) => fence('workflow', `wf_${n} Done`))].join('\n'), resolver)
    expect(resolver.mock.calls.map(([id]) => id)).toEqual(['wf_1', 'wf_2', 'wf_3'])
  })

  test('of escape codes, only basic colours are kept', async () => {
    const resolver = () => ['\x1b[2J\x1b]0;a title\x07\x1b[1;92mok \x1b[38;5;31mso\x07']
    expect(String(await process(run, resolver))).toContain('```ansi\n\x1b[1;32mok so\x1b[0m\n```')
    expect(String(await process(run, resolver, false))).toContain('```\nok so\n```')
  })

  test.each([[undefined], [[]], ['text'], [[1]]])('the answer %j leaves the fence', async (answer) => {
    expect(String(await process(run, () => answer))).toBe(`${run}\n`)
  })

  test('a resolver that throws leaves the fence, and a warning without its words', async () => {
    const file = await process(run, () => {
      throw new Error('secret')
    })
    expect(String(file)).toBe(`${run}\n`)
    expect(file.messages.map(({reason}) => reason)).toEqual(['No card for wf_1: the resolver failed or timed out'])
  })

  test('a resolver is given up, and told so, after three seconds', async () => {
    vi.useFakeTimers()
    const resolver = vi.fn(() => new Promise(() => {}))
    const pending = process(run, resolver)
    await vi.advanceTimersByTimeAsync(2999)
    const {signal} = resolver.mock.calls[0][1]
    expect(signal.aborted).toBe(false)
    await vi.advanceTimersByTimeAsync(1)
    expect([signal.aborted, String(await pending)]).toEqual([true, `${run}\n`])
  })

  test('a reply without the fence stays synchronous', () => {
    expect(written('Hello.', {workflow: async () => ['ok']})).toBe('Hello.')
  })
})

test('the instructions teach only what the options allow', () => {
  expect(richFenceInstructions()).not.toMatch(/workflow|🗣/u)
  expect(richFenceInstructions({workflow: () => [], rule: true})).toMatch(/`workflow`[\s\S]+🗣/u)
})

test('each example in the instructions is drawn', () => {
  const examples = [...richFenceInstructions().matchAll(/^- `(\w+)`: .* such as `(.+)`/gm)]
  expect(examples.map(([, kind, line]) => blocks(fence(kind, line))[0].data?.drawn)).toEqual([true, true, true, true])
})

test('a width that is no width is refused by name', () => {
  expect(() => written('', {width: 0})).toThrow('`width` must be a whole number')
})
