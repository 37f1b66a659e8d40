import {attachment, embed, paragraph} from 'mdast-chat'
import {toTelegram} from 'remark-preset-peter/telegram'
import {expect, test} from 'vitest'
import {faults, inspect} from '../../../scripts/platforms/telegram-rich.js'

/** Whatever a test is about, the messages and their fallbacks must be sendable. */
async function compile(input, telegram) {
  const tree = typeof input === 'string' ? input : {type: 'root', children: input}
  const {messages, warnings} = await toTelegram(tree, {telegram: {rich: true, ...telegram}})
  expect(warnings).toEqual([])
  expect(messages.flatMap(faults)).toEqual([])
  return messages
}

const blocksOf = async (input) => (await compile(input))[0].rich_message.blocks
const times = (count, make) => Array.from({length: count}, (_, index) => make(index))
const table = (header, rows) => [header, header.map(() => '-'), ...rows].map((row) => `|${row.join('|')}|`).join('\n')
const FERRIES = '| Ferry | Fare |\n|---|--:|\n| **Heron** | 4 |\n| @otter | |'

test('a table is native, and the message carries its plain form', async () => {
  const [message, ...more] = await compile(`Two run today.\n\n${FERRIES}`)
  const [text, {cells}] = message.rich_message.blocks
  expect([text, more]).toEqual([{type: 'paragraph', text: 'Two run today.'}, []])
  expect(cells.map((row) => row.map(({text}) => text))).toEqual([
    ['Ferry', 'Fare'],
    [{type: 'bold', text: 'Heron'}, '4'],
    ['@otter', '\u00a0']
  ])
  expect(cells[0][1]).toEqual({text: 'Fare', is_header: true, align: 'right', valign: 'top'})
  expect(message.fallback.map(({text}) => text)).toEqual([expect.stringMatching(/^Two run.*Heron +4\n@otter$/s)])
})

test('a reply that gains nothing is as it is without the option', async () => {
  const answer = '# Plan\n\n- [x] Ask @alice about $x^2$\n\n```sh\nls\n```'
  expect(await compile(answer)).toEqual((await toTelegram(answer)).messages)
})

test('maths keeps its LaTeX, and its fallback is text', async () => {
  const [{rich_message, fallback}] = await compile('For $x^2$:\n\n$$\n\\frac{1}{2}\n$$')
  expect(rich_message.blocks).toEqual([
    {type: 'paragraph', text: ['For ', {type: 'mathematical_expression', expression: 'x^2'}, ':']},
    {type: 'mathematical_expression', expression: '\\frac{1}{2}'}
  ])
  expect(fallback[0].text).toMatch(/^For x²:\s+(?:½|1\/2)$/)
})

test('a split never cuts a formula in two', async () => {
  const messages = await compile(`${'$\\alpha + \\beta$ '.repeat(40)}\n\n$$\nx\n$$`, {maxChars: 100})
  const text = messages.map((message) => message.text ?? inspect(message.rich_message).text).join(' ')
  expect(text.match(/\\alpha \+ \\beta|α \+ β/g)).toHaveLength(40)
})

test('a file that cannot be sent opens from its name', async () => {
  const log = times(9, (index) => `line ${index}`).join('\n')
  expect(await blocksOf([attachment('log.txt', log)])).toEqual([
    {type: 'details', summary: [{type: 'code', text: 'log.txt'}, ':'], blocks: [{type: 'pre', text: log}]}
  ])
})

test('lists keep their numbers and boxes', async () => {
  const [numbered, tasks] = await blocksOf(`7. a\n8. b\n\n- [x] c\n- [ ] d\n\n${FERRIES}`)
  expect(numbered.items.map(({value}) => value)).toEqual([7, 8])
  expect(tasks.items).toEqual([
    {blocks: [{type: 'paragraph', text: 'c'}], has_checkbox: true, is_checked: true},
    {blocks: [{type: 'paragraph', text: 'd'}], has_checkbox: true}
  ])
})

test('rows count as blocks, so a long table is split, each part under its header', async () => {
  const rows = times(1200, (index) => [`r${index}`, 'x'])
  const parts = (await compile(table(['a', 'b'], rows))).map(({rich_message}) => rich_message.blocks[0].cells)
  expect(parts.map(([[first]]) => first.text)).toEqual(['a', 'a', 'a'])
  expect(parts.flatMap((cells) => cells.slice(1).map(([{text}]) => text))).toEqual(rows.map(([name]) => name))
})

test('past 20 messages, the rest is attached', async () => {
  const rows = times(300, (index) => [`row${index}`, 'x'])
  const messages = await compile(table(['a', 'b'], rows), {files: true, maxChars: 100})
  expect([messages.length, String(messages.at(-1).files[0].attachment)]).toEqual([
    20,
    expect.stringContaining('row299')
  ])
})

test('text is counted in bytes', async () => {
  const rows = times(30, () => ['語'.repeat(500), 'x'])
  expect(await compile(table(['a', 'b'], rows))).toHaveLength(2)
})

test('20 columns are a table, and 21 are text', async () => {
  const wide = (columns) => compile(table(times(columns, String), [times(columns, String)]))
  expect(['rich_message' in (await wide(20))[0], 'rich_message' in (await wide(21))[0]]).toEqual([true, false])
})

test('the deepest lists and styles stay within 16 levels', async () => {
  const styled = '||__***~~[`deep`](https://example.com)~~***__||'
  const list = times(9, (depth) => `> ${'  '.repeat(depth)}- ${styled}`).join('\n')
  const [{rich_message}] = await compile(`${list}\n\n${FERRIES}`)
  expect(inspect(rich_message).text.match(/deep/g)).toHaveLength(9)
})

test('a far date stays text', async () => {
  expect(JSON.stringify(await blocksOf(`<t:2100000000:D>\n\n${FERRIES}`))).toContain('"text":"2036-07-18"}')
})

test('a reply that runs from right to left says so', async () => {
  const [{rich_message}] = await compile(table(['שם', 'מחיר'], [['תה', '4']]))
  expect(rich_message.is_rtl).toBe(true)
})

test("a card's picture is still previewed, and files follow a rich message", async () => {
  const math = {type: 'math', value: 'x', children: [paragraph('x')]}
  const image = 'https://example.com/1.png'
  expect(await compile([math, embed({image})])).toMatchObject([{link_preview_options: {url: image}}])
  const [{rich_message, files}] = await compile([math, attachment('a.txt', 'a')], {files: true})
  expect([rich_message.blocks.length, files.map(({name}) => name)]).toEqual([1, ['a.txt']])
})

test('`rich` must be true or false', async () => {
  await expect(compile('a', {rich: 'yes'})).rejects.toThrow('`rich` must be true or false, not "yes"')
})
