import {attachment, inlineFiles, list, paragraph, plainText, subtext} from 'mdast-chat'
import {expect, test} from 'vitest'

const inline = (children, source = '') => inlineFiles({type: 'root', children}, source).children
const NOTE = subtext('The whole reply is attached.')

/** What is shown of `whole`, of which `source` was parsed. */
const shown = (source, whole) =>
  inline([paragraph('parsed'), NOTE, {...attachment('reply.md', whole), whole: true}], source).map(plainText)

test('a file takes the place of its start and its note, in a list too', () => {
  const folded = [{type: 'code', lang: 'js', value: 'a'}, subtext('All are in ', {type: 'inlineCode', value: 'x.js'})]
  const [{children}] = inline([list([[...folded, attachment('x.js', 'a\nb\n')]])])
  expect(children[0].children).toEqual([{type: 'code', lang: 'js', value: 'a\nb', data: {folded: true}}])
})

test('folded code keeps a real name, and of a made-up one only the language', () => {
  const folded = (name) => inline([subtext('2 lines in ', {type: 'inlineCode', value: name}), attachment(name, 'a')])
  expect(folded('tide.py').map(plainText)).toEqual(['tide.py:', 'a'])
  expect(folded('code-2.py')).toMatchObject([{type: 'code', lang: 'py', value: 'a'}])
})

test("the author's own words and other code stay", () => {
  const position = {start: {line: 1, column: 1}, end: {line: 1, column: 2}}
  const blocks = [{type: 'code', value: 'z'}, attachment('x', 'a'), {...paragraph('It is attached.'), position}]
  expect(inline([...blocks, attachment('y', 'b')]).map(plainText)).toEqual([
    'z',
    'x:',
    'a',
    'It is attached.',
    'y:',
    'b'
  ])
})

test.each([
  ['a line that repeats', 'a\na\na', 'a\na\na\na\nb', 'a\nb'],
  ['a line that was cut', 'one\ntwo', 'one\n\n\ntwo three', 'three'],
  ['a fence that the parser closed', '```\na\n```', '```\na\nb\n```\nc', 'b\n```\nc'],
  ['a repaired last line, which is shown again', 'a\n**b**', 'a\n<b>b</b>\nc', '<b>b</b>\nc']
])('the rest of a long answer is found after %s', (_, source, whole, rest) => {
  expect(shown(source, whole)).toEqual(['parsed', 'Too long to format: the rest is shown as written.', rest])
})

test.each(['', 'other text', 'a\nb'])('with the source %j, the whole answer replaces the parsed part', (source) => {
  expect(shown(source, 'a\nb')).toEqual(['a\nb'])
})
