// Faults that users of other relays reported. Each has its input in the fixture, and its `expect` as a test here.
import {readFileSync} from 'node:fs'
import {displayWidth} from 'mdast-chat'
import {render} from 'remark-preset-peter'
import {expect, test} from 'vitest'
import {brokenLimits, readMarkdown, readMessages, styled} from '../discord/reader.ts'

const reports = readFileSync(new URL('../fixtures/reports.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

const UNCAPPED = {foldCode: false, tableToEmbed: {maxRows: Infinity}, discord: {numbering: false}}
const OPTIONS = {
  'over-limit-dropped': UNCAPPED,
  'long-fence-becomes-prose': UNCAPPED,
  'closer-overflows-limit': UNCAPPED,
  'cjk-cut-mid-sentence': UNCAPPED,
  'inline-span-cut': UNCAPPED,
  'table-cut-mid-row': UNCAPPED
}

const fenced = (input) => input.slice(input.indexOf('\n', input.indexOf('```')) + 1, input.lastIndexOf('\n```'))
const joinedCode = (code) => code.map(({value}) => value).join('\n')
const sends =
  (expected) =>
  ({contents}) =>
    expect(contents).toEqual(expected)

const EXPECTATIONS = {
  'over-limit-dropped': ({contents, input}) => {
    expect(contents.length).toBeGreaterThan(1)
    expect(contents.join(' ')).toBe(input)
    expect(contents.every((content) => content.endsWith('.'))).toBe(true)
  },
  'long-fence-becomes-prose': ({code, input}) => {
    expect(code.length).toBeGreaterThan(2)
    expect(code.every(({lang}) => lang === 'ruby')).toBe(true)
    expect(joinedCode(code)).toBe(fenced(input))
  },
  'closer-overflows-limit': ({code, contents, input}) => {
    expect(code).toHaveLength(contents.length)
    expect(joinedCode(code)).toBe(fenced(input))
  },
  'surrogate-pair-torn': ({contents, input}) => expect(contents.join('')).toBe(input),
  'cjk-cut-mid-sentence': ({contents}) => expect(contents.map((content) => content.at(-1))).toEqual(['。', '。']),
  'inline-span-cut': ({contents, seen}) => {
    for (const content of contents) expect(readMarkdown(content).text).not.toMatch(/[`*]/)
    expect([styled(seen, 'code').length, styled(seen, 'strong').length]).toEqual([51, 51])
  },
  'table-cut-mid-row': ({contents, text}) => {
    expect(contents.length).toBeGreaterThan(1)
    for (const content of contents) expect(content).toMatch(/Plot.*Crop.*Kilos/)
    expect(text.match(/P\d{3}\b.*runner beans.*\d+/g)).toHaveLength(130)
  },
  'tall-reply-fragmented': ({contents}) => expect(contents).toHaveLength(1),
  'runaway-flood': ({messages, text, seen, input}) => {
    expect(messages).toHaveLength(20)
    expect(text).toContain('attached')
    expect(seen.files[0].text).toBe(input.trim())
  },
  'raw-pipe-table': ({text}) => {
    expect(text).not.toContain('|')
    expect(text).toMatch(/Heron.*08:15.*£4.*Otter.*09:40.*£6/s)
  },
  'cjk-table-misaligned': async ({input}) => {
    const {code} = readMessages((await render(input, {prompt: 'as a table'})).messages)
    const starts = code[0].value
      .split('\n')
      .flatMap((line) => (/OK|✅|❌/.test(line) ? displayWidth(line.split(/OK|✅|❌/)[0]) : []))
    expect(starts).toEqual(Array(4).fill(starts[0]))
  },
  'pipe-in-code-cell': ({seen}) => expect(styled(seen, 'code')).toEqual(['cat jars | wc -l', 'ls pantry']),
  'html-table': ({text}) => expect(text).toMatch(/^Delta\W+light\nBox\W+strong\nKite\W+Wind$/),
  'html-tags-literal': sends(['**Low tide** is at 14:05.\nWear *boots* and bring form `T-9`.']),
  'underscore-bold-underlined': sends(['Please **do not open the kiln** before noon.']),
  'dunder-eaten': ({text, input}) => expect(text).toBe(input),
  'glob-asterisks-eaten': ({text, input}) => expect(text).toBe(input),
  'nested-fence': ({code, contents, input}) => {
    expect(code).toEqual([{lang: 'markdown', value: fenced(input)}])
    expect(contents[0]).toMatch(/\n```\n-# .*`NOTES\.md`.*\n\nSave that as NOTES\.md\.$/)
  },
  'unclosed-fence': sends(['Here is the start:\n```lua\nlocal lamps = 3\nfor n = 1, lamps do\n```']),
  'nested-list-flattened': ({contents, input}) => expect(contents).toEqual([input]),
  'latex-raw': sends(['Dough → loaf once the core is ≥ 94 degrees; the tin holds 10 × 20 cm. It costs $3 or $5.']),
  'image-markdown-lost': ({seen}) =>
    expect(seen.links).toEqual([{label: 'ridge map', url: 'https://example.com/ridge.png'}]),
  'everyone-ping': ({messages}) => expect(messages.map(({allowedMentions}) => allowedMentions)).toEqual([{parse: []}]),
  'bare-url-masked': sends(['Your ticket: <https://example.org/t/ab_12_cd>']),
  'angle-brackets-dropped': ({contents, input}) => expect(contents).toEqual([input]),
  'preview-cards': sends([
    'I used <https://example.org/a>, <https://example.net/b> and <https://example.com/c> for the dates.'
  ]),
  'think-tags': sends(['The boat leaves at ten.']),
  'tool-call-tags': sends(['High water is at 16:20.']),
  'silent-token-decorated': sends([]),
  'api-error-json': ({text}) => expect(text).toMatch(/^⚠️ [^{}\n]{10,200}$/),
  'ansi-codes': sends(['Backup finished, see <https://example.org/log>']),
  'citation-markers': sends(['The bridge opened in spring. It carries trams.']),
  'literal-think-truncates': ({contents, input}) => expect(contents).toEqual([input]),
  'unclosed-think-silence': ({text}) => expect(text).toContain('The bins go out tonight.'),
  'empty-content': sends([])
}

test.each(reports)('$id: $expect', async ({id, input, prompt, visible = [], absent = []}) => {
  const {messages} = await render(input, {prompt, ...OPTIONS[id]})
  const seen = readMessages(messages)
  expect(messages.flatMap((message) => brokenLimits(message))).toEqual([])
  for (const text of visible) expect([seen.text, ...seen.links.map(({url}) => url)].join('\n')).toContain(text)
  for (const text of absent) expect(seen.text).not.toContain(text)
  await EXPECTATIONS[id]({
    input,
    messages,
    seen,
    text: seen.text,
    code: seen.code,
    contents: messages.map(({content}) => content)
  })
})
