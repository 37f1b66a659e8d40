import {expect, test} from 'vitest'
import {styled} from '../discord/reader.ts'
import {fenced, lines, show} from './show.js'

const code = (input, options = {}) => show('code', input, options)
const steps = (count) => lines(count, (step) => `await run(${step})`)

test('a short block is shown exactly, with its language', async () => {
  const source = 'def __init__(self, *args):\n    self.ok = a || b'
  expect((await code(fenced('python', source))).code).toEqual([{lang: 'python', value: source}])
})

test('the prose around a block stays prose', async () => {
  const {text} = await code(`Try:\n\n${fenced('js', steps(4))}\n\nThat is all.`)
  expect(text).toMatch(/^Try:\n.*\nThat is all\.$/s)
})

test('30 lines need no file', async () => {
  const seen = await code(fenced('js', steps(30)))
  expect(seen.code[0].value).toBe(steps(30))
  expect(seen.files).toEqual([])
})

test('a block that fits no message shows 30 lines, says so, and is attached', async () => {
  const seen = await code(fenced('js', steps(145)))
  expect(seen.code).toEqual([{lang: 'js', value: steps(30)}])
  expect(styled(seen, 'subtext')).toEqual(['First 30 of 145 lines; all are in code.js'])
  expect(seen.files).toEqual([{name: 'code.js', text: `${steps(145)}\n`}])
})

test('"full" shows it all, fenced again after each split', async () => {
  const seen = await code(fenced('js', steps(300)), {prompt: 'Show me the full script'})
  expect(seen.code.map(({value}) => value).join('\n')).toBe(steps(300))
  expect(seen.code.map(({lang}) => lang)).toEqual(seen.messages.map(() => 'js'))
  expect(seen.files).toEqual([])
})

test('after a task, the prose stays and the code is a file', async () => {
  const seen = await code(`Fixed it in \`build.ts\`:\n\n${fenced('ts', steps(20))}`, {prompt: 'fix the build'})
  expect(seen.text).toBe('Fixed it in build.ts:\n\n20 lines in build.ts')
  expect(seen.files).toEqual([{name: 'build.ts', text: `${steps(20)}\n`}])
})

test('after a task, a small change is still shown', async () => {
  expect((await code(`Done.\n\n${fenced('ts', steps(5))}`, {prompt: 'fix the build'})).code).toHaveLength(1)
})

test('a task that asks for the code gets it', async () => {
  const seen = await code(`Done.\n\n${fenced('ts', steps(20))}`, {prompt: 'fix it and show me the code'})
  expect(seen.code[0].value).toBe(steps(20))
})

test('a reply that is only JSON is put in words', async () => {
  const seen = await code('{"town": "Tonbridge", "temp": 12}', {prompt: 'weather?'})
  expect(seen.text).toBe('Town: Tonbridge\nTemp: 12')
})

test('JSON that was asked for stays JSON', async () => {
  const seen = await code(fenced('json', '{"temp": 12}'), {prompt: 'show me the JSON'})
  expect(seen.code).toEqual([{lang: 'json', value: '{"temp": 12}'}])
})

test('twelve long blocks all arrive, under different names', async () => {
  const seen = await code(`Done.\n\n${lines(12, () => fenced('js', steps(20)))}`, {prompt: 'refactor the importer'})
  expect(new Set(seen.files.map(({name}) => name)).size).toBe(12)
})
