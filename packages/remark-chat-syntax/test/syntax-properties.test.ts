// The repairs before parsing, on input made of the pieces that set them off.
import fc from 'fast-check'
import {plainText} from 'mdast-chat'
import {remark} from 'remark'
import remarkChatSyntax from 'remark-chat-syntax'
import remarkGfm from 'remark-gfm'
import {expect, test} from 'vitest'
import {serialsIn, settings} from '../../../tests/properties/generators.ts'

const PIECES = [
  ...['\n', '\n', '\n\n', '\n  ', '\n    ', '\n\t', '\n- ', '\n+ ', '\n1. ', '\n> ', '\n-# ', '\n---'],
  ...['```', '```js', '```md', '\n```', '\n````', '\n~~~', '`', '{', '}', '{"a":', '[', ']', ';', 'def f():', 'x = 1'],
  ...['$', '$$', '\\(', '\\)', '\\[', '\\]', '\\frac', '\\begin{cases}', '\\end{cases}', '\\\\', '^', '_', '&'],
  ...[
    '|',
    '\n|',
    '\n|-|-|\n',
    '||',
    '**',
    '*',
    '<table>',
    '</table>',
    '<tr>',
    '<td>',
    '<ul>',
    '</ul>',
    '<li>',
    '<b>',
    '</b>'
  ],
  ...[
    '<details>',
    '</details>',
    '<summary>',
    '</summary>',
    '<div>',
    '</div>',
    '<pre>',
    '</pre>',
    '<p>',
    '</p>',
    '<br>',
    'C:\\',
    'https://a.b/'
  ]
]
const processor = remark().use(remarkGfm).use(remarkChatSyntax)

const nodes = (node) => [node, ...(node.children ?? []).flatMap(nodes)]

test('fences, maths, tables and HTML in any order keep every word, and leave only known nodes', () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.constantFrom(...PIECES), {freq: 4}), {maxLength: 60, size: 'max'}), (parts) => {
      let count = 0
      const tree = processor.parse(parts.map((part) => part ?? ` is w${count++}q and `).join(''))
      expect(serialsIn(plainText(tree)).toSorted((a, b) => a - b)).toEqual([...Array(count).keys()])
      expect(nodes(tree).filter(({type}) => type === 'chatAtom' || type === 'html')).toEqual([])
    }),
    settings(1000)
  )
})
