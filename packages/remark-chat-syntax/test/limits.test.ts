import {plainText} from 'mdast-chat'
import {expect, test} from 'vitest'
import {parse} from './shape.ts'

const depth = (node) => 1 + Math.max(0, ...(node.children ?? []).map(depth))

test('64 KB is parsed, up to a block, and the whole is attached', () => {
  const source = `${'word '.repeat(199)}end.\n\n`.repeat(100)
  const blocks = parse(source).tree.children
  expect(blocks.at(-1)).toMatchObject({type: 'attachment', whole: true, value: source})
  expect(blocks.filter(({type}) => type === 'paragraph').map((block) => plainText(block).length)).toEqual(
    Array(65).fill(999)
  )
})

test('a reply of exactly 64 KB is parsed whole', () => {
  expect(parse('a'.repeat(65_536)).tree.children.map(({type}) => type)).toEqual(['paragraph'])
  expect(parse('a'.repeat(65_537)).tree.children.at(-1).type).toBe('attachment')
})

test('the body of a fence does not count, up to 1 MB', () => {
  const fenced = (lines) => parse(`\`\`\`\n${'0123456789\n'.repeat(lines)}\`\`\`\n\nAfter`).tree.children
  expect(fenced(50_000).map(({type}) => type)).toEqual(['code', 'paragraph'])
  expect(fenced(100_000).at(-1).whole).toBe(true)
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
