import fc from 'fast-check'
import {plainText} from 'mdast-chat'
import {remark} from 'remark'
import remarkJsonToSummary, {extractJson} from 'remark-json-to-summary'
import {expect, test} from 'vitest'

test.each([
  ['bare', '{"a":1}'],
  ['after a BOM, with CRLF', '\ufeff{\r\n"a": 1\r\n}\r\n'],
  ['fenced', 'Here:\n```json\n{"a":1}\n```\nDone.'],
  ['in a fence that is never closed', '```JSON\n{"a":1}'],
  ['in a fence on one line', '```json {"a":1}```'],
  ['in a sentence', 'The answer is {"a":1}, see [1].'],
  ['after braces in prose', 'Use {name} or { and [x]: {"a":1}'],
  ['after a quoted brace', 'It opens with "{" like {"a":1}'],
  ['inside brackets', '[see {"a":1}]'],
  ['with a trailing comma', '{"a":1,}'],
  ['after a broken one', '{"a": oops, "b": {"c": 22}} I mean {"a":1}'],
  ['after thinking', '<think>Say {"draft":true}? Or {\n```json\n{"b":2}\n```\n</think>\n{"a":1}'],
  ['after thinking with no opening tag', '{"draft":true}\n</think>\n{"a":1}'],
  ['after a mention of the tag', 'No `<think>` or <think> here: {"a":1}'],
  ['beside other code', '```js\nconst b = {"longer": 2}\n```\nIt gives {"a":1}'],
  ['fenced, beside a longer one in prose', 'Not {"longer":2} but:\n```json\n{"a":1}\n```']
])('finds JSON %s', (_, reply) => expect(extractJson(reply)).toEqual({a: 1}))

test.each([
  '',
  'No JSON {here}, nor in [1], rows[0, 1], [1, 2](x) or\n- [ ] a task.',
  '{"a":{"b":1},"c":[',
  '<thinking>{"draft":true}',
  '42',
  '['.repeat(100_000) + ']'.repeat(100_000)
])('finds none in case %#', (reply) => expect(extractJson(reply)).toBeUndefined())

test.each([
  ['{"id":1234567890123456789,"n":9007199254740991}', {id: '1234567890123456789', n: 9007199254740991}],
  ['The scores are [5, 1, 3].', [5, 1, 3]],
  ['[]', []],
  ['{"a":1}\n{"a":2}\n{"a":3}', [{a: 1}, {a: 2}, {a: 3}]],
  ['{"tag":"<think>}</think>"}', {tag: '<think>}</think>'}]
])('reads %j', (reply, value) => expect(extractJson(reply)).toEqual(value))

test('`__proto__` is a key like any other', () => {
  expect(Object.keys(extractJson('{"__proto__":{"a":1}}'))).toEqual(['__proto__'])
})

const runs = {seed: 1, numRuns: 300}

test('whatever JSON.parse reads is found amid prose, with the same value', () => {
  const object = fc.dictionary(fc.string(), fc.jsonValue({maxDepth: 3}), {minKeys: 1})
  const prose = fc.string({unit: fc.constantFrom('word ', '{x} ', '[1] ', '"', '} ', '\n', '{ a ')})
  const small = (_, value) => (typeof value === 'number' && Math.abs(value) > 1e15 ? 0 : value)
  fc.assert(
    fc.property(prose, object, fc.nat(2), prose, (before, value, indent, after) => {
      const json = JSON.stringify(value, small, indent)
      expect(extractJson(`${before} ${json} ${after}`)).toEqual(JSON.parse(json))
    }),
    runs
  )
})

test('no text makes the plugin throw or lose a word', () => {
  const pieces = [
    '{',
    '}',
    '[',
    ']',
    '"',
    ':',
    ',',
    '\n',
    '\n\n',
    ' @ ',
    '{"@":"@"}',
    '{"@":',
    '["@"]',
    '*',
    '`',
    '\\',
    '- ',
    '> '
  ]
  const processor = remark().use(remarkJsonToSummary, {maxValues: Infinity})
  const words = (tree) => plainText(tree).toLowerCase().match(/w\d+x/g) ?? []
  fc.assert(
    fc.property(fc.string({unit: fc.constantFrom(...pieces), maxLength: 30, size: 'max'}), (text) => {
      let count = 0
      const value = text.replaceAll('@', () => `w${count++}x`)
      const wanted = words(processor.parse(value))
      expect(words(processor.runSync(processor.parse(value), value))).toEqual(expect.arrayContaining(wanted))
      extractJson(value)
    }),
    runs
  )
})
