import fc from 'fast-check'
import {remark} from 'remark'
import remarkParseFast from 'remark-parse-fast'
import {render} from 'remark-preset-peter'
import {toSlack} from 'remark-preset-peter/slack'
import {toTelegram} from 'remark-preset-peter/telegram'
import {markdownToMdast} from 'satteri'
import {unified} from 'unified'
import {describe, expect, test} from 'vitest'
import {markdownLike} from '../../../tests/properties/markdown-like.ts'
import {MISREADINGS} from '../src/misreadings.ts'

const messagesOf = async (text, parser) => (await render(text, {parser})).messages

function remarkSatteri() {
  this.parser = (text) => markdownToMdast(text)
}

function fallsBack(text) {
  let called = false
  function spy() {
    this.parser = () => {
      called = true
    }
  }
  remark().use(spy).use(remarkParseFast).parse(text)
  return called
}

describe.each(MISREADINGS)('$name', ({example, lookAlike}) => {
  test('is misread by satteri, and so goes to remark-parse', async () => {
    const expected = await messagesOf(example)
    expect(await messagesOf(example, remarkSatteri)).not.toEqual(expected)
    expect(await messagesOf(example, remarkParseFast)).toEqual(expected)
  })

  test('has a look-alike that satteri reads', async () => {
    expect(fallsBack(lookAlike)).toBe(false)
    expect(await messagesOf(lookAlike, remarkParseFast)).toEqual(await messagesOf(lookAlike))
  })
})

test.each([render, toSlack, toTelegram])('%o gives the same result under both parsers', async (convert) => {
  const reply =
    '---\ntitle: Ferries\n---\n\n🚢 Array<string> at https://a.b/_x_/y, $x^2$[^1]\n\n- [x] one\n    - two\n\n    It is *prose*.\n\n| a | b |\n|---|---|\n| 1 | ~~2~~ |\n\n[^1]: A note.'
  expect(fallsBack(reply)).toBe(false)
  expect(await convert(reply, {parser: remarkParseFast})).toEqual(await convert(reply))
})

test('so does any markdown with no deep indentation', async () => {
  await fc.assert(
    fc.asyncProperty(
      markdownLike.filter((text) => !/^(?: {4}| *\t)/m.test(text)),
      async (text) => {
        expect(await messagesOf(text, remarkParseFast)).toEqual(await messagesOf(text))
      }
    ),
    {seed: 1, numRuns: 400}
  )
})

test('and so does bold among CJK signs', async () => {
  const pieces = [
    '**',
    '**',
    '**海**',
    '**「海」**',
    '*',
    '日',
    '：',
    '」',
    'a',
    '.',
    ' ',
    '\n',
    '\n\n',
    '- ',
    '`',
    '\\'
  ]
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces), {maxLength: 9}), async (parts) => {
      const text = parts.join('')
      expect(await messagesOf(text, remarkParseFast)).toEqual(await messagesOf(text))
    }),
    {seed: 1, numRuns: 600}
  )
})

test('it says what it needs before it', () => {
  expect(() => unified().use(remarkParseFast).freeze()).toThrow('call `.use(remarkParse)` before it')
})

test.each([
  ['1.\n    Rinse\n2.\n    Soak', '1. Rinse\n2. Soak'],
  ['9. \n\tRinse\n10.\n    Soak', '9. Rinse\n10. Soak'],
  ['-\n  Rinse\n    - twice', '- Rinse\n  - twice']
])('an item may start on the line after its marker: %j', async (text, content) => {
  expect(fallsBack(text)).toBe(false)
  expect(await messagesOf(text, remarkParseFast)).toMatchObject([{content}])
})
