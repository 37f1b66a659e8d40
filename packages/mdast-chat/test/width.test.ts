import fc from 'fast-check'
import {displayWidth} from 'mdast-chat'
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
  const characters = codes.flatMap(([from, to]) =>
    Array.from({length: to - from}, (_, at) => String.fromCodePoint(from + at))
  )
  const lines = characters.flatMap((one) => [one + one, `${one}\ufe0f`])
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
