import {joinLines, paragraph, splitLines, strong} from 'mdast-chat'
import {expect, test} from 'vitest'

const text = (value) => ({type: 'text', value})

test('lines end at line feeds and breaks, but not inside a style', () => {
  const lines = splitLines([text('a\n\nb'), {type: 'break'}, strong('c\nd')])
  expect(lines).toEqual([[text('a')], [], [text('b')], [strong('c\nd')]])
  expect(joinLines(lines)).toEqual([text('a'), text('\n'), text('\n'), text('b'), text('\n'), strong('c\nd')])
})

test('a carriage return ends a line only when asked to', () => {
  expect(splitLines([text('a\rb')])).toEqual([[text('a\rb')]])
  expect(splitLines([text('a\rb')], /\r/)).toEqual([[text('a')], [text('b')]])
})

test('a paragraph takes a list of more parts than a call can', () => {
  expect(paragraph('a', Array(200_000).fill('b')).children).toHaveLength(200_001)
})
