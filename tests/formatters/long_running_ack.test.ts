import {expect, test} from 'vitest'
import {styled} from '../discord/reader.ts'
import {show} from './show.js'

const ack = (input, options = {}) => show('long_running_ack', input, {type: 'long_running_ack', ...options})

test('an acknowledgement is one plain message, as written', async () => {
  const {messages} = await ack('🔍 Searching the web...')
  expect(messages).toEqual([{content: '🔍 Searching the web...', allowedMentions: {parse: []}}])
})

test('only the caller can give this type', async () => {
  expect((await show('conversational', '💭 Working on it...')).text).toBe('💭 Working on it...')
})

test('small print under it stays small', async () => {
  expect(styled(await ack('⚙️ Building...\n-# Still working, 30 s'), 'subtext')).toEqual(['Still working, 30 s'])
})

test('the timeout notice keeps its one sign', async () => {
  const notice = '⚠️ This is taking a while. The result will follow.'
  expect((await ack(notice)).text).toBe(notice)
})

test('a step that quotes an error is not made one', async () => {
  expect((await ack('Error: timed out, so trying again')).text).toBe('Error: timed out, so trying again')
})

test('one that looks proactive gets no embed', async () => {
  expect((await ack('⏰ **Setting a reminder**', {conversational: {proactiveEmbed: true}})).embeds).toEqual([])
})

test('file names and globs are not read as markup', async () => {
  const status = '📂 Reading __init__.py, "*.wav" and "*.flac"'
  expect((await ack(status)).text).toBe(status)
})

test('steps show as a list', async () => {
  expect((await ack('Working:\n- read the orders\n- checked prices')).text).toMatch(
    /^Working:\n+• read the orders\n• checked prices$/
  )
})

test('colour codes from a tool do not show', async () => {
  expect((await ack('Tests: \x1b[32m12 passed\x1b[0m')).text).toBe('Tests: 12 passed')
})

test('a search for @everyone is shown, and pings no one', async () => {
  const {messages, text} = await ack('🔍 Searching for @everyone')
  expect(text).toBe('🔍 Searching for @everyone')
  expect(messages[0].allowedMentions).toEqual({parse: []})
})

test('an empty status sends nothing', async () => {
  expect((await ack(' \n')).messages).toEqual([])
})
