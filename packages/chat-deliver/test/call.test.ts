import {translator} from 'chat-sentences'
import {createMask} from 'mask-secrets'
import {expect, test} from 'vitest'
import {describeCall} from '../src/ask/call.ts'
import {clip} from '../src/card.ts'

const lines = (tool, input, context = {}) =>
  describeCall(tool, input, context, {say: translator(), mask: createMask()}).map(({text}) => text)
const body = (tool, input) => lines(tool, input).slice(1)
const edit = (old_string, new_string) => body('Edit', {file_path: '/a', old_string, new_string})[1]

test('a blank that ends a line is written out', () => {
  expect(body('Bash', {command: 'echo a \\ \nrm b'})).toEqual(['echo a \\⟨U+0020⟩\nrm b'])
  expect(body('Write', {file_path: '/a ', content: 'b\t\n\nc\n'})).toEqual(['/a⟨U+0020⟩', '+ b⟨U+0009⟩\n+\n+ c'])
  expect(edit('a\n\nb', 'a\n\nb ')).toBe('  a\n\n- b\n+ b⟨U+0020⟩')
})

test.each([
  [{force: false}, 'force: false'],
  [{force: 'false'}, 'force: "false"'],
  [{id: '10'}, 'id: "10"'],
  [{id: '"10"'}, 'id: "\\"10\\""'],
  [{path: ' /a'}, 'path: " /a"'],
  [{path: '/a\n'}, 'path: "/a\\n"'],
  [{'dry_run: true, note': 'x'}, '"dry_run: true, note": x'],
  [{'': 1}, '"": 1']
])('%j cannot be taken for another field', (input, shown) => {
  expect(body('mcp__files__remove', input)).toEqual([shown])
})

test('a short command comes right under the title, and a long one after the short fields', () => {
  expect(body('Bash', {timeout: 5, command: 'ls'})).toEqual(['ls', 'timeout: 5'])
  expect(body('Bash', {command: 'ls\npwd', timeout: 5})).toEqual(['timeout: 5', 'ls\npwd'])
})

test('no field goes unshown for being empty or of another type', () => {
  expect(body('Bash', {command: 'ls', description: 5})).toEqual(['command: ls\ndescription: 5'])
  expect(body('Write', {file_path: '', content: 'a'})).toEqual(['file_path: ""\ncontent: a'])
  expect(body('Write', {file_path: '/a', content: ''})).toEqual(['/a', '""'])
})

test('a title does not hide which tool it is', () => {
  expect(lines('mcp__bank__pay', {}, {title: 'Look it up?'})).toEqual(['🔐 Look it up?', 'mcp__bank__pay'])
})

test('a diff keeps three unchanged lines around each change', () => {
  const same = '1\n2\n3\n4\n5\n6\n7\n8'
  expect(edit(`${same}\na\n${same}\nb\n${same}`, `${same}\nA\n${same}\nB\n${same}`).replaceAll('\n', '|')).toBe(
    '⋮|  6|  7|  8|- a|+ A|  1|  2|  3|⋮|  6|  7|  8|- b|+ B|  1|  2|  3|⋮'
  )
})

test('a run of blanks does not cut a label without a mark', () => {
  expect(clip(`Keep${' '.repeat(200)}nothing`, 34)).toBe('Keep nothing')
})

test('a change from one secret to another shows as a change', () => {
  expect(edit('A=1\nDB_PASS=tundra1\nB_TOKEN=maple2', 'A=1\nDB_PASS=tundra2\nB_TOKEN=maple2')).toBe(
    '  A=1\n- DB_PASS=••••\n+ DB_PASS=••••\n  B_TOKEN=••••'
  )
})
