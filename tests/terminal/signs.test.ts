import {remark} from 'remark'
import remarkChatSyntax from 'remark-chat-syntax'
import remarkGfm from 'remark-gfm'
import remarkTerminal from 'remark-terminal'
import {expect, test} from 'vitest'
import {register} from '../../packages/peter-claude-plugin/src/register.ts'
import {load, reread} from './engine.js'

const batches = async (text) => (await load(register, {columns: 60})).stream([...text.split(/(?<=\n)/), ''])
const toRows = (text) => text.split('\n').filter(Boolean)
const streamed = async (text) => toRows(reread((await batches(`${text}\n`)).join('')))
const compiler = remark().use([remarkGfm, remarkChatSyntax, [remarkTerminal, {width: 58, color: false}]])

test.each([
  ['a sum', '300\n-  75\n+  20\n= 245'],
  ['a sum with words', 'Fare £30\n- £5 railcard\n+ £2 booking\n\nPay at the gate.'],
  ['a sum with one sign', '300\n+  75\n+  20'],
  ['a subtraction', '£300.00\n- £75.50'],
  ['pros and cons', '+ quiet\n+ cheap\n- far from town'],
  ['a repeated year', '1999. We moved.\n1999. We wed.'],
  ['tags in a table with a cell too many', '| Kind | Use |\n|-|-|\n| Set<K> | keys | spare |\n| a\\b | c |'],
  ['figures in a list', 'Sizes:\n- 12\n- 14', 'Sizes:\n• 12\n• 14'],
  ['words under a figure', '1999\n- 2 moves\n- a wedding', '1999\n• 2 moves\n• a wedding'],
  ['a list of pluses', '+ tea\n+ milk', '• tea\n• milk'],
  ['another bullet in a nested list', '- 2 teas\n  + green', '• 2 teas\n  ◦ green'],
  ['a list of ones', '1. Wash\n1. Dry', '1. Wash\n2. Dry'],
  ['a list after a price band', '$$ means dear\n- book ahead', '$$ means dear\n• book ahead']
])('the compiler and the plugin agree on %s', async (_, text, expected = text) => {
  expect(await streamed(text)).toEqual(toRows(expected))
  expect(toRows(String(compiler.processSync(text)))).toEqual(toRows(expected))
})

test.each([
  '$$\ny = a\n- b * c * d\n+ e_1 \\\\\n=\n> 0\n$$',
  '$$y = a\n- 2b$$',
  'So: $$\n- b\n$$',
  '\\[\na\n- b\n\\]',
  '\\begin{align*}\na\n- b\n\\end{align*}'
])('the plugin shows the maths %j as written, and draws what follows', async (text) => {
  expect(await streamed(`${text}\n- next`)).toEqual([...toRows(text), '• next'])
})

test('maths in an item keeps its indent', async () => {
  expect(await streamed('1. So\n   $$\n   - b\n   $$\n2. Done')).toEqual([
    '1. So',
    '   $$',
    '   - b',
    '   $$',
    '2. Done'
  ])
})

test('a long formula wraps between its commands', async () => {
  const rows = await streamed(`$$\n${'\\lambda + '.repeat(9)}1\n$$`)
  expect(rows).toHaveLength(4)
  expect(rows.join('\n').match(/\\lambda/g)).toHaveLength(9)
})

test('maths that never closes ends at a blank line', async () => {
  expect(await streamed('$$\n- a\n\n- b')).toEqual(['$$', '- a', '• b'])
})

test.each([
  ['a list of words is not held', '- tea\n- milk\n', '++'],
  ['a signed figure waits for the other sign', '9\n- 4\n+ 1\n+ 2\n', '+-++'],
  ['or for the end of its run', '- 4 eggs\n- milk\n', '-+']
])('%s', async (_, text, expected) => {
  const shown = (await batches(text)).slice(0, -1)
  expect(shown.map((part) => (part ? '+' : '-')).join('')).toBe(expected)
})
