import fc from 'fast-check'
import {expect, test} from 'vitest'
import {linesAsText} from '../src/as-text.ts'
import {splitText} from '../src/split-text.ts'

const line = fc
  .tuple(fc.constantFrom('word ', 'x', '語', '👩‍👩‍👧', ''), fc.oneof(fc.nat(30), fc.nat(2500)))
  .map(([unit, count]) => unit.repeat(count))
const block = fc.oneof(
  line,
  fc.array(line, {maxLength: 6}).map((lines) => ['```js', ...lines, '```'].join('\n'))
)
const visible = (text) => text.replace(/```(js)?|\s/g, '')

test('fallback text is cut within the limit, with whole characters, balanced fences and nothing lost', () => {
  fc.assert(
    fc.property(fc.array(block, {maxLength: 6}), (blocks) => {
      const pieces = splitText(blocks.join('\n'))
      for (const piece of pieces) {
        expect(piece.length).toBeLessThanOrEqual(2000)
        expect(piece.replaceAll('👩‍👩‍👧', '')).not.toMatch(/[\ud800-\udfff\u200d]/)
        expect(piece.split('```').length % 2).toBe(1)
      }
      expect(visible(pieces.join('\n'))).toBe(visible(blocks.join('\n')))
    }),
    {seed: 5, numRuns: 200}
  )
})

test.each([3, 4, 5, 6, 7])('%i backticks in a file do not close its block', (count) => {
  const text = linesAsText([{style: 'code', text: `a\n${'`'.repeat(count)}\nb`}])
  expect(text.split('```')).toHaveLength(3)
})
