import {expect, test} from 'vitest'
import {prepare} from '../src/source/index.ts'

const filler = 'and the tide comes in over the sand'
const times = (make, separator) => Array.from({length: 3000}, (_, index) => make(`w${index}q`)).join(separator)
const serials = (text) => text.match(/w\d+q/g) ?? []

test.each(['', 'a\n\n\n', '```\nopen', '<ul><li>a</li></ul>', '<!-- a -->'])('nothing is left of %j', (answer) => {
  expect(prepare(answer, true).rest).toBe('')
})

test.each([
  ['paragraphs', times((word) => `**${word}** ${filler}.`, '\n\n')],
  ['one line', times((word) => `${word} ${filler}`, ' ')],
  ['lines that repeat', times((word) => `- ${word}\n- ${filler}`, '\n')],
  ['repaired text', times((word) => `${word} ${filler}\n\n\n\n{"a": 1}\n\n<!-- c -->`, '\n')],
  ['a table', `a | b\n--- | ---\n${times((word) => `${filler} | ${word}`, '\n')}`],
  ['text after a fence closed in a line', `\`\`\`\na\`\`\`\n${times((word) => `${word} ${filler}`, '\n')}`],
  ['an open fence', `\`\`\`\n${times((word) => `${word} ${filler.repeat(12)}`, '\n')}\n\`\`\`\n\nEnd`]
])('the rest of %s starts where the text ends', (_, answer) => {
  const {text, rest} = prepare(answer, true)
  expect(rest).not.toBe('')
  expect(answer.endsWith(rest)).toBe(true)
  expect([...serials(text), ...serials(rest)]).toEqual(serials(answer))
})

test('a block that was rewritten and then cut is left whole', () => {
  const html = `<ul>\n${times((word) => `<li>${word} ${filler}</li>`, '\n')}\n</ul>\n\nEnd`
  expect(prepare(`Start\n\n${html}`, true).rest).toBe(html)
})
