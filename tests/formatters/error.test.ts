import {expect, test} from 'vitest'
import {styled} from '../discord/reader.ts'
import {fenced, lines, show} from './show.js'

const error = (input, options = {}) => show('error', input, options)
const trace = (frames) =>
  `TypeError: rows is not iterable\n${lines(frames, (line) => `    at Object.<anonymous> (/app/__tests__/sum.js:${line}:9)`)}`
const failed = (result) => JSON.stringify({type: 'result', subtype: 'success', is_error: true, result})

test('a bare trace gets a plain line, then a block with its exact text', async () => {
  const seen = await error(trace(2))
  expect(seen.text.split('\n')[0]).toBe('⚠️ rows is not iterable')
  expect(seen.code.map(({value}) => value)).toEqual([trace(2)])
  expect(seen.embeds).toEqual([])
})

test('a fenced trace, and one with CRLF, give the same', async () => {
  const {messages} = await error(trace(2))
  expect((await error(fenced('', trace(2)))).messages).toEqual(messages)
  expect((await error(trace(2).replaceAll('\n', '\r\n'))).messages).toEqual(messages)
})

test('a long trace is cut within 800 characters, and attached', async () => {
  const seen = await error(trace(60))
  expect(seen.code[0].value).toBe(trace(14))
  expect(seen.files).toEqual([{name: 'error.txt', text: trace(60)}])
  expect(seen.messages).toHaveLength(1)
})

test('a Python trace is summed up by its last line, and keeps its indentation', async () => {
  const python =
    'Traceback (most recent call last):\n  File "sync.py", line 4, in <module>\n    total = a * b * c\nValueError: price must be positive'
  const seen = await error(python)
  expect(seen.text).toMatch(/^⚠️ price must be positive\n/)
  expect(seen.code[0].value).toBe(python)
})

test('one clear line only gains the sign', async () => {
  expect((await error('fatal: not a git repository')).content).toBe('⚠️ fatal: not a git repository')
})

test('a system code is put in words', async () => {
  expect((await error('Error: connect ETIMEDOUT 192.0.2.4:443')).text).toMatch(/^⚠️ Connection timed out\n/)
})

test('the explanation after a trace is prose', async () => {
  const seen = await error(`${trace(2)}\n\nThe export was **empty**. I can run it again.`)
  expect(styled(seen, 'strong')).toEqual(['empty'])
  expect(seen.code[0].value).toBe(trace(2))
})

test('a failed turn has one warning, and no JSON', async () => {
  const {text} = await error(
    failed('API Error: 529 {"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}')
  )
  expect(text.match(/⚠️/g)).toHaveLength(1)
  expect(text).not.toContain('{')
})

test('a sign that the model wrote is not doubled', async () => {
  expect((await error('⚠️ Error: the calendar is down')).text.match(/⚠️/g)).toHaveLength(1)
})

test('a caller can mark any text as an error', async () => {
  expect((await error('The calendar is down.', {type: 'error'})).text).toBe('⚠️ The calendar is down.')
})

test('colours in a trace do not show', async () => {
  expect((await error(`\x1b[31m${trace(1)}\x1b[0m`)).code[0].value).toBe(trace(1))
})
