import {expect, test} from 'vitest'
import {settle} from '../src/feedback/settled-tail.ts'

const settledTail = (markdown) => settle(markdown).tail

test.each([
  ['a half-written word', 'It costs abo', 'It costs'],
  ['open bold', 'It is **very good and ', 'It is'],
  ['closed bold', 'It is **very good** and ', 'It is **very good** and'],
  ['bold whose closer is half there', 'It is **very good*', 'It is'],
  ['bold that ends the text', 'It is **very good**', 'It is'],
  ['open bold around closed italics', 'It is **very *good* and ', 'It is'],
  ['open code', 'Run `npm run ', 'Run'],
  ['a link label', 'See [the big ', 'See'],
  ['a link target', 'See [the docs](https://exa', 'See'],
  ['a whole link', 'See [the docs](https://a.b/c_(d)) for ', 'See [the docs](https://a.b/c_(d)) for'],
  ['an open spoiler', 'He was ||the butler ', 'He was'],
  ['a split tag', 'Fine. <think', 'Fine.'],
  ['an open element', 'Fine.\n\n<details>\none\n\ntwo\n\n', 'Fine.'],
  ['a tag that is only mentioned', 'Use `<think>` here.\n\nThen ', 'Use `<think>` here.\n\nThen'],
  ['a split citation', 'It rained 【4:0 sour', 'It rained'],
  ['an open fence', 'Code:\n\n```js\na()\n\nb()\n', 'Code:'],
  ['a fence inside a longer one', 'Code:\n\n````md\n```\na\n```\n\n', 'Code:'],
  ['a closed fence', '```js\na * b_\n```\nNow ', '```js\na * b_\n```\nNow'],
  ['an open table', 'Prices:\n| a | b |\n|---|---|\n| 1 | 2 |\n', 'Prices:'],
  ['an open table without outer pipes', 'Prices:\n\na | b\n--- | ---\n1 | 2\n', 'Prices:'],
  ['a closed table', '| a |\n|---|\n| 1 |\n\n', '| a |\n|---|\n| 1 |'],
  ['open JSON', 'Data:\n\n{"a": [1, 2], "b": ', 'Data:'],
  ['open maths', 'So $x + ', 'So'],
  ['a bare list marker', '* one\n* two\n* ', '* one\n* two'],
  ['plain marker characters', 'a_b is 2 * 3 < 7, at $5 or ~6 now ', 'a_b is 2 * 3 < 7, at $5 or ~6 now'],
  ['text without spaces', '今日は晴れです。明日', '今日は晴れです。']
])('%s', (_, written, shown) => {
  expect(settledTail(written)).toBe(shown)
})

test('a long answer gives its last whole blocks, and never starts inside a fence', () => {
  const fence = `\`\`\`\n${'code\n\n'.repeat(200)}\`\`\``
  expect(settledTail(`Start\n\n${fence}\n\nOne.\n\nTwo. `)).toBe('One.\n\nTwo.')
  expect(settledTail(`Start\n\n${fence}\n\n`)).toBe(fence)
})
