import {render} from 'remark-preset-peter'
import {toSlack} from 'remark-preset-peter/slack'
import {expect, test} from 'vitest'

const shown = async (input) => (await render(input)).messages.map(({content}) => content).join('\n')
const onSlack = async (input) => (await toSlack(input)).messages[0].blocks[0].elements
const LONG = 'Water the beds well. '.repeat(7).trim()
const code = (indent) => ['```', 'ls', '```'].map((line) => ' '.repeat(indent) + line).join('\n')

test('sub-points keep one depth on both sides of code', async () => {
  expect(await shown(`1. Look\n   - Here:\n${code(5)}\n   - There\n2. Go`)).toContain(
    `1. Look\n\n- Here:\n${code(0)}\n\n- There`
  )
  expect(await shown(`1. Look:\n\n   a. Here:\n${code(3)}\n   b. There`)).toBe(
    `1. Look:\na. Here:\n${code(0)}\nb. There`
  )
})

test('sub-points that all come before the code stay nested', async () => {
  expect(await shown(`1. Look\n   - Here\n   - There:\n${code(5)}`)).toContain('1. Look\n   - Here\n   - There:\n```')
})

test("a long item's later paragraph keeps its gap, and so does the next item", async () => {
  const input = `1. ${LONG}\n\n   Then rest.\n2. Weed`
  expect(await shown(input)).toBe(`1. ${LONG}\n   \u200b\n   Then rest.\n\n2. Weed`)
  expect((await onSlack(input))[0].elements[0].elements).toEqual([{type: 'text', text: `${LONG}\n\nThen rest.`}])
  expect(await shown('1. Water.\n\n   Then rest.\n2. Weed')).toBe('1. Water.\n   Then rest.\n2. Weed')
})

test('a lead-in stays against the paragraph that it introduces', async () => {
  expect(await shown(`1. So:\n\n   ${LONG}\n\n   Then rest.`)).toBe(`1. So:\n   ${LONG}\n   \u200b\n   Then rest.`)
})

test('Slack keeps the gaps between long items, and their numbers', async () => {
  const gap = {type: 'rich_text_section', elements: [{type: 'text', text: '\n'}]}
  expect(await onSlack(`1. ${LONG}\n\n2. Weed`)).toMatchObject([{style: 'ordered'}, gap, {style: 'ordered', offset: 1}])
  expect(await onSlack('1. Water\n\n2. Weed')).toHaveLength(1)
  expect(await onSlack(`1. ${LONG}\n2. Weed`)).toHaveLength(1)
})

test('a sentence under a list is no part of its last item, in a script without capitals too', async () => {
  expect(await shown('- 東京：晴れ\n- 大阪：雨\nどちらも午後は曇ります。')).toBe(
    '- 東京：晴れ\n- 大阪：雨\n\nどちらも午後は曇ります。'
  )
  expect(await shown('- 東京：晴れ\n- 大阪：朝は雨で、\n午後は曇ります。')).toContain('\n  午後')
})

test.each([
  ['the next step', '2. Go', '\n\n'],
  ['a section', '**Then**\nGo.', '\n\n'],
  ['prose', '**Then** go.', '\n']
])('after code, the gap before %s', async (_, next, gap) => {
  expect(await shown(`1. Look\n${code(0)}\n${next}`)).toBe(`1. Look\n${code(0)}${gap}${next}`)
})

test('loose lists are all spaced if one has a long item, and all closed up if none has', async () => {
  const lists = (item) => `Out:\n- ${item}\n\n- Bus\n\nBack:\n1. Walk\n\n2. Look\n${code(0)}\n\n3. Eat\n\n4. Rest`
  const long = lists('Take the towpath. '.repeat(8).trim())
  expect(await shown(long)).toBe(long)
  expect(await shown(lists('Train'))).toBe(
    `Out:\n- Train\n- Bus\n\nBack:\n1. Walk\n2. Look\n${code(0)}\n\n3. Eat\n4. Rest`
  )
})
