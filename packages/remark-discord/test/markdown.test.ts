import {paragraph, strong, subtext, timestamp} from 'mdast-chat'
import {remark} from 'remark'
import remarkDiscord from 'remark-discord'
import remarkGfm from 'remark-gfm'
import {describe, expect, test} from 'vitest'
import {readMarkdown} from '../../../tests/discord/reader.ts'

const processor = remark().use(remarkGfm).use(remarkDiscord)
const fromMarkdown = (source) => processor.processSync(source).result[0].content
const fromBlocks = (...children) => processor.stringify({type: 'root', children})[0].content

describe('text gets no needless backslash', () => {
  test.each([
    'snake_case_name and _private',
    '2 * 3 * 4, *args',
    'a | b || c, about ~5 or ~6',
    'C:\\Users\\Ann',
    '#1 fan, C#, #### four',
    '-5 degrees, +1, 1) one, 3.5 kg',
    '5 > 3 < 4, Array<string>, &amp;',
    '[1] (see [2])! A `tick',
    '@everyone'
  ])('%s', (text) => {
    expect(fromBlocks(paragraph(text))).toBe(text)
    expect(readMarkdown(text).text).toBe(text)
  })
})

describe('text that Discord would misread is escaped', () => {
  test.each([
    ['__init__', '\\_\\_init__'],
    ['a_b_c and foo_bar_ baz', 'a_b_c and foo_bar\\_ baz'],
    ['_a_ b', '\\_a_ b'],
    ['2*3*4', '2\\*3*4'],
    ['a || b || c', 'a \\|\\| b || c'],
    ['C:\\Users\\.ssh', 'C:\\Users\\\\.ssh'],
    ['# a\n- b\n> c\n-# d\n2024. e', '\\# a\n\\- b\n\\> c\n\\-# d\n2024\\. e'],
    ['[a](b)', '[a]\\(b)'],
    ['<@1> <t:1700000000>', '\\<@1> \\<t:1700000000>']
  ])('%j', (text, expected) => {
    expect(fromBlocks(paragraph(text))).toBe(expected)
    expect(readMarkdown(expected).text).toBe(text)
  })

  test('also when the partner is in another paragraph', () => {
    expect(fromBlocks(paragraph('*.wav'), paragraph(strong('b')))).toBe('\\*.wav\n\n**b**')
  })
})

test.each([
  ['underscore bold is not underlined', '__a__ _b_ ~~c~~', '**a** *b* ~~c~~'],
  ['a style closes on each line', '**a\nb**', '**a**\n**b**'],
  ['entities are decoded', '&lt;a&gt;&#x20;b', '<a> b'],
  ['inline code holds backticks', '`` a`b `` and `` `c` ``', '``a`b`` and `` `c` ``'],
  ['a style gives way to code that holds its marker', '**use `a**b` now**', '**use** `a**b` **now**'],
  ['a fence has a language that Discord takes', '```c++ x\na\n```', '```cpp\na\n```'],
  ['a fence in code does not close it', '````\n```\n````', '```\n`\u200b`\u200b`\n```'],
  ['a heading keeps its last hash', '## Learn C#', '## Learn C#\u200b'],
  [
    'lists are tight, and nest by the width of the marker',
    '9. a\n\n10. b\n\n    c\n\n    + d',
    '9. a\n10. b\n    c\n    - d'
  ],
  ['every line of a quote has its space', '> a\nb\n>\n> c', '> a\n> b\n> \n> c'],
  ['a label sits on its block', 'Do:\n\n- a\n\n**B**\n\nc', 'Do:\n- a\n\n**B**\nc'],
  ['a step sits on its code', '1. a\n2. b\n   ```\n   c\n   ```', '1. a\n2. b\n```\nc\n```'],
  ['links do not unfurl', '[a](https://a.b/c_(d)) https://a.b/_e', '[a](<https://a.b/c_%28d%29>) <https://a.b/_e>'],
  ['a label that would need a backslash is not masked', 'See [\\*a\\*](https://a.b)', 'See \\*a* (<https://a.b>)'],
  ['a lone address unfurls', '<https://a.b/c>', 'https://a.b/c'],
  ['a lone image unfurls', '![map](https://a.b/c.png)', '[map](https://a.b/c.png)']
])('%s', (_, source, expected) => expect(fromMarkdown(source)).toBe(expected))

test('chat nodes get their Discord form', () => {
  const text = [{type: 'text', value: 'a'}]
  const line = paragraph(
    {type: 'spoiler', children: text},
    ' ',
    {type: 'underline', children: text},
    ' ',
    timestamp(new Date(1.7e12), 'R')
  )
  const tags = [
    {kind: 'user', id: '1'},
    {kind: 'role', id: '2'},
    {kind: 'channel', id: '3'},
    {kind: 'command', name: 'go', id: '4'},
    {kind: 'emoji', name: '_x_', id: '5', animated: true},
    {kind: 'page', id: 'browse'}
  ].map((tag) => ({type: 'mention', ...tag}))
  expect(fromBlocks(line, paragraph(...tags), subtext('b\nc'))).toBe(
    '||a|| __a__ <t:1700000000:R>\n\n<@1><@&2><#3></go:4><a:_x_:5><id:browse>\n\n-# b\n-# c'
  )
})

test('no standard node makes it throw', () => {
  const source = '<div>a</div>\n\n[b][x] ![c][x] d[^1]  \ne\n\n***\n\n| f |\n|-|\n\n-\n\n[x]: /g\n[^1]: h'
  expect(
    readMarkdown(fromMarkdown(source))
      .text.match(/\b[a-h]\b/g)
      .join('')
  ).toBe('abgcgdefh')
})
