// withFeedback with the real pipeline, from stream-json to what the channel shows.
import {withFeedback} from 'discord-deliver'
import {render} from 'remark-preset-peter'
import {expect, test, vi} from 'vitest'
import {settle} from '../../packages/chat-deliver/src/feedback/settled-tail.ts'
import {connect, edit, patiently, post} from '../../packages/discord-deliver/test/discord.ts'
import {delta, finalAnswer, init, said, toolResult, toolUse} from '../discord/claude-events.ts'

async function* play(...lines) {
  yield* lines
}

test('text either side of a tool call arrives whole, apart, and in one message', async () => {
  const {question, seen} = await connect()
  const before = 'The boiler is due its service on 3 March, and the warranty runs until 2029.'
  const output = play(init, said(before), toolUse('1', 'Write'), toolResult('1'), finalAnswer('I saved a note.'))
  await withFeedback(question, output, {render})
  expect(seen()).toEqual([`I saved a note.\n\n-# Along the way: ${before}`])
})

test('a long streamed answer is previewed by its tail, then posted once, as `render` cut it', async () => {
  const {discord, question, seen} = await connect()
  const paragraphs = Array.from({length: 30}, (_, index) => `Point ${index}. ${'Some **bold** words. '.repeat(8)}End.`)
  const answer = paragraphs.join('\n\n')
  async function* output() {
    yield init
    for (const [index, paragraph] of paragraphs.entries()) {
      yield delta(`${paragraph}\n\n`) + (index === 29 ? delta('Last words') : '')
      if (index % 10 === 9) await vi.waitFor(() => expect(seen()[0]).toContain(`Point ${index}.`), patiently)
    }
    yield finalAnswer(answer)
  }
  await withFeedback(question, output(), {render, preview: true, ackDelayMs: 0, editIntervalMs: 5})
  const {messages} = await render(answer)
  expect(messages.length).toBeGreaterThan(2)
  expect(seen()).toEqual(messages.map(({content}) => content))
  expect(discord.requestsTo(post)).toHaveLength(messages.length + 1)
  expect(discord.requestsTo(edit).at(-1).body.content).toContain(paragraphs[29])
})

test('at no point in a stream does the preview show half-written markup or reasoning', async () => {
  const answer = [
    '<thinking>SECRET plan\n\nSECRET two</thinking>',
    '## Results',
    'The **best _value_ set** is [Technic 42100](https://example.com/a_b), at ~~£400~~ `£350`. <b>Buy</b> it.',
    '| Set | Price |\n|---|---|\n| Crane | £90 |\n| Car | £180 |',
    '* one *thing*\n* ||hidden twist||',
    '```js\nbuy(42100)\n\ndone()\n```',
    'That is all. '
  ].join('\n\n')
  const tails = new Set(Array.from(answer, (_, index) => settle(answer.slice(0, index + 1)).tail))
  expect(tails.size).toBeGreaterThan(12)
  for (const tail of tails) {
    const {messages} = await render(tail, {from: 'markdown'})
    const shown = messages
      .map(({content, embeds}) => `${content ?? ''}${embeds ? JSON.stringify(embeds) : ''}`)
      .join('')
    // The serializer escapes a marker that the parser took for text, so a backslash betrays half-written markup.
    expect(shown).not.toMatch(/SECRET|\\[*_~`|[]|<\/?(?:b|think)|---/)
    expect(shown.includes('Crane')).toBe(shown.includes('£180'))
    expect(shown.includes('buy(')).toBe(shown.includes('done()'))
    expect(shown.includes('hidden')).toBe(shown.includes('||hidden twist||'))
  }
})
