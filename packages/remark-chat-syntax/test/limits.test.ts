import {plainText} from 'mdast-chat'
import {remark} from 'remark'
import remarkChatSyntax from 'remark-chat-syntax'
import remarkGfm from 'remark-gfm'
import {describe, expect, test} from 'vitest'
import {parse, show} from './shape.ts'

const depth = (node) => 1 + Math.max(0, ...(node.children ?? []).map(depth))

test('64 KB is parsed, up to a block, and the whole is attached', () => {
  const source = `${'word '.repeat(199)}end.\n\n`.repeat(100)
  const blocks = parse(source).tree.children
  expect(blocks.at(-1).children[0]).toMatchObject({type: 'attachment', whole: true, value: source})
  expect(blocks.filter(({type}) => type === 'paragraph').map((block) => plainText(block).length)).toEqual(
    Array(65).fill(999)
  )
})

test('a reply of exactly 64 KB is parsed whole', () => {
  expect(parse('a'.repeat(65_536)).tree.children.map(({type}) => type)).toEqual(['paragraph'])
  expect(parse('a'.repeat(65_537)).tree.children.at(-1).children[0].type).toBe('attachment')
})

test('the body of a fence does not count, up to 1 MB', () => {
  const fenced = (lines) => parse(`\`\`\`\n${'0123456789\n'.repeat(lines)}\`\`\`\n\nAfter`).tree.children
  expect(fenced(50_000).map(({type}) => type)).toEqual(['code', 'paragraph'])
  expect(fenced(100_000).at(-1).children[0].whole).toBe(true)
})

test.each([
  ['quotes', `${'>'.repeat(10_000)} deep`],
  ['bullets on a line', `${'- '.repeat(3000)}deep`],
  ['indented lists', `${Array.from({length: 200}, (_, level) => `${'  '.repeat(level)}- a\n`).join('')}deep`],
  ['styles', `${'*a '.repeat(300)}deep${' a*'.repeat(300)}`],
  ['HTML', `${'<b>'.repeat(500)}deep${'</b>'.repeat(500)}`],
  ['maths', `$${'{'.repeat(500)}deep^2${'}'.repeat(500)}$`]
])('%s nested past 32 levels are shown as text', (_, source) => {
  const {tree} = parse(source)
  expect(depth(tree)).toBeLessThan(70)
  expect(plainText(tree)).toContain('deep')
})

test('a paragraph with thousands of markers is shown as written, and its neighbours keep their styles', () => {
  const heavy = '*a_ '.repeat(5000).trim()
  const [before, middle, after] = parse(`**a**\n\n${heavy}\n\n**b**`).tree.children
  expect([before.children[0].type, plainText(middle), after.children[0].type]).toEqual(['strong', heavy, 'strong'])
})

test('5,000 lines are parsed, and the whole is attached', () => {
  const [lines, rest] = parse('a\n'.repeat(6000)).tree.children
  expect([plainText(lines).split('\n').length, rest.children[0].whole]).toEqual([5000, true])
})

describe('markdown that is dense with syntax', () => {
  const tasks = (count) => Array.from({length: count}, (_, index) => `- [ ] _w${index}_`).join('\n')

  test('is parsed only so far, and the rest starts at the next item', () => {
    const source = tasks(3000)
    const [list, rest] = parse(source).tree.children
    const parsed = list.children.length
    expect(parsed).toBeGreaterThan(1000)
    expect(parsed).toBeLessThan(2000)
    expect(rest.children[0]).toMatchObject({type: 'attachment', whole: true, value: source})
    expect(plainText(rest.whole[1])).toBe(source.split('\n').slice(parsed).join('\n'))
  })

  test('keeps a reference as written if its definition is past the cut', () => {
    const references = 'Take 5[1], see [the *docs*][Guide], [guide][] and ![a plan][pic].[^n]'
    const definitions = '[1]: https://a.b\n[guide]: https://c.d\n[pic]: https://e.f\n\n[^n]: Note'
    const [first] = parse(`${references}\n\n${tasks(2000)}\n\n${definitions}`).tree.children
    expect(plainText(first)).toBe(references.replaceAll('*', ''))
  })

  test('does not count against the next reply', () => {
    const processor = remark().use(remarkGfm).use(remarkChatSyntax)
    processor.parse(tasks(3000))
    expect(processor.parse(tasks(500)).children.map(({children}) => children.length)).toEqual([500])
  })
})

