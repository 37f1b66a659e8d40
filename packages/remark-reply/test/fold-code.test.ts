import {remarkFoldCode} from 'remark-reply'
import {expect, test} from 'vitest'
import {fence, run, transform, turn} from './run.js'

const fold = (value, data = {}, options = {}) => transform(remarkFoldCode, value, data, options).nodes
const kinds = (...args) => fold(...args).map(({type}) => type)
const names = (value, data = {}) => fold(value, data).flatMap(({name}) => name ?? [])

test('a block that fits one message is whole; of a longer one the first 30 lines are shown, and the file has all', () => {
  expect(kinds(fence(150))).toEqual(['code'])
  const [code, , file] = fold(fence(250))
  expect(code).toMatchObject({lang: 'js', value: fence(30).slice(6, -4)})
  expect(file).toEqual({type: 'attachment', name: 'code.js', value: fence(250).slice(6, -3)})
})

test('a limit that the caller gives is strict', () => {
  expect(kinds(fence(30), {}, {maxLines: 30})).toEqual(['code'])
  expect(kinds(fence(31), {}, {maxLines: 30})).toEqual(['code', 'subtext', 'attachment'])
})

test('after a task, a tree and what a command printed stay', () => {
  const value = `Done.\n\n~~~\napp/\n${'├── a.js\n'.repeat(20)}~~~\n\n${fence(20, 'console')}`
  expect(kinds(value, {prompt: 'fix the build'})).toEqual(['paragraph', 'code', 'code'])
})

test.each([
  [`Save this as count.py and run it.\n\n${fence(250, 'python')}`, 'count.py'],
  [`${fence(250, 'python')}\n\nSave it as count.py.`, 'count.py'],
  [fence(250, 'python').replace('\n', '\n# app/count.py\n'), 'count.py'],
  [`Here is compose.yml.\n\n${fence(250, 'yaml')}`, 'compose.yml'],
  [`${fence(250, 'python')}\n\nIt imports helpers.py.`, 'code.py'],
  [`${fence(250, 'python')}\n\nSave this as test.py too:`, 'code.py'],
  [`It joins a.py and b.py.\n\n${fence(250, 'python')}`, 'code.py']
])('a file is named from the words around it: case %#', (value, name) => {
  expect(names(value)).toEqual([name])
})

test('plain remark has no files, so it writes the code whole, once', () => {
  expect(run(remarkFoldCode, fence(2), {}, {maxLines: 1}).text).toBe('```js\nstep(1)\nstep(2)\n```')
})

test('"whole" lifts the cap', () => {
  expect(kinds(fence(250), {prompt: 'Give me the whole thing'})).toEqual(['code'])
})

test.each([
  'fix the build',
  'Peter, can you please update the price tracker?',
  'CI is red. Fix it',
  'Run the full suite'
])('after %j, a block over 15 lines is only a file', (prompt) => {
  expect(kinds(`Done.\n\n${fence(15)}\n\n${fence(16)}`, {prompt})).toEqual([
    'paragraph',
    'code',
    'subtext',
    'attachment'
  ])
})

test.each([
  undefined,
  'fix the build and show me the diff',
  'How do I add a retry?',
  'Write a parser. Also add a test.',
  'fix it and send the full file',
  'Fix this:\n```js\nstep(\n```'
])('after %j, the code is shown', (prompt) => {
  expect(kinds(`Done.\n\n${fence(20)}`, {prompt})).toEqual(['paragraph', 'code'])
})

test('a turn that edited files did a task, however it was asked', () => {
  const data = {prompt: 'the totals are wrong again', turn: turn('complete', [{name: 'Edit', kind: 'edit'}])}
  expect(kinds(`Done.\n\n${fence(20)}`, data)).toEqual(['paragraph', 'subtext', 'attachment'])
})

test('code with no prose is shown even after a task', () => {
  expect(kinds(fence(20), {prompt: 'fix the build'})).toEqual(['code'])
})

test('a block in a list is folded, and one that was drawn or only indented is not', () => {
  const [list] = fold(`- Run\n${fence(250).replace(/^/gm, '  ')}`)
  expect(list.children[0].children.at(-1).type).toBe('attachment')
  for (const data of [{drawn: true}, {unfenced: true}]) {
    const mark = (tree) => Object.assign(tree.children[0], {data})
    expect(transform(remarkFoldCode, fence(250), {}, {}, mark).nodes).toHaveLength(1)
  }
})

test('files take the name that the author gave, or the language, and never clash', () => {
  const blocks = [
    `In \`../src/price.ts\`:\n\n${fence(250, 'typescript')}`,
    fence(250, 'Python title="sync.py"'),
    `With Node.js:\n\n${fence(250)}`,
    fence(250),
    fence(250, '../../x'),
    fence(250, 'constructor')
  ]
  expect(names(blocks.join('\n\n'))).toEqual(['price.ts', 'sync.py', 'code.js', 'code-2.js', 'code.txt', 'code-2.txt'])
})

test('a limit that is not a count is refused by name', () => {
  expect(() => fold('', {}, {maxLines: 0})).toThrow(/`maxLines` must be a whole number/)
})

test.each([
  ['the webhook drops events, sort it out', ['code.js']],
  ['login is broken, get it working', ['code.js']],
  ['login is broken, explain it', []]
])('a task may follow a comma: %j', (prompt, files) => {
  expect(names(`Done.\n\n${fence(20)}`, {prompt})).toEqual(files)
})
