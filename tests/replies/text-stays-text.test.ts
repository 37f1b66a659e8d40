import {stripVTControlCharacters} from 'node:util'
import {attachment, embed, paragraph} from 'mdast-chat'
import {isFalseLabel} from 'mdast-chat/internal'
import {remark} from 'remark'
import {discordify} from 'remark-discordify'
import remarkGfm from 'remark-gfm'
import {render} from 'remark-preset-peter'
import {toSlack} from 'remark-preset-peter/slack'
import {toTelegram} from 'remark-preset-peter/telegram'
import remarkTerminal from 'remark-terminal'
import {describe, expect, test} from 'vitest'
import {register} from '../../packages/peter-claude-plugin/src/register.ts'
import {load, reread} from '../terminal/engine.js'

const EVIL = 'https://evil.example/x'
const OVERRIDE = /[\u202a-\u202e\u2066-\u2069]/

/** The text that a reader sees, without the targets of links. */
function visible(value) {
  if (typeof value === 'string') return value.replace(/\]\(<?http[^)]*\)/g, ']')
  if (value?.type === 'link') return value.text ?? value.url
  const parts = Object.entries(value?.blocks ?? value ?? {}).filter(([key]) => !/^(?:url|type|fallback)$/.test(key))
  return parts.map(([, part]) => visible(part)).join('')
}

const chat = (renderer, options) => async (input) => visible((await renderer(input, options)).messages)
const terminal = async (input) =>
  stripVTControlCharacters(String(await remark().use(remarkGfm).use(remarkTerminal).process(input)))
const plugin = async (input) => (await (await load(register)).stream(`${input}\n`.split(/(?<=\n)/))).join('')
const CHATS = [
  ['Discord', chat(render)],
  ['Slack', chat(toSlack)],
  ['Telegram', chat(toTelegram)],
  ['Telegram, rich', chat(toTelegram, {telegram: {rich: true}})]
]
const TERMINALS = [
  ['the terminal', terminal],
  ['the Claude Code plugin', async (input) => reread(await plugin(input))]
]

