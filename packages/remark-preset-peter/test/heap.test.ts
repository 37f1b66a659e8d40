import {render} from 'remark-preset-peter'
import {toSlack} from 'remark-preset-peter/slack'
import {toTerminal} from 'remark-preset-peter/terminal'
import {describe, expect, test} from 'vitest'
import {renderInHeap} from '../../../tests/bench/heap.js'

// An eighth of the largest input, in an eighth of 512 MB and what the code itself takes.
const SMALL = {bytes: 4 * 2 ** 20, heap: 96}

describe('very many tiny things fit in a small heap', () => {
  test.each([
    ['<think> on each line', 'Discord'],
    ['citations', 'Discord'],
    ['passwords in addresses', 'Discord'],
    ['CRLF', 'Discord'],
    ['colours', 'Discord'],
    ['lines in a note', 'Slack'],
    ['unseen signs in a plan', 'Discord'],
    ['lines in a denied command', 'Discord'],
    ['choices', 'terminal'],
    ['marks in a question', 'Discord'],
    ['deep values in a structured answer', 'Discord'],
    ['raw rows', 'Discord'],
    ['raw repeats of marks', 'Discord'],
    ['Arabic lines', 'Telegram'],
    ['controls', 'terminal']
  ])('%s, for %s', (shape, chat) => {
    const {fault, sent} = renderInHeap({...SMALL, shape, chat})
    expect(fault).toBeUndefined()
    expect(sent).toBeGreaterThan(0)
  })

  test('short code lines, of which the first megabyte is drawn', () => {
    const {fault, sent} = renderInHeap({...SMALL, heap: 200, shape: 'short code lines', chat: 'terminal'})
    expect(fault).toBeUndefined()
    expect(sent).toBeGreaterThan(SMALL.bytes)
  })

  test.each(['results', 'status lines'])('%s, at twice the size', (shape) => {
    const {fault, sent} = renderInHeap({bytes: 2 * SMALL.bytes, heap: 96, shape, chat: 'Discord'})
    expect(fault).toBeUndefined()
    expect(sent).toBeGreaterThan(0)
  })

  test('values in a tool call', () => {
    const {fault, sent} = renderInHeap({bytes: 6 * 2 ** 20, heap: 96, shape: 'values in a tool call', chat: 'Discord'})
    expect(fault).toBeUndefined()
    expect(sent).toBe('The beds are watered.'.length)
  })
})

const event = (block) => `${JSON.stringify({type: 'assistant', message: {content: [block]}})}\n`
const says = (text) => event({type: 'text', text})
const calls = (name, input) => event({type: 'tool_use', id: 'a', name, input})
const result = (text) => JSON.stringify({type: 'result', subtype: 'success', result: text})

describe('past a bound', () => {
  test('removals are still made, and each rule is listed', async () => {
    const key = `ghp_${'a1'.repeat(18)}`
    const {messages, removed, warnings} = await render(`${'<think>a</think>\n'.repeat(20_000)}Use ${key} today.`)
    expect(messages.map(({content}) => content)).toEqual(['Use ghp_•••• today.'])
    expect(removed.length).toBeLessThan(10_010)
    expect(new Set(removed.map(({rule}) => rule)).size).toBe(2)
    expect(warnings).toEqual([expect.stringContaining('over 10,000 removals')])
  })

  test('a terminal gets every line, and no escape of the reply', async () => {
    const {messages} = await toTerminal(`\`\`\`\n${'q\n'.repeat(1_200_000)}\x07\x9b\n\`\`\``)
    expect(messages[0].text.split('q').length - 1).toBe(1_200_000)
    expect(messages[0].text).toContain('␇\ufffd')
  })

  test('status lines go from both ends of a long answer, and its middle stays', async () => {
    const answer = `${'Bed 4 is dry.\n\n✻ Brewed for 3s\n\n'.repeat(9000)}That is all.`
    const {messages} = await render(`✻ Brewed for 1s\n\n${answer}\n\n✻ Brewed for 2s`, {from: 'markdown'})
    expect(String(messages.at(-1).files[0].attachment)).toBe(answer)
  })

  test('a line of millions of bullets needs no fallback', async () => {
    expect((await render(`${'- '.repeat(8_000_000)}a`)).warnings).toEqual([])
  })

  test('a long note is kept to its end', async () => {
    const note = `Bed 4 is dry.\n${'So is another one.\n'.repeat(20_000)}The hose leaks:`
    const {messages} = await toSlack(says(note) + calls('Read', {}) + result('All the beds have now been watered.'))
    expect(JSON.stringify(messages.at(-1).blocks)).toContain('The hose leaks:')
  })

  test('every choice is shown', async () => {
    const options = Array.from({length: 150}, (_, at) => ({label: `Bed ${at}`}))
    const {messages} = await toTerminal(calls('AskUserQuestion', {questions: [{question: 'Which?', options}]}))
    expect(messages[0].text.match(/- Bed \d+/g)).toEqual(options.map(({label}) => `- ${label}`))
  })

  test('every hidden character still shows', async () => {
    const {messages} = await toTerminal(calls('ExitPlanMode', {plan: `Dig${'\u200b'.repeat(500)}`}))
    expect(messages[0].text.replaceAll('\n', '').match(/⟨U\+200B⟩|\ufffd/g)).toHaveLength(500)
  })
})
