import {paragraph} from 'mdast-chat'
import remarkDiscord from 'remark-discord'
import remarkPresetPeter, {render} from 'remark-preset-peter'
import {remarkConversational} from 'remark-reply'
import {unified} from 'unified'
import {describe, expect, test} from 'vitest'

const contents = async (...args) => (await render(...args)).messages.map(({content}) => content)
const preset = () => unified().use(remarkPresetPeter)

test('it gives messages, a type and what was removed', async () => {
  expect(await render('<think>Hm.</think>\nAt ten.')).toEqual({
    messages: [{content: 'At ten.', allowedMentions: {parse: []}}],
    type: 'conversational',
    removed: [{rule: 'strip_reasoning', text: expect.stringContaining('Hm.')}],
    warnings: []
  })
})

describe('the preset', () => {
  test('gives the same messages as render, also in processSync', async () => {
    const value = `## Fares\n\n| a | b | c |\n|-|-|-|\n| d | e | f |\n\n\`\`\`js\n${'a()\n'.repeat(40)}\`\`\``
    const prompt = 'Show the whole file'
    expect(preset().processSync({value, data: {prompt}}).result).toEqual((await render(value, {prompt})).messages)
  })

  test('lets a plugin be set or turned off', () => {
    const {result} = preset()
      .use(remarkConversational, false)
      .use(remarkDiscord, {allowedMentions: {users: ['1']}})
      .processSync('# A')
    expect(result).toEqual([{content: '# A', allowedMentions: {parse: [], users: ['1']}}])
  })

  test("lowers what a user's later plugin adds", () => {
    const add = () => (tree) => {
      tree.children.push(paragraph({type: 'image', url: 'https://a.b/c.png', alt: 'map'}))
    }
    expect(preset().use(add).processSync('A').result[0].content).toBe('A\n\n[map](<https://a.b/c.png>)')
  })
})

describe('options', () => {
  test("a plugin's key sets it or turns it off", async () => {
    expect(await contents('# A\n\n$x^2$', {conversational: false, chatSyntax: {math: false}})).toEqual(['# A\n$x^2$'])
    expect(await contents('<think>a</think> b', {stripArtifacts: false})).toEqual(['<think>a</think> b'])
    expect(await contents('HUSH', {stripArtifacts: {silentTokens: ['HUSH']}})).toEqual([])
  })

  test("the caller's plugins run before the formatters", async () => {
    const add = () => (tree) => {
      tree.children.unshift({type: 'heading', depth: 1, children: [{type: 'text', value: 'Hi'}]})
    }
    expect(await contents('A', {plugins: [add]})).toEqual(['**Hi**\nA'])
  })

  test('null and undefined mean the default', async () => {
    expect(await contents('A', {prompt: null, columns: undefined})).toEqual(['A'])
  })

  test.each([
    [{promt: 'a'}, 'Unknown option "promt"'],
    [{discord: {maxChar: 500}}, 'Unknown option "discord.maxChar"'],
    [{tableToEmbed: {widht: 40}}, 'Unknown option "tableToEmbed.widht"'],
    [{allowedMentions: {parse: 'users'}}, 'allowedMentions.parse'],
    [{allowedMentions: {users: [1]}}, 'ids as strings'],
    [{prompt: 1}, '"prompt" must be a string'],
    [{type: 'poem'}, '"type" must be one of'],
    [{timeZone: 'Mars/Base'}, '"timeZone" must be an IANA'],
    [{now: '2026'}, '"now" must be a valid Date'],
    [{from: 'xml'}, '"from" must be one of'],
    [{from: 'stream-json'}, 'stream-json'],
    [{columns: 0}, '"columns"'],
    [{foldCode: 'no'}, '"foldCode" must be an object'],
    [{tableToEmbed: {width: 0}}, '`width`'],
    [{discord: {maxChars: 5000}}, '`maxChars`']
  ])('%j is refused by name', (options, message) => expect(render('Hello', options)).rejects.toThrow(message))

  test('input that is not text, or is over 32 MiB, is refused', async () => {
    await expect(render(undefined)).rejects.toThrow('must be a string')
    await expect(render('語'.repeat(11.2e6), {stripArtifacts: false})).rejects.toThrow('32 MiB')
  })
})

