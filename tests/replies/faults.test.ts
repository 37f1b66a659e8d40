// Small inputs that once came out wrong. The cases are model-labelled, and `expect` says in words what is right.
import {readFileSync} from 'node:fs'
import {render} from 'remark-preset-peter'
import {toSlack} from 'remark-preset-peter/slack'
import {toTelegram} from 'remark-preset-peter/telegram'
import {expect, test} from 'vitest'

const CHATS = {discord: render, slack: toSlack, telegram: toTelegram}

const cases = readFileSync(new URL('../fixtures/faults.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

/** Every string in the messages, files included. Slack's `text` only stands in for its blocks. */
function textsOf(value) {
  if (typeof value === 'string' || Buffer.isBuffer(value)) return [String(value)]
  return Object.values(value?.blocks ?? value ?? {}).flatMap(textsOf)
}

const unescaped = (text) => text.replace(/\\(?=[^\w\s]|_)/g, '')

test.each(cases)(
  '$id',
  async ({
    to = 'discord',
    input,
    prompt,
    options = {},
    has = [],
    lacks = [],
    opens = '',
    most = Infinity,
    widest = Infinity
  }) => {
    const {messages, warnings} = await CHATS[to](input, {...options, prompt, now: options.now && new Date(options.now)})
    const sent = textsOf(messages).join('\n')
    // Styles on Slack and Telegram are in the structure, and not in the text.
    const shown = unescaped(sent) + (to === 'discord' ? '' : JSON.stringify(messages))
    const codeLines = sent.split('```').flatMap((part, index) => (index % 2 ? part.split('\n').slice(1) : []))
    expect({
      missing: has.filter((part) => !shown.includes(part)),
      unwanted: lacks.filter((part) => shown.includes(part)),
      opening: unescaped(messages[0]?.content ?? messages[0]?.text ?? '').slice(0, opens.length),
      tooWide: codeLines.filter((line) => line.length > widest),
      warnings
    }).toEqual({missing: [], unwanted: [], opening: opens, tooWide: [], warnings: []})
    expect(messages.length).toBeLessThanOrEqual(most)
  }
)
