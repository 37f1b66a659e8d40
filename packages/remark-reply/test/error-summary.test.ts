import {plainText} from 'mdast-chat'
import {remarkErrorSummary} from 'remark-reply'
import {expect, test} from 'vitest'
import {notice, run, transform, turn} from './run.js'

const show = (value, data = {}) => run(remarkErrorSummary, value, data).text
const nodes = (value, data = {}, prepare = undefined) => transform(remarkErrorSummary, value, data, {}, prepare).nodes
const short =
  'TypeError: rows is not iterable\n    at sum (/app/__init__.js:3:9)\n    at Object.<anonymous> (/app/a.js:9:1)'
const long = `Error: the sync gave up\n${Array.from({length: 40}, (_, line) => `    at step (/app/sync.js:${line}:1)`).join('\n')}`

test.each([
  ['bare', short],
  ['fenced', `\`\`\`\n${short}\n\`\`\``],
  ['with CRLF and a BOM', `\uFEFF${short.replaceAll('\n', '\r\n')}`]
])('a trace gets a plain line and stays exact: %s', (_, value) => {
  expect(show(value)).toBe(`⚠️ \`rows\` is not iterable\n\n\`\`\`\n${short}\n\`\`\``)
})

test.each([
  [
    'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n    d["id"]\nKeyError: \'id\'',
    "KeyError: 'id'"
  ],
  [
    'Traceback (most recent call last):\n  File "a.py", line 1\nKeyError: 1\n\nDuring handling of the above exception, another exception occurred:\n\nTraceback (most recent call last):\n  File "a.py", line 3\nValueError: no such set number',
    'No such set number'
  ],
  ['Error: connect ECONNREFUSED 127.0.0.1:5432', 'Connection refused'],
  ['Error: listen EADDRINUSE: address already in use :::80\n    at a (/a.js:1:1)', 'Address already in use :::80'],
  ['Error: Request timed out after 600000ms', 'Request timed out after 10 minutes'],
  ['TimeoutError: no answer in 30000 ms', 'No answer in 30 seconds'],
  ['npm ERR! code E404\nnpm ERR! Not Found in the registry', 'Not Found in the registry'],
  [
    '/app/a.js:3\n  throw e\n  ^\n\nError: the token has expired\n    at /app/a.js:3:9\n\nNode.js v20.1.0',
    'The token has expired'
  ],
  ['panic: index out of range\n\ngoroutine 1 [running]:\nmain.main()\n\t/app/main.go:8 +0x1d', 'Index out of range'],
  ['at run (/app/a.js:3:9)\nat main (/app/a.js:9:1)', 'Something went wrong']
])('summarises %j', (value, summary) => {
  expect(nodes(value).map(plainText)).toEqual([`⚠️ ${summary}`, value])
})

test('past 800 characters the trace is cut between lines, and attached whole', () => {
  const [, code, , file] = nodes(long)
  expect(code.value.length).toBeLessThanOrEqual(800)
  expect(code.value.length).toBeGreaterThan(760)
  expect(long.startsWith(`${code.value}\n`)).toBe(true)
  expect(file).toEqual({type: 'attachment', name: 'error.txt', value: long})
  expect(nodes(long, {prompt: 'show the full trace'})[1].value).toBe(long)
})

test('one huge line is cut, and no emoji is torn', () => {
  const [summary, code] = nodes(`Error: ${'🔥'.repeat(900)}`).map(plainText)
  expect(summary.length).toBeLessThan(210)
  expect(summary + code).not.toMatch(/\p{Surrogate}|\uFFFD/u)
})

const block = `\`\`\`\n${short}\n\`\`\``

test.each(['\n', '\n\n'])("the author's explanation leads, and the error is said once (%j)", (gap) => {
  expect(show(`${short}${gap}The list was **empty**.`)).toBe(`⚠️ The list was **empty**.\n\n${block}`)
})

test.each(['Shall I run it again?', 'Hope this helps!'])('%j stays at the end', (closing) => {
  expect(show(`${short}\n\nThe list was empty. ${closing}`)).toBe(`⚠️ The list was empty.\n\n${block}\n\n${closing}`)
})

test('a cause with no word of trouble leads too, and the sign is its own only if a question follows', () => {
  const cause = 'The shop has renamed its columns.'
  expect(show(`${short}\n\n${cause} Shall I map them?`)).toBe(`⚠️ ${cause}\n\n${block}\n\nShall I map them?`)
  expect(show(`${short}\n\n${cause}`)).toBe(`⚠️ Something went wrong. ${cause}\n\n${block}`)
})

test.each([
  'This means that it is empty.',
  'See the frame above.',
  'Run it again.',
  'Shall I retry?',
  'Two causes:',
  'Done in 3.2s.',
  'The fix is small.\n\n```js\nrows ??= []\n```'
])('%j cannot lead', (words) => {
  expect(show(`${short}\n\n${words}`)).toBe(`⚠️ \`rows\` is not iterable\n\n${block}\n\n${words}`)
})

test("a program's one line gives way to an explanation", () => {
  expect(nodes('OSError: [Errno 30]\n\nThe disk is read-only.').map(plainText)).toEqual([
    '⚠️ The disk is read-only.',
    'OSError: [Errno 30]'
  ])
})

test.each([
  ['fatal: not a git repository', '⚠️ fatal: not a git repository'],
  ['⚠️ Error: no `config.json`', '⚠️ Error: no `config.json`'],
  ['**Error:** no luck\nwith the calendar', '⚠️ **Error:** no luck\nwith the calendar'],
  ['TypeError: a wrong type.\n\nRanges differ.', '⚠️ TypeError: a wrong type.\n\nRanges differ.'],
  ['The error was mine.', 'The error was mine.']
])('%j needs no block', (value, expected) => {
  expect(show(value)).toBe(expected)
})

test("the caller's type decides", () => {
  expect(show('The calendar is down.', {type: 'error'})).toBe('⚠️ The calendar is down.')
  expect(show('Error: a noun.', {type: 'conversational'})).toBe('Error: a noun.')
})

test.each([short, 'Half done.'])('a failed turn keeps its one notice: %j', (value) => {
  const failed = nodes(value, {type: 'error', turn: turn('failed')}, (tree) =>
    tree.children.push(notice('⚠️ It failed.'))
  )
  expect(failed.map(plainText)).toEqual([value, '⚠️ It failed.'])
})

test('traces further down an error are cut too, each into its own file', () => {
  const fenced = `\`\`\`\n${long}\n\`\`\``
  const found = nodes(`Error: both syncs failed\n\n${fenced}\n\n${fenced}`)
  expect(found.flatMap(({name}) => name ?? [])).toEqual(['error.txt', 'error-2.txt'])
})

test.each(['Error: 0.5%\nMean: 12', 'Error: ±3 mm', 'Error: 0.02', 'Error: none. All 12 checks passed.'])(
  '%j reports no failure',
  (value) => expect(run(remarkErrorSummary, value).text).toBe(value)
)
