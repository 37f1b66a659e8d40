// Plugins say what a thing is, and each chat chooses its form.
import {spawnSync} from 'node:child_process'
import {fileURLToPath} from 'node:url'
import {tables} from 'chat-sentences'
import {attachment, paragraph, targetOf} from 'mdast-chat'
import remarkDiscord from 'remark-discord'
import remarkPresetPeter, {render, toApi} from 'remark-preset-peter'
import {toSlack} from 'remark-preset-peter/slack'
import {toTelegram} from 'remark-preset-peter/telegram'
import remarkSlack from 'remark-slack'
import remarkTelegram from 'remark-telegram'
import {unified} from 'unified'
import {visit} from 'unist-util-visit'
import {describe, expect, test} from 'vitest'
import {cases} from '../bank/cases.ts'

const times = (count, make) => Array.from({length: count}, (_, index) => make(index))
const fence = (lang, body) => `\`\`\`${lang}\n${body}\n\`\`\``
const json = (value) => fence('json', JSON.stringify(value))
const root = (...children) => ({type: 'root', children})
const code = fence('js', times(120, (index) => `const step${index} = run(${index})`).join('\n'))
const table = `| Bay | State |\n|---|---|\n${times(50, (index) => `| B${index} | taken |`).join('\n')}`
const hits = times(15, (index) => ({
  title: `Kite ${index}`,
  url: `https://site${index}.example/`,
  description: 'Flies'
}))

/** Each kind of reply that is cut, has a notice or has words of ours, and a tenth of the bank. */
const REPLIES = [
  [`Here:\n\n${code}`],
  [`Fixed it.\n\n${code}`, 'fix the build'],
  [`TypeError: x is not a function\n${times(60, (index) => `    at f${index} (a.js:1:2)`).join('\n')}`],
  ['Error: connect ECONNREFUSED 127.0.0.1:5432\n    at open (/app/db.js:8:3)'],
  [table],
  [json(times(60, (id) => ({id, open: true})))],
  [json({type: 'search', web: {results: hits}})],
  [json(times(20, (id) => ({id, type: 'bugfix', title: 'Bell', created_at_epoch: 1.7e12 - id})))],
  [`${fence('bar', 'a: 1\nb: 2')}\n\n||Hidden|| $x^2$`],
  [times(2000, (index) => `line ${index}`).join('\n'), '--raw'],
  [times(3000, (index) => `Paragraph ${index} of a long report.`).join('\n\n')],
  ['{"type":"assistant","session_id":"s","message":{"content":[{"type":"text","text":"Half of"}]}}'],
  ['API Error: 429 {"type":"error"}'],
  ...cases.filter((_, index) => index % 10 === 0).map(({ccRawOutput, userPrompt}) => [ccRawOutput, userPrompt])
]

