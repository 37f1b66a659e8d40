// Generated trees and markdown for the property tests of every compiler.
import fc from 'fast-check'

/** Seeded and quick. For a longer search: `FUZZ_RUNS=20000 FUZZ_SEED=7 npx vitest run tests/properties`. */
export const settings = (runs) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? runs)
})

const WORDS = ['tide', 'Kiln', 'a', 'x2', '42', 'café', '日本語', '。', '🌻', '👩‍👩‍👧', 'Done.', 'why?']
const SIGNS = [...'*_~|`\\[]()<>#-+.:!&@', '**', '__', '~~', '||', '```', '](', '1.', '-#', '>>>', '&amp;']
const TRAPS = [
  '<@1>',
  '<t:1700000000:R>',
  '<!channel>',
  '@everyone',
  'snake_case',
  'C:\\Users\\.ssh',
  'http://',
  'a_b_'
]

const piece = fc.oneof(
  {weight: 4, arbitrary: fc.constantFrom(...WORDS)},
  {weight: 4, arbitrary: fc.constant(' ')},
  {weight: 4, arbitrary: fc.constantFrom(...SIGNS)},
  {weight: 1, arbitrary: fc.constantFrom(...TRAPS)}
)
const joined = (part, maxLength, separator = '') =>
  fc.array(part, {minLength: 1, maxLength}).map((parts) => parts.join(separator))
const visible = (text) => /\S/.test(text)

/** One line of text, thick with characters that mean something in some markdown. */
export const line = joined(piece, 8)
const lines = joined(line, 3, '\n')
const prose = joined(fc.constantFrom(...WORDS), 60, ' ')
const url = fc.constantFrom('https://example.com/a', 'https://example.com/a_b_(c)?d=e*f', 'http://example.org/~x__y')

const text = (value) => value.map((value) => ({type: 'text', value}))
const some = (node, maxLength) => fc.array(node, {minLength: 1, maxLength})

export const {inline} = fc.letrec((tie) => ({
  inline: fc.oneof(
    {maxDepth: 3, depthSize: 'small'},
    {weight: 4, arbitrary: text(fc.oneof(line, line, lines))},
    {weight: 1, arbitrary: line.filter(visible).map((value) => ({type: 'inlineCode', value}))},
    {weight: 1, arbitrary: fc.record({type: fc.constant('link'), url, children: some(text(line.filter(visible)), 1)})},
    {
      weight: 4,
      arbitrary: fc.record({
        type: fc.constantFrom('strong', 'emphasis', 'delete', 'underline', 'spoiler'),
        children: some(tie('inline'), 3)
      })
    }
  )
}))

const phrasing = some(fc.oneof(inline, text(prose)), 4)
const parent = (type, children, more = {}) => fc.record({type: fc.constant(type), children, ...more})

export const paragraph = parent('paragraph', phrasing)
export const code = fc.record({
  type: fc.constant('code'),
  lang: fc.constantFrom(undefined, 'js', 'c++'),
  value: joined(line, 30, '\n').filter(visible)
})

/** Standard mdast blocks, and subtext. */
export const {block} = fc.letrec((tie) => ({
  block: fc.oneof(
    {maxDepth: 3, depthSize: 'small'},
    paragraph,
    paragraph,
    code,
    parent('heading', phrasing, {depth: fc.integer({min: 1, max: 6})}),
    parent('subtext', phrasing),
    parent('blockquote', some(tie('block'), 3)),
    parent(
      'list',
      some(
        parent(
          'listItem',
          fc.tuple(paragraph, fc.array(tie('block'), {maxLength: 2})).map(([first, rest]) => [first, ...rest])
        ),
        4
      ),
      {
        ordered: fc.boolean(),
        start: fc.constantFrom(1, 8, 99)
      }
    )
  )
}))

export const table = fc
  .integer({min: 1, max: 5})
  .chain((columns) =>
    parent(
      'table',
      some(
        parent(
          'tableRow',
          fc.array(parent('tableCell', some(text(line), 2)), {minLength: columns, maxLength: columns})
        ),
        8
      )
    )
  )

const field = parent('embedField', fc.tuple(paragraph, block), {inline: fc.boolean()})
export const embed = parent(
  'embed',
  fc.tuple(fc.array(block, {maxLength: 6}), fc.array(field, {maxLength: 40, size: 'max'})).map((parts) => parts.flat()),
  {
    title: fc.option(fc.oneof(line, prose), {nil: undefined}),
    footer: fc.option(prose, {nil: undefined})
  }
)

export const attachment = fc.record({type: fc.constant('attachment'), name: fc.constant('notes.txt'), value: prose})

export const tree = (...blocks) => parent('root', some(fc.oneof(...blocks), 8))

/** Put a serial word (`w0q`, `w1q`, …) before each text of a tree, so that loss and disorder can be seen. */
export function withSerials(root) {
  let count = 0
  const mark = (node) => {
    if (node.children) return {...node, children: node.children.map(mark)}
    return 'value' in node ? {...node, value: `w${count++}q ${node.value}`} : node
  }
  return {tree: mark(root), count}
}

export const serialsIn = (text) => Array.from(text.matchAll(/w(\d+)q/g), (match) => Number(match[1]))

const MARKUP = [
  '\n',
  '\n\n',
  '\n- ',
  '\n  - ',
  '\n1. ',
  '\n> ',
  '\n# ',
  '\n-# ',
  '\n```\n',
  '\n    ',
  '\n---\n',
  '<b>',
  '</b>',
  '<br>',
  '$',
  '\\(',
  '\\)'
]

/** Markdown, often broken, with serial words in it. */
export const markdown = fc
  .array(fc.oneof(piece, fc.constantFrom(...MARKUP), prose, fc.constant(undefined)), {
    minLength: 1,
    maxLength: 150,
    size: 'max'
  })
  .map((parts) => {
    let count = 0
    const source = parts.map((part) => part ?? ` is w${count++}q and `).join('')
    return {source, count}
  })
