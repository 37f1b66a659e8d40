import {expect, test} from 'vitest'
import {styled} from '../discord/reader.ts'
import {lines, show} from './show.js'

const chat = (input, options = {}) => show('conversational', input, options)

test('small talk is one plain message, as written', async () => {
  const {messages} = await chat('Not bad! How was the run?')
  expect(messages).toEqual([{content: 'Not bad! How was the run?', allowedMentions: {parse: []}}])
})

test('headings become bold labels', async () => {
  const seen = await chat('## Weather\n\nDry.\n\n## Trains\n\nOn time.')
  expect(styled(seen, 'strong')).toEqual(['Weather', 'Trains'])
  expect(styled(seen, 'heading')).toEqual([])
})

test('three levels of heading can be told apart', async () => {
  const seen = await chat('## Tokyo\n\n### Food\n\n#### Ramen\n\nQueue early.\n\n## Kyoto\n\nWalk.')
  expect(styled(seen, 'strong')).toEqual(['Tokyo', 'Food', 'Ramen', 'Kyoto'])
  expect(styled(seen, 'underline')).toEqual(['Tokyo', 'Kyoto'])
  expect(styled(seen, 'emphasis')).toEqual(['Food'])
})

test('bold, italics and inline code arrive as such', async () => {
  const seen = await chat('It is __still sealed__, _not_ used: set `42100`.')
  expect(['strong', 'emphasis', 'code'].map((style) => styled(seen, style))).toEqual([
    ['still sealed'],
    ['not'],
    ['42100']
  ])
})

test('a generic sign-off goes, and is reported', async () => {
  const {text, removed} = await chat(
    'It posts on Monday, and should be with you by Thursday.\n\nLet me know if you need anything else!'
  )
  expect(text).toBe('It posts on Monday, and should be with you by Thursday.')
  expect(removed).toEqual([{rule: 'strip_sign_off', text: 'Let me know if you need anything else!'}])
})

test('a real question stays', async () => {
  expect((await chat('Two are left. Shall I buy one?')).text).toBe('Two are left. Shall I buy one?')
})

test('mentioning an error brings no warning sign', async () => {
  expect((await chat('The error was mine.')).text).toBe('The error was mine.')
})

test('JSON amid prose is put in words', async () => {
  const seen = await chat(
    'It is mild in town this afternoon, so a light jacket will do.\n\n{"town": "Tonbridge", "temp": 12}'
  )
  expect(seen.text).toMatch(/Town: Tonbridge\nTemp: 12/)
  expect(seen.code).toEqual([])
})

test('a long answer is split and numbered, with every paragraph', async () => {
  const paragraphs = lines(
    12,
    (day) => `Day ${day} is for walking. ${'There is a lot to see on foot. '.repeat(12).trim()}`
  ).split('\n')
  const seen = await chat(paragraphs.join('\n\n'))
  for (const paragraph of paragraphs) expect(seen.text).toContain(paragraph)
  expect(styled(seen, 'subtext')).toEqual(['(1/3)', '(2/3)', '(3/3)'])
})

test('a link works and does not unfurl', async () => {
  const {content, embeds} = await chat('See [the route](https://example.com/route) first.')
  expect(content).toBe('See [the route](<https://example.com/route>) first.')
  expect(embeds).toEqual([])
})

test('headings and sign-offs can be kept', async () => {
  const seen = await chat('## Plan\n\nRest. Hope this helps!', {
    conversational: {keepHeadings: true, keepSignOff: true}
  })
  expect(styled(seen, 'heading')).toEqual(['Plan'])
  expect(seen.text).toContain('Hope this helps!')
})