describe.each([
  ['Discord', remarkDiscord, render],
  ['Slack', remarkSlack, toSlack],
  ['Telegram', remarkTelegram, toTelegram]
])('%s', (_, compiler, toChat) => {
  const compile = async ([value, prompt], ...plugins) =>
    (await unified().use(remarkPresetPeter).use(plugins).use(compiler).process({value, data: {prompt}})).result

  test('the preset plus its compiler gives the same messages as its function', async () => {
    for (const reply of REPLIES)
      expect(await compile(reply)).toEqual((await toChat(reply[0], {prompt: reply[1]})).messages)
  })

  /** A plugin that passes each of the library's sentences through `change`. */
  const rewrite = (change) =>
    function () {
      const each = (entries, map) =>
        Object.fromEntries(Object.entries(entries).map(([key, value]) => [key, map(value)]))
      const locale = each(tables.en, (value) => (typeof value === 'string' ? change(value) : each(value, change)))
      const {parser} = this
      this.parser = (document, file) => parser(document, Object.assign(file, {data: {...file.data, locale}}))
    }

  test('with every letter of our sentences changed, nothing else changes', async () => {
    const garbled = rewrite((text) => text.replace(/\{.*?\}|[a-z]/gi, (part) => (part.length > 1 ? part : 'q')))
    const masked = (messages) => JSON.stringify(messages).replace(/[a-z]/gi, 'q')
    let changed = 0
    for (const reply of REPLIES) {
      const [plain, rewritten] = [await compile(reply), await compile(reply, garbled)]
      expect(masked(rewritten)).toBe(masked(plain))
      changed += Number(JSON.stringify(plain) !== JSON.stringify(rewritten))
    }
    expect(changed).toBeGreaterThan(20)
  })

  test('with a full stop after each of our sentences, no line is doubled or lost', async () => {
    const stopped = rewrite((text) => `${text}.`)
    const numbers = (messages) => JSON.stringify(messages).match(/step\d+|at f\d+|B\d+|line \d+|Kite \d+/g)?.length
    for (const reply of REPLIES.slice(0, 7)) {
      // Slack's `text` only stands in for its blocks.
      const shown = async (...plugins) => (await compile(reply, ...plugins)).map((message) => message.blocks ?? message)
      expect(numbers(await shown(stopped))).toBe(numbers(await shown()))
    }
  })

  test('a node that it does not know gives its text and one warning', async () => {
    const callout = {type: 'callout', children: [paragraph('Mind the gap')]}
    const tree = root(callout, callout, paragraph('A ', {type: 'badge', value: 'new'}), {type: 'gadget'})
    const {messages, warnings} = await toChat(tree)
    expect(JSON.stringify(messages)).toMatch(/Mind the gap.*Mind the gap.*A new/)
    expect(warnings.map((warning) => /`(\w+)` node/.exec(warning)[1])).toEqual(['callout', 'badge', 'gadget'])
  })

  test("remark-math's nodes show their LaTeX", async () => {
    const {messages, warnings} = await toChat(
      root({type: 'math', value: 'a^b'}, paragraph({type: 'inlineMath', value: 'c+d'}))
    )
    expect([JSON.stringify(messages), warnings]).toEqual([expect.stringMatching(/a\^b.*c\+d/), []])
  })
})

test("a plugin reads the last compiler's target", () => {
  const seen = []
  function spy() {
    return () => void seen.push(targetOf(this))
  }
  for (const compiler of [remarkDiscord, remarkSlack, remarkTelegram])
    unified().use(remarkPresetPeter).use(spy).use(compiler).processSync('a')
  expect(seen).toMatchObject([
    {files: true, tables: false, collapsed: false},
    {files: false, tables: true, collapsed: false},
    {files: false, tables: false, collapsed: true, width: 42}
  ])
})

test('maths, drawings and long code keep their source until they are lowered', () => {
  const processor = unified().use(remarkPresetPeter)
  const value = `$\\frac{a}{b}$\n\n${fence('math', 'x^2')}\n\n${fence('flow', 'a -> b')}\n\n${code}`
  const found = []
  visit(processor.runSync(processor.parse(value), value), (node) => {
    if (/math|drawing|excerpt/i.test(node.type)) found.push([node.type, node.value ?? [node.shown, node.total]])
  })
  expect(found).toEqual([
    ['inlineMath', '\\frac{a}{b}'],
    ['math', 'x^2'],
    ['drawing', 'a -> b'],
    ['excerpt', [30, 120]]
  ])
})

test('a cap that the caller sets in a chat without files shows the part, then the whole, and names no file', async () => {
  const [{text, entities}] = (await toTelegram(table, {tableToEmbed: {maxRows: 2}})).messages
  expect(text).toMatch(/B1: taken\nBay · State\nThat was only a part\. In full:\s+Bay,State\nB0,taken\n.*B49,taken$/s)
  expect([text.includes('.csv'), entities.some(({type}) => type === 'expandable_blockquote')]).toEqual([false, true])
})

describe('a binary file', () => {
  const bytes = Uint8Array.of(0, 0x89, 0x50, 0x4e, 0x47, 0xff, 0xfe, 0).subarray(1)
  const tree = root(paragraph('Look:'), attachment('a.png', bytes, {mediaType: 'image/png', alt: 'A rising line'}))

  test('reaches Discord unchanged, and its API as base64', async () => {
    const [message] = (await render(tree)).messages
    const file = {name: 'a.png', attachment: Buffer.from(bytes), contentType: 'image/png', description: 'A rising line'}
    expect(message.files).toEqual([file])
    expect(toApi(message)).toMatchObject({
      attachments: [{id: '0', filename: 'a.png', description: 'A rising line'}],
      files: [{name: 'a.png', content: 'iVBOR//+AA==', encoding: 'base64'}]
    })
  })

  test("is told from text among a host's own files", () => {
    const files = [Buffer.from('\ufeffé\0'), Buffer.from(bytes)].map((attachment) => ({name: 'a', attachment}))
    expect(toApi({files, allowedMentions: {}}).files).toEqual([
      {name: 'a', content: '\ufeffé\0'},
      {name: 'a', content: 'iVBOR//+AA==', encoding: 'base64'}
    ])
  })

  test('is named, with its alt text, where it cannot be sent', async () => {
    expect(await toTelegram(tree)).toMatchObject({
      messages: [{text: 'Look:\n\nA rising line\n\nI could not attach a.png here.'}],
      warnings: ['a.png was not sent: the chat takes no files']
    })
    const {messages, warnings} = await render(root(attachment('b.zip', new Uint8Array(10 * 2 ** 20 + 1))))
    expect([messages[0].content, messages[0].files]).toEqual(['-# I could not attach `b.zip` here.', undefined])
    expect(warnings).toEqual(['b.zip was not sent: it is over the size limit'])
  })
})

