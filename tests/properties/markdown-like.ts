import fc from 'fast-check'

const some = (part, most, separator) =>
  fc.array(part, {minLength: 1, maxLength: most}).map((all) => all.join(separator))
const gap = fc.constantFrom('\n', '\n\n', '\n\n\n')

const piece = fc.constantFrom('bed', '7', '日本', 'a_b', '**dry**', '*wet*', '**a:**', '**`b` *c* d**', '`c`', '[d](e)')
const words = fc
  .tuple(fc.array(piece, {minLength: 1, maxLength: 2}), fc.constantFrom(' ', ' ', ' ', ', ', ''))
  .map(([pieces, separator]) => pieces.join(separator))
const row = fc.tuple(words, fc.oneof(words, fc.constant(''))).map((cells) => `|${cells.join('|')}|`)

const {blocks} = fc.letrec((tie) => ({
  blocks: fc.tuple(fc.array(tie('block'), {minLength: 1, maxLength: 2}), gap).map(([all, gap]) => all.join(gap)),
  block: fc.oneof(
    {maxDepth: 2, depthIdentifier: 'block'},
    fc.oneof(
      some(words, 2, '\n'),
      some(words, 2, '  \n'),
      words.map((text) => `## ${text}`),
      fc.constantFrom('```js\n```', ' ```\n ```', '---'),
      fc.tuple(row, fc.constantFrom('|-|-|', '|:-:|-:|'), row).map((rows) => rows.join('\n'))
    ),
    fc
      .tuple(
        fc.array(tie('blocks'), {minLength: 1, maxLength: 2}),
        fc.constantFrom('- ', '* ', '1. ', '2) ', '  - '),
        gap
      )
      .map(([items, marker, gap]) =>
        items.map((item) => marker + item.replace(/\n(?=.)/g, `\n${' '.repeat(marker.length)}`)).join(gap)
      ),
    some(words, 2, '\n'),
    words,
    tie('blocks').map((text) => text.replace(/^(?=.)/gm, '> ').replace(/^$/gm, '>'))
  )
}))

const stray = fc.constantFrom(
  ...['', ' ', '  ', '    ', '\t', '\n', '\n\n', '\n ', '\n- ', '\n2. ', '\n> ', '\n===', '\n-', '\n```', '\n[a]: b\n'],
  ...['*', '**', '***', '_', '__', '_a_', '`', '``', '[', ']', '](', '(', ')', '!', '[^1]', '[x] ', '[a]', '~', '~~'],
  ...[
    '\\',
    '&',
    '&amp;',
    '<',
    '>',
    '<b>',
    '|',
    '#',
    '-',
    '+',
    '=',
    '"',
    '$',
    ':',
    '.',
    '1. ',
    '0',
    'www.a.b',
    'a@b.co'
  ],
  ...['https://a.b/_c_', '\u00a0', '\u3000', '。', '「', '」', '한', '🌱', '—', 'é', '\ufe0f']
)

/** The markdown that models write, with a few signs put in or over it that could change its meaning. */
export const markdownLike = fc
  .tuple(blocks, fc.array(fc.tuple(fc.nat(), stray, fc.boolean()), {maxLength: 3}))
  .map(([text, slips]) =>
    slips
      .reduce((all, [at, sign, over]) => all.toSpliced(at % (all.length + 1), Number(over), sign), [...text])
      .join('')
  )
