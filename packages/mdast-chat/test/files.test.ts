import {attachment, embed, excerpt, inlineFiles, list, paragraph, plainText, registerFallbacks} from 'mdast-chat'
import {remark} from 'remark'
import {expect, test} from 'vitest'

const inline = (...children) => inlineFiles({type: 'root', children}).children
const start = {type: 'code', lang: 'js', value: 'a'}
const file = attachment('x.js', 'a\nb\n')

test.each([
  ['an excerpt', [excerpt({of: 'lines', shown: 1, total: 2, file}, [start])]],
  ['a file after its start', [start, file]]
])('%s becomes the whole code, once, in a list or a card too', (_, blocks) => {
  const whole = [{type: 'code', lang: 'js', value: 'a\nb', data: {folded: true}}]
  expect(inline(list([blocks]), embed({}, blocks))).toEqual([list([whole]), embed({}, whole)])
})

test("an excerpt's own form for a chat without files wins", () => {
  expect(inline(excerpt({of: 'reply', file, whole: [paragraph('all')]}, [start]))).toEqual([paragraph('all')])
})

test('any other file is shown under its name, and the words and code around it stay', () => {
  const blocks = inline(
    {type: 'code', value: 'z'},
    attachment('x', 'a'),
    paragraph('It is attached.'),
    attachment('y', 'b')
  )
  expect(blocks.map(plainText)).toEqual(['z', 'x:', 'a', 'It is attached.', 'y:', 'b'])
})

test('a file with the whole answer replaces all but the notices', () => {
  const notice = {...paragraph('Cut off'), data: {notice: true}}
  expect(inline(paragraph('a'), notice, {...attachment('reply.md', 'a b'), whole: true})).toEqual([
    notice,
    paragraph('a b')
  ])
})

test('remark-stringify writes a binary file as its name and alt text', () => {
  const picture = attachment('kite.png', new Uint8Array([137]), {alt: 'A kite'})
  const processor = remark().use(function () {
    registerFallbacks(this)
  })
  expect(processor.stringify({type: 'root', children: [picture]})).toBe('`kite.png`:\n\nA kite\n')
})