test("under strict TypeScript, the preset's result is messages", () => {
  const path = (name) => fileURLToPath(new URL(name, import.meta.url))
  const flags = '--noEmit --strict --skipLibCheck --module nodenext --ignoreConfig'.split(' ')
  const {stdout, status} = spawnSync(path('../../node_modules/.bin/tsc'), [...flags, path('../types/result.ts')], {
    encoding: 'utf8'
  })
  expect([stdout, status]).toEqual(['', 0])
})

describe.each([
  ['Discord', remarkDiscord],
  ['Slack', remarkSlack],
  ['Telegram', remarkTelegram]
])('on %s, a plugin after the preset reaches all that is sent', (_, compiler) => {
  const redact = () => (tree) =>
    visit(tree, (node) => {
      if (typeof node.value === 'string') node.value = node.value.replace(/step119|B49/g, 'REDACTED')
    })

  test.each([
    ['long code', code, ''],
    ['code that was not asked for', `Done.\n\n${code}`, 'fix the bug'],
    ['a long table', table, ''],
    ['raw output', code.repeat(3), '--raw']
  ])('%s', async (_, value, prompt) => {
    const {result} = await unified().use(remarkPresetPeter).use(compiler).use(redact).process({value, data: {prompt}})
    const sent = JSON.stringify(compiler === remarkDiscord ? result.map(toApi) : result)
    expect(sent).toContain('REDACTED')
    expect(sent).not.toMatch(/step119|B49/)
  })
})

test('no note names a file that a later plugin took out', async () => {
  const noFiles = () => (tree) =>
    visit(tree, 'attachment', (_, index, parent) => {
      parent.children.splice(index, 1)
    })
  const {result} = await unified().use(remarkPresetPeter).use(noFiles).process(code)
  expect(JSON.stringify(result)).not.toContain('code.js')
})

test("another plugin's drawing, with no form in text, is shown as its source", async () => {
  const {messages, warnings} = await render(root({type: 'drawing', value: 'a -> b'}))
  expect(messages[0].content).toBe('```\na -> b\n```')
  expect(warnings).toEqual([expect.stringContaining('`drawing` node is unknown')])
})

test.each(['jsonc', 'json5'])('search results in a %s fence are still a card', async (lang) => {
  const {messages} = await render(fence(lang, JSON.stringify({type: 'search', web: {results: hits.slice(0, 2)}})))
  expect(messages[0].embeds[0].description).toContain('[Kite 1](https://site1.example/)')
})

describe("a tool's JSON", () => {
  const brave = json({type: 'search', web: {results: hits.slice(0, 2)}})
  const memory = json(times(30, (id) => ({id, type: 'bugfix', title: 'Bell', created_at_epoch: 1.7e12 - id})))

  test.each([
    ['JSON please', '', true],
    ['find them, json only', '', true],
    ['return json', '', true],
    ['', 'The response has this shape:', true],
    ['', 'Use this config:', true],
    ['find me json tips', '', false],
    ['', 'Results for the config change:', false]
  ])('with the prompt %j and the label %j stays code: %s', async (prompt, label, isCode) => {
    for (const data of [brave, memory]) {
      const {messages} = await render(`${label}\n\n${data}`, {prompt})
      expect(messages.some(({content}) => content?.includes('```json'))).toBe(isCode)
    }
  })

  test('cut records that the caller calls an error get the sign, and no second headline', async () => {
    expect((await render(memory, {type: 'error'})).messages[0].content).toMatch(/^⚠️ Found 30/)
  })
})
