import {attachment, paragraph} from 'mdast-chat'
import {remark} from 'remark'
import remarkGfm from 'remark-gfm'
import remarkSlack from 'remark-slack'
import remarkTelegram from 'remark-telegram'
import {describe, expect, test} from 'vitest'
import * as slack from '../../scripts/platforms/slack.js'
import * as telegram from '../../scripts/platforms/telegram.js'

const times = (count, make) => Array.from({length: count}, (_, index) => make(index))
const table = (header, rows) => [header, header.map(() => '-'), ...rows].map((row) => `|${row.join('|')}|`).join('\n')
const names = (count) => times(count, (index) => `n${index}`)

describe.each([
  ['Slack', remarkSlack, slack],
  ['Telegram', remarkTelegram, telegram]
])('%s', (chat, compiler, {faults, read}) => {
  function compile(input, options) {
    const processor = remark().use(remarkGfm).use(compiler, options)
    const messages = typeof input === 'string' ? processor.processSync(input).result : processor.stringify(input)
    expect(messages.flatMap((message) => faults(message))).toEqual([])
    const shown = messages.map((message) => read(message).text).join('\n')
    return {messages, shown, files: messages.flatMap(({files = []}) => files)}
  }

  test.each([1200, 1997, 2100])('a header of %i words is not repeated for each row', (words) => {
    const rows = names(1000).map((name) => [name, 'x'])
    const {messages, shown} = compile(table(['word '.repeat(words), 'b'], rows))
    expect(messages.length).toBeLessThanOrEqual(6)
    expect(shown.match(/word/g)).toHaveLength(words)
    expect(shown.match(/n\d+/g)).toEqual(names(1000))
  })

  test('with files, the rest is attached after 20 messages, and other files still come', () => {
    const code = '```sh\nrm a_b *\n```'
    const input = [...names(200).map((name) => `${name} is [here](https://example.com/${name}).`), code].join('\n\n')
    const tree = remark().parse(input)
    tree.children.push(attachment('log.txt', 'log'))
    const {messages, shown, files} = compile(tree, {files: true, maxChars: 100})
    expect(messages).toHaveLength(20)
    expect(read(messages.at(-1)).text).toContain('the rest is attached')
    expect(files.map(({name}) => name)).toEqual(['rest-of-reply.md', 'log.txt'])
    expect(`${shown}\n${files[0].attachment}`.match(/^n\d+/gm)).toEqual(names(200))
    expect(String(files[0].attachment)).toContain(`n199 is here (https://example.com/n199).\n\n${code}`)
  })

  test('pictures share messages before any text is attached', () => {
    const picture = (name) => attachment(`${name}.png`, Uint8Array.of(1), {mediaType: 'image/png'})
    const children = names(30).flatMap((name) => [paragraph(name), picture(name)])
    const {messages, files} = compile({type: 'root', children}, {files: true})
    expect(messages).toHaveLength(3)
    expect(files.map(({name}) => name)).toEqual(names(30).map((name) => `${name}.png`))
  })

  test('without files, a form that would flood gives way to plain text', () => {
    const form = {
      Slack: (name) => table(['a'], [[name]]),
      Telegram: (name) => `${name} ${'*a* '.repeat(60)}`
    }[chat]
    const {messages, shown} = compile(names(200).map(form).join('\n\n'))
    expect(messages.length).toBeLessThanOrEqual(27)
    expect(shown).toContain('Too long to format')
    expect(shown.match(/n\d+/g)).toEqual(names(200))
  })

  test('without files, a text that is only long keeps its form', () => {
    const {messages, shown} = compile(
      names(400)
        .map((name) => `**${name}** is here.`)
        .join('\n\n'),
      {maxChars: 100}
    )
    expect(messages.length).toBeGreaterThan(40)
    expect(shown).not.toContain('Too long')
    expect(shown.match(/n\d+/g)).toEqual(names(400))
  })
})
