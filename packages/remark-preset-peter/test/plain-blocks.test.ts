import fc from 'fast-check'
import remarkChatSyntax from 'remark-chat-syntax'
import {unified} from 'unified'
import {describe, expect, test} from 'vitest'
import {markdownLike} from '../../../tests/properties/markdown-like.ts'
import {remarkPlainBlocks} from '../src/plain/index.ts'
import {markdown} from '../src/plugins.ts'

/** Plain to the eye, but micromark reads them in ways of its own. */
const QUIRKS = [
  '2. a\n   `b`',
  'a\n> 2) b',
  '> [][\n> **a**\n> > |b|c|\n> > |-|-|\n> > |d|e|',
  '*||\n-|-\n    7\n\n2. a'
]

describe.each([
  ['GFM', []],
  ['chat syntax', [remarkChatSyntax]]
])('with %s', (_, syntax) => {
  const slow = unified().use(markdown).use(syntax).freeze()
  const quick = unified().use(markdown).use(remarkPlainBlocks).use(syntax).freeze()

  test("the tree is remark-parse's own, positions included", () => {
    fc.assert(
      fc.property(markdownLike, (text) => {
        expect(quick.parse(text)).toEqual(slow.parse(text))
      }),
      {seed: 1, numRuns: 600, examples: QUIRKS.map((text) => [text])}
    )
  })
})

test('the parser gets only the blocks that are not plain', () => {
  const given = []
  function spy() {
    const {parser} = this
    this.parser = (text, file) => {
      given.push(text)
      return parser(text, file)
    }
  }
  const plain =
    '# Beds\n\nWater **both** of [them](https://a.b), with `cans`:\n1. One\n   - *dry*\n\n2. Two\n\n> Soon\n\n---\n\n|a|b|\n|-|-:|\n|1||\n\n```js\n```\n\n'
  unified().use(markdown).use(spy).use(remarkPlainBlocks).parse(`${plain}Not ~~so~~.\n\n${plain}`)
  expect(given).toEqual(['Not ~~so~~.\n\n'])
})
