import {alert, reminder, render} from 'remark-preset-peter'
import {expect, test} from 'vitest'

const content = async (tree) => (await render(tree)).messages[0].content

test.each([
  ['a link', '\x1b]8;;https://example.com\x1b\\log\x1b]8;;\x07 is ready', 'log is ready'],
  ['a title that never ends', 'one\x1b]0;title\ntwo', 'one\ntwo'],
  ['an 8-bit colour', '\x9b31mred\x9b0m', 'red'],
  ['a form feed', 'one\ftwo', 'one two'],
  ['a stray escape', 'one\x1b then two', 'one then two']
])("%s in a builder's text costs no word", async (_, text, shown) => {
  expect(await content(reminder({text, footer: ''}))).toBe(`⏰ **Reminder**\n${shown}`)
})

test('a blank `replyWith` offers no reply', async () => {
  expect(await content(alert({text: 'Hi', replyWith: ' '}))).toContain('React ✅ to accept, ❌ to decline.\n')
})