describe('a fault costs the formatting, not the answer', () => {
  test.each([
    ['throws', () => Promise.reject(new Error('boom'))],
    ['breaks the tree', (tree) => Object.assign(tree, {children: [null]})]
  ])('when a plugin %s', async (_, transform) => {
    const {messages, warnings} = await render('<think>a</think>\n**Ten** sharp.', {plugins: [() => transform]})
    expect(messages.map(({content}) => content)).toEqual(['**Ten** sharp.'])
    expect(warnings).toEqual([expect.stringContaining('Shown unformatted')])
  })

  test('a tree given by the caller is not changed', async () => {
    const tree = {
      type: 'root',
      children: [{type: 'heading', depth: 1, children: [{type: 'text', value: 'A'}]}, paragraph('b')]
    }
    expect(await contents(tree)).toEqual(['**A**\nb'])
    expect(tree.children[0].type).toBe('heading')
  })
})

describe('--raw and --debug', () => {
  const line = (type, block) => JSON.stringify({type, message: {role: type, content: [block]}})
  const turn = (answer, end = {subtype: 'success', result: answer}) =>
    [
      line('assistant', {type: 'text', text: 'Let me look.'}),
      line('assistant', {type: 'tool_use', id: 't', name: 'Read', input: {file_path: '/srv/diary'}}),
      line('user', {type: 'tool_result', tool_use_id: 't', content: 'Dear diary, PASSWORD=swordfish'}),
      line('assistant', {type: 'text', text: answer}),
      JSON.stringify({type: 'result', is_error: false, ...end})
    ].join('\n')

  test.each(['--raw', 'once more --debug', '--RAW please'])('%j shows Claude’s text as written', async (prompt) => {
    expect(await render(turn('**Done** <!-- a -->'), {prompt})).toMatchObject({
      messages: [{content: '```\nLet me look.\n\n**Done** <!-- a -->\n```'}],
      removed: []
    })
  })

  test('of a screen they show the rows of its messages, and no tool', async () => {
    const screen = '❯ Tidy up\n\n⏺ Read(diary)\n  ⎿  Dear diary\n\n⏺ It is tidy\n  now.\n'
    expect(await contents(screen, {prompt: '--raw'})).toEqual(['```\n  It is tidy\n  now.\n```'])
  })

  test('a tool’s result that is written into the text stays out', async () => {
    const text = '<tool_result>\nDear diary\n</tool_result>\n\n**Done**'
    expect(await contents(text, {prompt: '--raw'})).toEqual(['```\n**Done**\n```'])
  })

  test('a turn that failed still says so', async () => {
    const [content] = await contents(turn('Half', {subtype: 'error_max_turns'}), {prompt: '--raw'})
    expect(content).toMatch(/Half\n```\s+⚠️ Claude reached its limit/)
  })

  test('an answer that names the flag is shown as any other', async () => {
    const answer = 'With `--debug` it opens a second port.'
    expect(await contents(turn(answer), {prompt: 'why does it crash with --debug'})).toEqual([answer])
  })

  test('a host can ask for the events too, and they are masked', async () => {
    const [content] = await contents(turn('Done'), {prompt: '--raw', raw: {events: true}})
    expect(content).toContain('"content":"Dear diary, PASSWORD=••••"')
  })

  test.each(['git log --raw-data', 'a--raw', '--debugger', 'raw'])('%j does not', async (prompt) => {
    expect(await contents('**Done**', {prompt})).toEqual(['**Done**'])
  })

  test('JSON and errors are not summarised', async () => {
    for (const raw of ['{"a": 1}', 'TypeError: a is not b\n    at c (d.js:1:1)'])
      expect(await contents(raw, {prompt: '--raw'})).toEqual([`\`\`\`\n${raw}\n\`\`\``])
  })

  test('three messages stay in the chat, and more become a file', async () => {
    const lines = (count) => '123456789\n'.repeat(count)
    expect(await contents(lines(550), {prompt: '--raw'})).toHaveLength(3)
    const {messages} = await render(lines(600), {prompt: '--raw'})
    expect(messages.map(({files}) => String(files[0].attachment))).toEqual([lines(600)])
  })

  test('output that holds a fence is also attached', async () => {
    expect(String((await render('```\na\n```', {prompt: '--raw'})).messages[0].files[0].attachment)).toBe('```\na\n```')
  })

  test('a host can turn them off', async () => {
    expect(await contents('**Done**', {prompt: '--raw', raw: false})).toEqual(['**Done**'])
  })
})