describe('a long reply is parsed in windows, and reads as plain remark reads it', () => {
  const lines = (count, make) => Array.from({length: count}, (_, index) => make(index)).join('\n')
  const outline = ({type, position, value, children}) => ({
    type,
    value,
    start: type === 'text' ? undefined : position.start,
    children: children?.map(outline)
  })

  test.each([
    ['paragraphs', lines(300, (index) => `Bed *${index}*\n`)],
    ['a nested list', lines(300, (index) => `${index + 1}. a\n      - b`)],
    ['a loose list', lines(300, (index) => `- a${index}\n\n  b\n`)],
    ['a table', `|a|b|\n|:-|-:|\n${lines(300, (index) => `|${index}|*c*|`)}`],
    ['a table in a quote', `> |a|b|\n> |-|-|\n${lines(400, (index) => `> |${index}|c|`)}`],
    ['a table in an item', `- Beds\n\n  |a|b|\n  |-|-|\n${lines(400, (index) => `  |${index}|c|`)}\n\n- Paths`],
    ['a long list in a task', `- [ ] Sow\n${lines(400, (index) => `  1. row ${index}`)}\n- [ ] Water`],
    ['lists in a quote in an item', `1.\n   > - Sow\n${lines(400, (index) => `   >   * row ${index}`)}\n2. Water`],
    ['one paragraph in an item', `- Sow\n${lines(400, (index) => `  row ${index}`)}`],
    ['lists with two kinds of bullet', `${lines(60, () => '- a')}\n${lines(60, () => '* b')}`],
    ['one paragraph', lines(600, (index) => `line ${index}`)],
    ['fences', lines(300, (index) => `\`\`\`js\n${index}\n\`\`\``)],
    ['a quote with a fence', `> \`\`\`\n${lines(400, (index) => `> ${index}`)}\n> \`\`\``]
  ])('%s', (_, source) => {
    expect(outline(parse(source).tree)).toEqual(outline(remark().use(remarkGfm).parse(source)))
  })

  test('a label and a colon within a line define nothing', () => {
    const {children} = parse(`Take 5[1].\n\n${'d\n\n'.repeat(200)}As for a[1]: no.`).tree
    expect(plainText(children[0])).toBe('Take 5[1].')
  })

  test.each(['Read [the sowing\nchart].', '> Read [the  Sowing\n> chart].'])('a label that wraps: %j', (text) => {
    const [first] = parse(`${text}\n\n${'d\n\n'.repeat(200)}[the sowing chart]: https://a.b`).tree.children
    expect(show(first)).toContain('link(https://a.b)')
  })

  test('references and footnotes defined far below', () => {
    const {children} = parse(`[a][X] b[^1] [c]\n\n${'d\n\n'.repeat(200)}[x]: https://a.b\n[^1]: Note`).tree
    expect([children[0].children[0].url, plainText(children[0]), plainText(children.at(-1))]).toEqual([
      'https://a.b',
      'a b[1] [c]',
      '[1] Note'
    ])
    expect(children).toHaveLength(202)
  })
})

test.each([
  ['a cell with thousands of markers', `|a|b|\n|-|-|\n|${'*a_ '.repeat(5000)}|b|`],
  ['a thousand columns', `${'|a'.repeat(1000)}|\n${'|-'.repeat(1000)}|\n|b|`]
])('a table with %s is shown as written', (_, source) => {
  expect(parse(source).tree.children).toMatchObject([{type: 'paragraph', children: [{value: source}]}])
})
