import fc from 'fast-check'
import remarkChatSyntax from 'remark-chat-syntax'
import remarkGfm from 'remark-gfm'
import remarkParse from 'remark-parse'
import {unified} from 'unified'
import {expect, test} from 'vitest'
import {markdownLike} from '../../../tests/properties/markdown-like.ts'
import {parseAround, remarkPlainBlocks} from '../src/plain/index.ts'

/** Plain to the eye, but micromark reads them in ways of its own. */
const QUIRKS = [
  '2. a\n   `b`',
  'a\n> 2) b',
  '> [][\n> **a**\n> > |b|c|\n> > |-|-|\n> > |d|e|',
  '*||\n-|-\n    7\n\n2. a'
]

const gfm = () => unified().use(remarkParse).use(remarkGfm, {singleTilde: false})
const bare = gfm().freeze()
const [slow, quick] = [
  gfm().use(remarkChatSyntax).freeze(),
  gfm().use(remarkPlainBlocks).use(remarkChatSyntax).freeze()
]

test.each([
  ['GFM', (text) => parseAround(text, (part) => bare.parse(part)), (text) => bare.parse(text)],
  ['chat syntax', (text) => quick.parse(text), (text) => slow.parse(text)]
])("with %s, the tree is remark-parse's own, positions included", (_, ours, theirs) => {
  fc.assert(
    fc.property(markdownLike, (text) => {
      expect(ours(text)).toEqual(theirs(text))
    }),
    {seed: 1, numRuns: 600, examples: QUIRKS.map((text) => [text])}
  )
})

/** What remark-parse is given of a text. */
function given(text, plugins) {
  const parts = []
  function spy() {
    const {parser} = this
    this.parser = (part, file) => {
      parts.push(part)
      return parser(part, file)
    }
  }
  gfm().use(spy).use(remarkPlainBlocks).use(plugins).parse(text)
  return parts
}

const PLAIN =
  '# Beds\n\nWater **both** of [them](https://a.b), with `cans`:\n1. One\n   - *dry*\n\n2. Two\n\n> Soon\n\n---\n\n|a|b|\n|-|-:|\n|1||\n\n```js\n```\n\n'

test('the parser gets only the blocks that are not plain', () => {
  const parts = given(`${PLAIN}Not ~~so~~.\n\n${PLAIN}`, [remarkChatSyntax])
  expect(parts.filter((part) => /Beds|Soon|Not/.test(part))).toEqual(['Not ~~so~~.\n\n'])
})

function remarkMoreSyntax() {
  this.data('micromarkExtensions').push({disable: {null: ['headingAtx']}})
}

function remarkMoreNodes() {
  this.data('fromMarkdownExtensions').push({transforms: [() => {}]})
}

test.each([
  ['other syntax before ours', [remarkMoreSyntax, remarkChatSyntax]],
  ['other syntax after ours', [remarkChatSyntax, remarkMoreSyntax]],
  ['other syntax in place of ours', [remarkMoreSyntax]],
  ['another maker of nodes', [remarkChatSyntax, remarkMoreNodes]]
])('with %s, it gets everything', (_, plugins) => {
  expect(given('# Beds\n\nWater them.', plugins)).toEqual(['# Beds\n\nWater them.'])
})
