import {readTurn} from 'claude-code-output'
import {plainText, toTarget} from 'mdast-chat'
import remarkPresetPeter, {alert, createRenderer, instructions, render, toApi} from 'remark-preset-peter'
import {toSlack} from 'remark-preset-peter/slack'
import {toTelegram} from 'remark-preset-peter/telegram'
import {toTerminal} from 'remark-preset-peter/terminal'
import remarkSlack from 'remark-slack'
import {unified} from 'unified'
import {describe, expect, test} from 'vitest'
import {madeUp} from '../../mask-secrets/test/made-up.ts'

const profile = {name: 'Pager', maxChars: 480, width: 20}

function remarkPager({mark = ''} = {}) {
  this.data('target', toTarget(profile))
  this.compiler = (tree) => [{body: mark + plainText(tree)}]
}

const say = (block) => ({type: 'assistant', message: {content: [block]}})
const events = [
  say({type: 'text', text: 'Let me check the tides.'}),
  say({type: 'tool_use', id: 't1', name: 'Bash', input: {command: 'tides'}}),
  {type: 'user', message: {content: [{type: 'tool_result', tool_use_id: 't1', content: 'private'}]}},
  say({type: 'text', text: 'High water is at **16:20**.'})
]
const asText = events.map((event) => JSON.stringify(event)).join('\n')

function remarkBroken() {
  return () => {
    throw new Error('broken')
  }
}

describe('createRenderer', () => {
  const toPager = createRenderer(remarkPager)

  test('gives any compiler events, and the fields of the result', async () => {
    const notice = 'The reply was cut off before Claude finished.'
    expect(await toPager(events)).toMatchObject({
      messages: [{body: `High water is at 16:20.\n⚠️ ${notice}`}],
      removed: [{rule: 'strip_narration'}],
      warnings: [],
      notice
    })
  })

  test('falls back on that compiler when a plugin throws', async () => {
    const {messages, warnings} = await toPager('**Hi**', {plugins: [remarkBroken]})
    expect([messages, warnings]).toEqual([[{body: 'Hi'}], [expect.stringContaining('broken')]])
  })

  test('takes a compiler with its options, and lets callers set those that it names', async () => {
    expect(await createRenderer([remarkSlack, {files: true}])('Hi')).toEqual(await toSlack('Hi'))
    const named = createRenderer([remarkPager, {mark: '> '}], {key: 'pager', names: {mark: true}})
    expect((await named('Hi')).messages).toEqual([{body: '> Hi'}])
    expect((await named('Hi', {pager: {mark: '! '}})).messages).toEqual([{body: '! Hi'}])
    await expect(named('Hi', {pager: {size: 1}})).rejects.toThrow('Unknown option "pager.size"')
    await expect(toPager('Hi', {pager: {}})).rejects.toThrow('Unknown option "pager"')
  })

  test('refuses what is no plugin', () => {
    expect(() => createRenderer('slack')).toThrow('needs a unified plugin')
  })
})

describe.each([render, toSlack, toTelegram, toTerminal].map((each, index) => [index, each]))('renderer %i', (_, to) => {
  test('gives the same for a turn as for its events, each time', async () => {
    const turn = await readTurn(events)
    const before = structuredClone(turn)
    expect(await to(turn)).toEqual(await to(asText))
    expect(await to(events)).toEqual(await to(asText))
    expect(turn).toEqual(before)
  })

  test('masks a turn that was read without the mask', async () => {
    const key = madeUp(36)
    const turn = await readTurn(`It is ghp_${key}.`, {secrets: false})
    for (const result of [await to(turn), await to('', {turn}), await to(turn, {prompt: '--raw'})]) {
      expect(JSON.stringify(result)).not.toContain(key)
      expect(JSON.stringify(result.messages)).toContain('••••')
    }
  })
})

test('the terminal keeps its headings beside other options, and its own compiler after a fault', async () => {
  const draw = async (options) =>
    (await toTerminal('# Tides\n\n- High', {terminal: {color: false}, ...options})).messages
  const [{text}] = await draw()
  expect(text).toMatch(/^Tides\n[━═─]+\n+• High$/)
  expect(await draw({conversational: {keepSignOff: true}})).toEqual([{text}])
  expect(await draw({plugins: [remarkBroken]})).toEqual([{text}])
  expect((await toTerminal('NO_REPLY')).messages).toEqual([])
})

test('the bare preset reads events as text, and says what to call for objects', async () => {
  const processor = unified().use(remarkPresetPeter)
  expect((await processor.process(asText)).result).toEqual((await render(events)).messages)
  expect((await processor.process('')).result).toEqual([])
  for (const input of [
    events,
    events.at(-1),
    {type: 'result', subtype: 'success', result: 'Hi'},
    await readTurn(events)
  ])
    await expect(processor.process(input)).rejects.toThrow(/takes only text.*`render`/)
})

test('the instructions take their name and figures from any profile', () => {
  expect(instructions({to: profile})).toMatch(/Writing for Pager.*at most 20 columns.*Every line is shown/s)
  expect(instructions({to: {...profile, files: true}})).toContain('about 460 characters')
  expect(() => instructions({to: {}})).toThrow('a profile with a name')
})

test.each([
  [{'👍': 'accept 🚗 offer'}, ['👍']],
  [{}, []],
  [undefined, ['✅', '❌']]
])('an alert with the reactions %j carries %j, outside the request', async (reactions, emoji) => {
  const {messages} = await render(alert({text: 'An offer came.', replyWith: 'a 📦', reactions}))
  expect(JSON.parse(JSON.stringify(messages))).toMatchObject([{reactions: emoji}])
  expect(toApi(messages[0])).not.toHaveProperty('reactions')
})
