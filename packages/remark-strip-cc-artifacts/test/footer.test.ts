import remarkParse from 'remark-parse'
import remarkStripCcArtifacts from 'remark-strip-cc-artifacts'
import {unified} from 'unified'
import {VFile} from 'vfile'
import {expect, test} from 'vitest'

const FIGURES = 'Here is last week.\n\nTotal tokens: 9,000 | Cost: $0.03'

test.each([
  ['What did last week cost?', FIGURES],
  ['How was last week?', 'Here is last week.']
])('a line of token figures is the answer or a footer, by the prompt: %j', (prompt, answer) => {
  const file = new VFile({value: FIGURES, data: {prompt}})
  unified().use(remarkParse).use(remarkStripCcArtifacts).parse(file)
  expect(file.data.turn.answer).toBe(answer)
})
