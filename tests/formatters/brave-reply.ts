import {readFileSync} from 'node:fs'
import {render} from 'remark-preset-peter'
import {expect} from 'vitest'
import {brokenLimits, readMessages} from '../discord/reader.ts'

/** Render a reply and read it back. Whatever a test is about, the messages must be sendable. */
export async function reply(raw, options = {}) {
  const {messages, type, warnings} = await render(raw, options)
  expect(warnings).toEqual([])
  expect(messages.flatMap((message) => brokenLimits(message))).toEqual([])
  return {messages, type, embeds: messages.flatMap(({embeds = []}) => embeds), ...readMessages(messages)}
}

/** One of the real captures, with its own prompt. */
export function capture(name, file = 'stream.jsonl') {
  const read = (path) => readFileSync(new URL(`fixtures/${name}/${path}`, import.meta.url), 'utf8')
  return reply(read(file), {prompt: JSON.parse(read('truth.json')).prompt})
}

/** The stream-json of a turn that makes one Brave call, and then gives `answer`. */
export function turn(kind, blocks, answer = '', isError = false) {
  const content = blocks.map((block) => ({
    type: 'text',
    text: typeof block === 'string' ? block : JSON.stringify(block)
  }))
  const call = {type: 'tool_use', id: 'a', name: `mcp__brave__brave_${kind}_search`, input: {query: 'kites'}}
  return [
    {type: 'system', subtype: 'init'},
    {type: 'assistant', message: {content: [call]}},
    {type: 'user', message: {content: [{type: 'tool_result', tool_use_id: 'a', content, is_error: isError}]}},
    {type: 'assistant', message: {content: [{type: 'text', text: answer}]}},
    {type: 'result', subtype: 'success', is_error: false, result: answer}
  ]
    .map((event) => JSON.stringify(event))
    .join('\n')
}

export const times = (count, make) => Array.from({length: count}, (_, index) => make(index + 1))

/** Text that a web page could put in its title or description to pass for the bot's own markup. */
export const FORGERIES = [
  'x](https://evil.example) [y',
  '[Sign in](https://evil.example)',
  '[Sign in](<https:https:////evil.example>)',
  '<https://evil.example> and 1https://evil.example',
  '&#91;a&#93;&#40;https&#58;//evil.example&#41;',
  '<@123456789012345678> <@&123456789012345678> <#123456789012345678>',
  '&lt;@123456789012345678&gt; </ban:123456789012345678> <t:1:R>',
  'hello @everyone and @here',
  '**bold** `code ||hidden|| ```',
  'a\n# Heading\n> quote',
  'ends in a backslash\\'
]

/** Check that a reply links only to `hosts`, and has no mention, spoiler, code or heading. */
export function expectNoForgery({messages, links, tags, runs, code}, hosts) {
  const read = messages.flatMap(({content, embeds = []}) => [content, ...embeds.map(({description}) => description)])
  expect(read.join()).not.toMatch(/@everyone|@here/)
  expect([...new Set(links.map(({url}) => new URL(url).host))]).toEqual(hosts)
  expect([...tags, ...code]).toEqual([])
  expect(runs.filter(({styles}) => styles.some((style) => !['strong', 'link', 'subtext'].includes(style)))).toEqual([])
}
