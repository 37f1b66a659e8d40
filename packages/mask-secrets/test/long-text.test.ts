import {linesOf, replaceEach} from 'mask-secrets/internal'
import {expect, test} from 'vitest'

const TEXT = 'ab, c\n\n1 d'.repeat(10_000)

test.each([/(\w)(b)?/g, /^|$/gm, /z/g, /ab/g])('a long text is changed as `replace` would, for %s', (pattern) => {
  const change = (...parts) => `<${parts.filter((part) => part !== TEXT).join('|')}>`
  expect(replaceEach(TEXT, pattern, change)).toBe(TEXT.replace(pattern, change))
})

test.each(['', '\n', 'a', 'a\n\nb\n'])('the lines of %j are those that `split` gives', (text) => {
  expect([...linesOf(text)]).toEqual(text.split('\n'))
})
