import {expect, test} from 'vitest'
import {prepare} from '../src/source/index.ts'

const filler = 'and the tide comes in over the sand'
const times = (make, separator) => Array.from({length: 3000}, (_, index) => make(`w${index}q`)).join(separator)
const serials = (text) => text.match(/w\d+q/g) ?? []

/** The answer in two parts, if this share of what was prepared is parsed, up to the end of a line. */
function divide(answer, share = 1) {
  const {skeleton, upTo} = prepare(answer, true)
  const lineEnd = skeleton.indexOf('\n', skeleton.length * share)
  return upTo(lineEnd < 0 ? skeleton.length : lineEnd)
}

test.each(['', 'a\n\n\n', '```\nopen', '<ul><li>a</li></ul>', '<!-- a -->'])('nothing is left of %j', (answer) => {
  expect(divide(answer).rest).toBe('')
})

test.each([
  ['paragraphs', times((word) => `**${word}** ${filler}.`, '\n\n')],
  ['one line', times((word) => `${word} ${filler}`, ' ')],
  ['lines that repeat', times((word) => `- ${word}\n- ${filler}`, '\n')],
  ['repaired text', times((word) => `${word} ${filler}\n\n\n\n{"a": 1}\n\n<!-- c -->`, '\n')],
  ['a table', `a | b\n--- | ---\n${times((word) => `${filler} | ${word}`, '\n')}`],
  ['text after a fence closed in a line', `\`\`\`\na\`\`\`\n${times((word) => `${word} ${filler}`, '\n')}`],
  ['typed bullets', times((word) => `• ${word} ${filler}\n  ◦ 1. ${filler}`, '\n')],
  ['an HTML list', `<ul>\n${times((word) => `<li>${word} ${filler}</li>`, '\n')}\n</ul>`],
  ['many fences', times((word) => `\`\`\`\n${word} ${filler}\n\`\`\`\n\n${filler}`, '\n\n')],
  ['an open fence', `\`\`\`\n${times((word) => `${word} ${filler.repeat(12)}`, '\n')}\n\`\`\`\n\nEnd`]
])('the rest of %s starts where the text ends', (_, answer) => {
  for (const share of [1, 0.7, 0.3]) {
    const {text, rest} = divide(answer, share)
    expect(rest).not.toBe('')
    expect(answer.endsWith(rest)).toBe(true)
    expect([...serials(text), ...serials(rest)]).toEqual(serials(answer))
  }
})

test('a block that was rewritten past recognition and then cut is left whole', () => {
  const html = `<table>\n${times((word) => `<tr><td>${word}</td><td>${filler}</td></tr>`, '\n')}\n</table>\n\nEnd`
  expect(divide(`Start\n\n${html}`).rest).toBe(html)
})
