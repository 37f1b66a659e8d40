import fc from 'fast-check'
import {remark} from 'remark'
import remarkGfm from 'remark-gfm'
import {expect, test} from 'vitest'
import {markdownLike} from '../../../tests/properties/markdown-like.ts'
import {lengthWithin, outline} from '../src/outline.ts'

const parser = remark().use(remarkGfm)

test('a block is within a budget exactly when its outline is complete', () => {
  fc.assert(
    fc.property(markdownLike, fc.nat(30), (text, budget) => {
      for (const block of parser.parse(text).children)
        expect(lengthWithin(block, budget) <= budget).toBe(outline(block, budget).complete)
    }),
    {seed: 1, numRuns: 200}
  )
})