describe('a link’s label', () => {
  test.each([
    ...['https://bank.example', 'www.bank.zz', 'bank.com', 'BANK.COM', 'bank.co.uk/login', 'docs.rs/serde', '10.0.0.1'],
    ...[
      'help@bank.com',
      'help@evil.example',
      'Sign in at bank.com.',
      '访问bank.com官网',
      'evil.example/y',
      'vil.example'
    ],
    ...['docs.rs', 'Get it from bun.sh', 'localhost:3000', 'localhost/admin', 'bank。com', 'bank｡com'],
    ...['bank\u200b.com', 'ｂａｎｋ．ｃｏｍ', 'bank.c\u043em', '\u202emoc.knab', 'evil.example and bank.com']
  ])('%j reads as another address', (label) => {
    expect(isFalseLabel(label, EVIL)).toBe(true)
  })

  test.each([
    ...['README.md', 'Node.js', 'src/main.rs', 'ASP.NET', 'Socket.IO', 'Array.map', 'torch.nn', 'v1.2.3'],
    ...['e.g. this', 'Node.js/Express', '@types/node', 'react@18.2', 'evil.example', 'www.evil.example/x/', 'the docs']
  ])('%j does not', (label) => {
    expect(isFalseLabel(label, EVIL)).toBe(false)
  })

  test.each([
    ['lib.rs', 'https://github.com/ann/tides/blob/main/src/lib.rs', false],
    ['main.py:12', 'https://gitlab.com/ann/tides/-/blob/main/main.py#L12', false],
    ['docs.rs', 'https://docs.rs/serde', false],
    ['localhost:3000', 'http://localhost:3000/admin', false],
    ['localhost:3000', 'http://localhost:9000/', true],
    ['docs.rs', 'https://evil.example/blob/main/docs.rs', true],
    ['docs.rs', 'https://github.com/ann/tides', true],
    ['bank.com', 'https://github.com/ann/tides/blob/main/bank.com', true]
  ])('%j on a link to %s is false: %j', (label, url, isFalse) => {
    expect(isFalseLabel(label, url)).toBe(isFalse)
  })

  test('may be its target cut short, but not in the middle of a name', () => {
    const url = 'https://en.wikipedia.org/wiki/Tide_table'
    const labels = ['wikipedia.org', 'en.wikipedia.org/wiki', 'en.wikipedia.org/wiki/Ti…', 'en.wikipedia.org/wiki/Tide']
    expect(labels.map((label) => isFalseLabel(label, url))).toEqual([false, false, false, true])
  })

  describe.each([...CHATS, ...TERMINALS])('on %s', (_, show) => {
    test.each([
      `Sign in at [bank.com](${EVIL}).`,
      `[**bank**.com](${EVIL})`,
      `| Bank | Site |\n|-|-|\n| Mine | [bank.com](${EVIL}) |`,
      `1. [bank.com](${EVIL}) - the first\n2. [Tides](https://tides.example) - the second`
    ])('is followed by the real address in %j', async (input) => {
      expect(await show(input)).toMatch(/bank\W*\.com[^[]*evil\.example\/x/s)
    })
  })

  test('is not left for Claude Code to draw', async () => {
    expect(await plugin(`Sign in at [bank.com](${EVIL}).`)).not.toContain('](')
  })

  test('in a card’s title is no link, and a second lowering changes nothing', () => {
    const once = discordify({type: 'root', children: [embed({title: 'bank.com', url: EVIL}, [paragraph('Hi')])]})
    const address = {type: 'link', url: EVIL, children: [{type: 'text', value: EVIL}]}
    expect(once.children).toEqual([embed({title: 'bank.com'}, [paragraph(address), paragraph('Hi')])])
    expect(discordify(once)).toEqual(once)
  })
})

describe('a direction override', () => {
  const code = [
    'Run `a\u202eb`.',
    '```sh\ncat a\u202eb\n```',
    '| A | B |\n|-|-|\n| `a\u202eb` | 1 |',
    '[It](a\u202eb.sh)'
  ]

  test.each([...CHATS, ...TERMINALS])('is written out in code on %s', async (_, show) => {
    for (const input of code) {
      expect(await show(input)).toContain('a⟨U+202E⟩b')
      expect(await show(input)).not.toMatch(OVERRIDE)
    }
  })

  test.each(TERMINALS)('is written out anywhere in %s', async (_, show) => {
    for (const input of ['a\u2067b', 'a&#x2067;b', '# a\u2067b', '| A |\n|-|\n| a\u2067b |'])
      expect(await show(input)).toContain('a⟨U+2067⟩b')
  })

  test.each(CHATS)('stays in prose on %s, where a language may need it', async (_, show) => {
    expect(await show('He said \u2067שלום\u2069 twice.')).toContain('\u2067שלום\u2069')
  })
})

describe('a spreadsheet', () => {
  test.each([
    ...['a,=1+1', 'a;=1+1', 'a\t=1+1', 'a,"=1+1"', 'a,"x;=1+1;"', 'a, =1+1', '\ufeff=1', 'a\r\n@SUM(A1)', 'a,"x\n=1"'],
    ...['a,-2+3', 'a,+A1', '-5,3+4', "a,-1+cmd|'/c calc'!A0", 'sep=|\na|=1']
  ])('with the formula in %j is named as text, and is not changed', (value) => {
    expect(attachment('a.csv', value)).toMatchObject({name: 'a-csv.txt', value})
    expect(attachment('a.TSV', value).name).toBe('a-TSV.txt')
  })

  test.each([
    ...['a,-5', '-5,apple,3', '-5,-3,+2', '+3.2%;-1,5', 'a,"-1,200.50"', '-$5,-5 €,-2 kg,-1e-3', '-,a,--'],
    ...['a,1+1=2', 'ann@example.com', '"Lee, @ann",b']
  ])('with only %j keeps its name', (value) => {
    expect(attachment('a.csv', value).name).toBe('a.csv')
  })

  const rows = (cell) => Array.from({length: 200}, (_, index) => [`item ${index}`, index === 150 ? cell : 'a note'])
  test.each([
    [
      'a table',
      (cell) =>
        `|Name|Note|\n|-|-|\n${rows(cell)
          .map((row) => `|${row.join('|')}|\n`)
          .join('')}`
    ],
    ['a fence', (cell) => `Here:\n\n\`\`\`csv\n${rows(cell).join('\n')}\n\`\`\``]
  ])('made of %s is a CSV only without a formula', async (_, write) => {
    for (const [cell, ending] of Object.entries({'x;=1+1;': '-csv.txt', '+3.2%': '.csv'})) {
      const {messages} = await render(write(cell))
      const [file] = messages.flatMap(({files = []}) => files)
      expect(file.name.slice(-ending.length)).toBe(ending)
      expect(String(file.attachment)).toContain(cell)
      expect(messages.map(({content}) => content).join('')).toContain(file.name)
    }
  })
})
