import fc from 'fast-check'
import {remark} from 'remark'
import {discordify} from 'remark-discordify'
import remarkGfm from 'remark-gfm'
import {expect, test} from 'vitest'
import {markdownLike} from '../../../tests/properties/markdown-like.ts'
import {createSerializer} from '../src/markdown/index.ts'

const parser = remark().use(remarkGfm)

test('any run of blocks measures as long as it is written', () => {
  fc.assert(
    fc.property(fc.array(markdownLike, {maxLength: 3}), (texts) => {
      const blocks = discordify(parser.parse(texts.join('\n\n'))).children
      const serialize = createSerializer('content')
      for (const run of [blocks, blocks.slice(0, -1), blocks.toSpliced(1, 1), blocks.slice(1)])
        expect(serialize.measure(run)).toBe(serialize(run).length)
    }),
    {seed: 1, numRuns: 200}
  )
})
