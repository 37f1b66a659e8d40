import {attachment, embed, embedField, list, paragraph} from 'mdast-chat'
import {remark} from 'remark'
import remarkDiscordify, {discordify} from 'remark-discordify'
import remarkGfm from 'remark-gfm'
import {expect, test} from 'vitest'

const processor = remark().use(remarkGfm).use(remarkDiscordify).data('settings', {bullet: '-'})
const lower = (source) => String(processor.processSync(source)).trimEnd()
const types = (children) => discordify({type: 'root', children}).children.map(({type}) => type)

const CASES = [
  ['headings down to level 3 stay', '### A', '### A'],
  ['deeper headings become bold', '#### A **b**', '**A b**'],
  ['headings in a list become bold', '- # A', '- **A**'],
  ['a rule between paragraphs is drawn', 'a\n\n---\n\nb', 'a\n\n────────────\n\nb'],
  ['a rule at an edge or before a heading goes', '---\n\na\n\n---\n\n# B\n\n---', 'a\n\n# B'],
  [
    'an image becomes a link',
    '![map](https://a.b/c.png) ![](https://a.b/d.png)',
    '[map](https://a.b/c.png) <https://a.b/d.png>'
  ],
  [
    'a linked image keeps both addresses',
    '[![CI](https://a.b/c.svg)](https://a.b)',
    '[CI](https://a.b) ([image](https://a.b/c.svg))'
  ],
  ['tasks get boxes', '- [x] a\n- [ ] b', '- ☑ a\n- ☐ b'],
  ['nested quotes become one', '> a\n>\n> > b', '> a\n>\n> b'],
  [
    'code leaves its list, which then resumes',
    '1. a\n   ```\n   b\n   ```\n   c\n2. d',
    '1. a\n\n```\nb\n```\n\nc\n\n2. d'
  ],
  ['an item that is only code keeps its number', '1. ```\n   b\n   ```', '1\\.\n\n```\nb\n```'],
  ['a list from zero keeps its zero', '0. a\n1. b', '0\\. a\n\n1. b'],
  [
    'a relative link shows its path',
    '[the file](src/a.ts), [a.ts](a.ts), [up](#top)',
    'the file (`src/a.ts`), `a.ts`, up'
  ],
  ['a mail link shows its address', '[Ann](mailto:ann)', 'Ann (ann)'],
  ['a link labelled with its address is bare', '[https://a.b](https://a.b/)', '<https://a.b/>'],
  ['a link labelled with another address shows both', '[see x://y](https://a.b)', 'see x://y (<https://a.b>)'],
  [
    'an emoji leaves its label',
    '[🎉 Party](https://a.b) [🎉](https://a.b)',
    '🎉 [Party](https://a.b) 🎉 (<https://a.b>)'
  ],
  ['a narrow table becomes a grid', '| 品名 | n |\n|-|-:|\n| a | 10 |', '```\n品名   n\n────  ──\na     10\n```'],
  [
    'a table with a link becomes records',
    '| a | b |\n|-|-|\n| [c](https://a.b) | |',
    '- **a:** [c](https://a.b) · **b:** –'
  ],
  [
    'references and footnotes are resolved',
    '[a][x][^n]\n\n[x]: https://a.b\n[^n]: Note',
    '[a](https://a.b)\\[n]\n\n\\[n] Note'
  ],
  ['HTML stays as text', 'a <kbd>b', 'a \\<kbd>b']
]

test.each(CASES)('%s', (_, source, expected) => expect(lower(source)).toBe(expected))

test('a second run changes nothing, and the input is not changed', () => {
  for (const [, source] of CASES) {
    const tree = processor.parse(source)
    const before = structuredClone(tree)
    const once = discordify(tree)
    expect(tree).toEqual(before)
    expect(discordify(once)).toEqual(once)
  }
})

test('lists past 11 levels stop nesting and keep their items', () => {
  const lines = lower(Array.from({length: 13}, (_, level) => `${'  '.repeat(level)}- n${level}`).join('\n')).split('\n')
  expect(
    lines
      .filter(Boolean)
      .slice(-3)
      .map((line) => line.trim())
  ).toEqual(['- n10', '• n11', '• n12'])
})

test('embeds and files leave lists and quotes', () => {
  const card = embed({title: 'a'})
  expect(types([list([[paragraph('a'), card]]), {type: 'blockquote', children: [attachment('a', 'b')]}])).toEqual([
    'list',
    'embed',
    'attachment'
  ])
})

test("a heading in an embed's field becomes bold", () => {
  const heading = {type: 'heading', depth: 1, children: [{type: 'text', value: 'a'}]}
  const [card] = discordify({type: 'root', children: [embed({}, [embedField(['n'], [heading])])]}).children
  expect(card.children[0].children[1].children[0].type).toBe('strong')
})

test("other plugins' nodes keep their text", () => {
  const nodes = [
    {type: 'yaml', value: 'a: 1'},
    {type: 'containerDirective', children: [paragraph('b')]},
    {type: 'text', value: 'c'}
  ]
  expect(types(nodes)).toEqual(['code', 'paragraph', 'paragraph'])
})

test("other plugins' containers keep their blocks apart", () => {
  const term = {type: 'term', children: [{type: 'text', value: 'a'}]}
  expect(
    types([{type: 'defList', children: [term, {type: 'description', children: [paragraph('b'), paragraph('c')]}]}])
  ).toHaveLength(3)
})

test('it works alone under plain remark', () => {
  expect(String(remark().use(remarkDiscordify).processSync('##### A'))).toBe('**A**\n')
})
