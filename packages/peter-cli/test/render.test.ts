import {spawn, spawnSync} from 'node:child_process'
import {once} from 'node:events'
import {createInterface} from 'node:readline'
import {fileURLToPath} from 'node:url'
import {describe, expect, test} from 'vitest'

const main = fileURLToPath(new URL('../dist/main.js', import.meta.url))
const capture = fileURLToPath(new URL('../../../tests/fixtures/captures/brave-web/stream.jsonl', import.meta.url))
const peter = (args, input = '') => spawnSync(process.execPath, [main, ...args], {input, encoding: 'utf8'})

test('it prints a file readably, with --explain for the type and the removals', () => {
  const {stdout, status} = peter(['render', capture, '--explain'])
  expect(status).toBe(0)
  expect(stdout).toMatch(
    /^The Liebherr.*┃ 🔍 Web Search.*type: search_results\nremoved \(strip_narration\): "Let me check/s
  )
})

test('--json prints request bodies, for standard input with a BOM and CRLF', () => {
  expect(JSON.parse(peter(['render', '--json', '--from', 'Markdown'], '\ufeff__a b__\r\nc\r\n').stdout)).toEqual({
    type: 'conversational',
    messages: [{content: '**a b**\nc', allowed_mentions: {parse: []}}]
  })
})

test('a prompt may start with dashes', () => {
  expect(peter(['render', '--prompt', '--raw'], '**a**').stdout).toBe('```\n**a**\n```\n')
})

test('--time-zone and --now make times certain', () => {
  const {stdout} = peter(
    ['render', '--time-zone', 'Asia/Tokyo', '--now', '2026-03-01T00:00Z'],
    '- Tomorrow at 9:00 AM: dentist\n- Tomorrow at 3:00 PM: gym'
  )
  expect(stdout).toContain(`<t:${Date.parse('2026-03-02T00:00Z') / 1000}:R>`)
})

test("a reply's control characters do not reach the terminal", () => {
  expect(peter(['render', '--prompt=--raw'], 'a\x1b]0;title\x07b').stdout).not.toMatch(/[\x1b\x07]/)
})

test.each([
  ['UTF-16 LE', Buffer.from('\ufeffCafé 日本 🙂\r\n', 'utf16le'), 'Café 日本 🙂'],
  ['UTF-16 BE', Buffer.from('\ufeffCafé 日本 🙂\r\n', 'utf16le').swap16(), 'Café 日本 🙂'],
  ['UTF-8 that is cut in a character', Buffer.from('Café 日本').subarray(0, -1), 'Café 日'],
  ['UTF-8 with a replacement character of its own', Buffer.from('a \ufffd b'), 'a \ufffd b']
])('%s is read', (_, bytes, content) => {
  expect(JSON.parse(peter(['render', '--json'], bytes).stdout).messages).toMatchObject([{content}])
})

test('--jsonl says that its requests must be UTF-8', () => {
  const {stdout, status} = peter(['render', '--jsonl'], Buffer.from('\ufeff{"input": "a"}', 'utf16le'))
  expect([JSON.parse(stdout).error, status]).toEqual([expect.stringContaining('not UTF-8'), 1])
})

describe('bad input gets one line that names the cause', () => {
  test.each([
    [['render', 'missing.md'], '', 'Cannot read missing.md: no such file', 1],
    [['render', '--jsn'], '', "Unknown option '--jsn'", 2],
    [['render', '--columns', 'wide'], '', '--columns takes a whole number', 2],
    [['render', '--now', '2026-03-01'], '', 'with an offset', 2],
    [['render', 'a', 'b'], '', 'one file', 2],
    [['render', '--from', 'json'], 'Hello', 'json', 1],
    [['render'], Buffer.from('Café crème', 'latin1'), 'not UTF-8', 1],
    [['rendr'], '', 'Unknown command "rendr"', 2]
  ])('%j', (args, input, cause, code) => {
    const {stdout, stderr, status} = peter(args, input)
    expect({stdout, status, lines: stderr.trimEnd().split('\n')}).toEqual({
      stdout: '',
      status: code,
      lines: [expect.stringContaining(cause)]
    })
  })
})

test('--jsonl answers each request before the next arrives, and outlives a bad one', async () => {
  const child = spawn(process.execPath, [main, 'render', '--jsonl'])
  const lines = createInterface({input: child.stdout})[Symbol.asyncIterator]()
  const ask = async (line) => {
    child.stdin.write(`${line}\r\n\n`)
    return JSON.parse((await lines.next()).value)
  }

  expect(await ask('{"id": 1, "input": "a", "prompt": "--raw"}')).toMatchObject({
    id: 1,
    messages: [{content: '```\na\n```'}]
  })
  expect(await ask('nonsense')).toEqual({error: expect.stringContaining('Line 3')})
  expect(await ask('{"id": "b", "input": "a", "from": "xml"}')).toEqual({
    id: 'b',
    error: expect.stringContaining('"from"')
  })
  child.stdin.write('{"id": 1234567890123456789, "input": "c"}\n')
  expect((await lines.next()).value).toMatch(/^\{"id":1234567890123456789,.*"content":"c"/)
  child.stdin.end()
  expect((await once(child, 'exit'))[0]).toBe(1)
})

test('credentials are masked, unless --no-mask is given', () => {
  const reply = 'Use `redis://app:hunter2@cache`.'
  expect(peter(['render'], reply).stdout).toBe('Use `redis://app:••••@cache`.\n')
  expect(peter(['render', '--no-mask'], reply).stdout).toBe(`${reply}\n`)
})
