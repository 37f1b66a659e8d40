import fc from 'fast-check'
import {characters, displayWidth} from 'mdast-chat'
import stringWidth from 'string-width'
import {expect, test} from 'vitest'

test('each character is as wide as string-width has it', () => {
  const codes = [
    [0, 0x3400],
    [0x4e00, 0x4e40],
    [0x9fc0, 0xa000],
    [0xac00, 0xac40],
    [0xd780, 0xd800],
    [0xfe00, 0x10000],
    [0x1f000, 0x1fb00]
  ]
  const all = codes.flatMap(([from, to]) => Array.from({length: to - from}, (_, at) => String.fromCodePoint(from + at)))
  const lines = all.flatMap((one) => [one + one, `${one}\ufe0f`])
  expect(lines.filter((line) => displayWidth(line) !== stringWidth(line))).toEqual([])
})

test('so is a long line, wherever its clusters fall', () => {
  const part = fc.constantFrom(
    'a',
    '畑',
    '한',
    '🌱',
    '☀️',
    '👍',
    '🏽',
    '🇬',
    '🇧',
    '👩‍🌾',
    '\u200d',
    '\u0301',
    '\u11a8',
    '1️⃣'
  )
  fc.assert(
    fc.property(fc.array(part, {maxLength: 400, size: 'max'}), (parts) => {
      expect(displayWidth(parts.join(''))).toBe(stringWidth(parts.join('')))
    }),
    {seed: 1, numRuns: 100}
  )
})

test.each([
  ['emoji', ['👩‍🌾', '👍🏽', '🇬🇧', '🇫🇷', '1️⃣', '☀️', '🏴󠁧󠁢󠁷󠁬󠁳󠁿']],
  ['accents', ['e\u0301', 'a', 'o\u0308\u0304']],
  ['Korean letter by letter', ['\u1112\u1161\u11ab', '\u1100\u1173\u11af']],
  ['Hindi', ['न', 'म', 'स्ते']],
  ['Thai', ['น้ำ', 'ดี']]
])('no character of %s is taken apart', (_, expected) => {
  expect(characters(expected.join(''))).toEqual(expected)
})
