// What a reader gets of the text that Claude wrote between tool calls.
import {render} from 'remark-preset-peter'
import {toSlack} from 'remark-preset-peter/slack'
import {toTelegram} from 'remark-preset-peter/telegram'
import {expect, test} from 'vitest'
import {done, say, stream, text} from '../../packages/claude-code-output/test/events.ts'

const bash = (id) => say({type: 'tool_use', id: `t${id}`, name: 'Bash', input: {}})
const turn = (...texts) => stream(...texts.flatMap((one, id) => [bash(id), text(one)]), done)
const contents = async (input, options) => (await render(input, options)).messages.map(({content}) => content)
const LAST = 'The site is deployed.'
const long = 'The `uploads` folder was gone. '.repeat(12).trim()

test('short notes follow the answer in small print, with their markup', async () => {
  expect(await contents(turn('I deleted `uploads`. Let me recreate it.', LAST))).toEqual([
    `${LAST}\n\n-# Along the way: I deleted \`uploads\`.`
  ])
  expect(await contents(turn('One fails.', 'Two fail.', LAST))).toEqual([
    `${LAST}\n\n-# Along the way:\n-# One fails.\n-# Two fail.`
  ])
})

test('a short list is small print too', async () => {
  expect(await contents(turn('It is set twice:\n- `a.ts`\n- `b.ts`', LAST))).toEqual([
    `${LAST}\n\n-# Along the way:\n-# It is set twice:\n-# • \`a.ts\`\n-# • \`b.ts\``
  ])
})

test('small print is 300 characters with its label', async () => {
  const note = (length) => `${'x'.repeat(length - 'Along the way: .'.length)}.`
  expect((await contents(turn(note(300), LAST)))[0]).toContain('way: xx')
  expect((await contents(turn(note(301), LAST)))[0]).toContain('way:\n> xx')
})

test('notes of over a message are a file, and the short ones stay in the chat', async () => {
  const huge = `${long} `.repeat(6).trim()
  const {messages} = await render(turn(`${huge} Let me look.`, 'The gate code is 4821.', LAST))
  expect(messages.map(({content, files}) => [content, files[0].name, String(files[0].attachment)])).toEqual([
    [
      `${LAST}\n\n-# Along the way:\n> The gate code is 4821.\n\n-# Notes written along the way are in \`notes.md\``,
      'notes.md',
      `${huge}\n\nThe gate code is 4821.\n`
    ]
  ])
})

test('a passage is a quote in the chat, which Telegram collapses', async () => {
  const input = turn(long, LAST)
  expect(await contents(input)).toEqual([`${LAST}\n\n-# Along the way:\n> ${long}`])
  const [telegram] = (await toTelegram(input)).messages
  const {offset, length} = telegram.entities.find(({type}) => type === 'expandable_blockquote')
  expect(telegram.text.slice(offset, offset + length)).toBe(long.replaceAll('`', ''))
  expect(JSON.stringify((await toSlack(input)).messages[0].blocks)).toMatch(
    /deployed.*Along the way.*rich_text_quote.*gone/
  )
})

test('notes are no part of the answer: they set no type, and a sign-off above them still goes', async () => {
  const table = '| a | b |\n|-|-|\n| 1 | 2 |'
  const {type, removed} = await render(turn(table, `${LAST} It took a minute to build.\n\nHope this helps!`))
  expect([type, removed.map(({rule}) => rule)]).toEqual(['conversational', ['strip_sign_off']])
})

test('the option places them or leaves them out', async () => {
  expect(await contents(turn('One fails.', LAST), {notes: 'inline'})).toEqual([`One fails.\n\n${LAST}`])
  expect(await contents(turn('One fails.', LAST), {notes: 'none'})).toEqual([LAST])
})

test('a silent token silences the notes too, and on a last line it goes alone', async () => {
  expect(await render(turn('Nothing new.', 'NO_REPLY'))).toMatchObject({
    messages: [],
    removed: [{}, {rule: 'strip_notes'}]
  })
  for (const gap of ['\n', '\n\n', '\r\n\r\n'])
    expect(await contents(`All quiet.${gap}**no_reply**`)).toEqual(['All quiet.'])
})

test.each(['Answer with:\n\nNO_REPLY', 'Tokens\n\n- OK\n- NO_REPLY', 'So.\n\n```\nNO_REPLY', 'It said\nNO_REPLY'])(
  '%j keeps its token',
  async (input) => {
    expect((await contents(input))[0]).toMatch(/NO\\?_REPLY/)
  }
)
