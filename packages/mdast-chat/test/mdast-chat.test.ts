import {
  asksForCode,
  asksForWhole,
  attachment,
  displayWidth,
  embed,
  embedField,
  grid,
  isLabel,
  list,
  paragraph,
  plainText,
  registerFallbacks,
  strong,
  subtext,
  timestamp
} from 'mdast-chat'
import {remark} from 'remark'
import {expect, test} from 'vitest'

const write = (...children) =>
  remark()
    .use(function () {
      registerFallbacks(this)
    })
    .stringify({type: 'root', children})

test('a string given to a builder stays text', () => {
  expect(write(paragraph('*a* ', strong('[b]')))).toBe('\\*a\\* **\\[b]**\n')
})

test('an embed falls back to plain markdown with all that it holds', () => {
  const card = embed({author: 'A', title: 'T', url: 'https://a.b', image: 'https://a.b/i.png', footer: 'F'}, [
    paragraph('D'),
    embedField(['N'], [paragraph('V')])
  ])
  expect(write(card)).toBe('**A**\n\n**[T](https://a.b)**\n\nD\n\n**N**\n\nV\n\n![](https://a.b/i.png)\n\nF\n')
})

test('files, small print, times and mentions fall back too', () => {
  const line = subtext(timestamp(new Date('2026-03-01T09:30:00Z')), ' ', {type: 'mention', kind: 'user', id: '1'})
  expect(write(attachment('a.txt', 'b'), line)).toBe('`a.txt`:\n\n```\nb\n```\n\n2026-03-01 09:30 UTC @1\n')
})

test('plainText puts blocks on lines of their own', () => {
  expect(plainText(list([[paragraph('a', strong('b'))], [paragraph('c')]]))).toBe('ab\nc')
})

test.each([
  ['abc', 3],
  ['é─Ж', 3],
  ['抹茶', 4],
  ['김밥', 4],
  ['✅', 2],
  ['⚠️', 2],
  ['👩‍👩‍👧', 2],
  ['e\u0301', 1]
])('%s is %i cells wide', (text, width) => {
  expect(displayWidth(text)).toBe(width)
})

test('a grid aligns by display width', () => {
  expect(grid([['名', 'n'], ['abc', '10'], ['✅']], [null, 'right']).value).toBe('名    n\n───  ──\nabc  10\n✅')
})

test('a label introduces what follows, and a sentence does not', () => {
  expect([paragraph('Do this:'), paragraph(strong('Title')), paragraph('手順：')].every(isLabel)).toBe(true)
  expect([paragraph('At 9:30.'), paragraph(strong('a'), ' b'), subtext('note')].some(isLabel)).toBe(false)
})

test('a prompt asks for the whole, or for code, only in whole words', () => {
  expect(['the FULL file', 'a full-time job', 'carefully', undefined].map(asksForWhole)).toEqual([
    true,
    false,
    false,
    false
  ])
  expect(['Show me', 'as JSON', 'fix the barcode reader'].map(asksForCode)).toEqual([true, true, false])
})
