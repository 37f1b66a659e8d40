import {attachment, embed, embedField, paragraph, subtext, timestamp} from 'mdast-chat'
import {remark} from 'remark'
import remarkGfm from 'remark-gfm'
import remarkTelegram from 'remark-telegram'
import {describe, expect, test} from 'vitest'
import {faults} from '../../../scripts/platforms/telegram.js'

/** Compile markdown or blocks. Whatever a test is about, the messages must be sendable. */
function compile(input, options) {
  const processor = remark().use(remarkGfm).use(remarkTelegram, options)
  const messages =
    typeof input === 'string'
      ? processor.processSync(input).result
      : processor.stringify({type: 'root', children: input})
  expect(messages.flatMap((message) => faults(message))).toEqual([])
  return messages
}

const spans = ([{text, entities}]) => entities.map(({type, offset, length}) => `${type} ${text.substr(offset, length)}`)
const times = (count, make) => Array.from({length: count}, (_, index) => make(index))

describe('text', () => {
  test('offsets count UTF-16 units, and nothing is escaped', () => {
    expect(compile('🌻 **a_b** <c> (1.5)!')).toEqual([
      {
        text: '🌻 a_b <c> (1.5)!',
        entities: [{type: 'bold', offset: 3, length: 3}],
        link_preview_options: {is_disabled: true}
      }
    ])
  })

  test('a style stops at code, and code gives way to a link', () => {
    expect(spans(compile('**a `b` c** [`d`](https://example.com)'))).toEqual([
      'bold a ',
      'code b',
      'bold  c',
      'text_link d'
    ])
  })

  test('subtext is italic, a spoiler is hidden, and a timestamp is a date', () => {
    const spoiler = {type: 'spoiler', children: [{type: 'inlineCode', value: 'butler'}]}
    const messages = compile([subtext('small'), paragraph(spoiler, ' ', {type: 'timestamp', unix: 86_400, style: 'F'})])
    expect(spans(messages)).toEqual(['italic small', 'spoiler butler', 'date_time 1970-01-02 00:00 UTC'])
    expect(messages[0].entities[2]).toMatchObject({unix_time: 86_400, date_time_format: 'wDt'})
  })

  test('a moment that Telegram cannot take stays text', () => {
    expect(compile([paragraph({type: 'timestamp', unix: -86_400, style: 'D'})])).toMatchObject([
      {text: '1969-12-31', entities: []}
    ])
  })

  test('a date over 1,098 days ahead stays text, counted from `now` or else from a day that is past', () => {
    const isDate = (iso, now) => {
      const tree = {type: 'root', children: [paragraph(timestamp(new Date(iso), 'D'))]}
      const [{text, entities}] = remark()
        .use(remarkTelegram)
        .stringify(tree, {data: now ? {now: new Date(now)} : {}})
      expect(text).toBe(iso)
      return entities.length === 1
    }
    expect(['2035-01-01', '2035-01-04'].map((iso) => isDate(iso, '2032-01-01'))).toEqual([true, false])
    expect(['2029-07-01', '2029-08-04'].map((iso) => isDate(iso))).toEqual([true, false])
  })

  test('no style of date covers more than 31 units', () => {
    const stamps = [...'tTdDfFsSR'].flatMap((style) => [timestamp(new Date(1e12), style), ' '])
    const lengths = compile([paragraph(stamps)])[0].entities.map(({length}) => length)
    expect([lengths.length, Math.max(...lengths)]).toEqual([9, 23])
  })

  test.each([
    ['I updated CHANGELOG.md and worker.py.', ['CHANGELOG.md', 'worker.py']],
    ['Run ./bin/set-up.sh, then see (src/main.rs:42): done', ['./bin/set-up.sh', 'src/main.rs:42']],
    ['**README.MD** or résumé.v2.zip', ['README.MD', 'résumé.v2.zip']],
    ['更新了README.md文件', ['README.md']],
    ['Not index.ts, a.python, claude.ai, docs.rs/serde, example.com/get.sh or v1.2', []]
  ])('a file name that is also a host becomes code: %s', (input, names) => {
    const messages = compile(input)
    expect(spans(messages).filter((span) => span.startsWith('code'))).toEqual(names.map((name) => `code ${name}`))
    expect(messages[0].text).toBe(input.replaceAll('*', ''))
  })

  test('where a file name cannot be code, an invisible character keeps it from being a link', () => {
    expect(compile('~~old.py~~ 报告.md **a**.sh ana@post.pl, all .md files')[0].text).toBe(
      'old.\u2060py 报告.\u2060md a.\u2060sh ana@post.pl, all .md files'
    )
  })

  test('a username notifies no one, and an email address or a pace is left alone', () => {
    expect(spans(compile('Ask @alice about @types/node, a@example.com and @1:30'))).toEqual([
      'code @alice',
      'code @types/node'
    ])
    expect(compile('@**alice** ~~@bob~~')[0].text).toBe('@\u2060alice @\u2060bob')
  })

  test('a crowd of names notifies no one, and takes no more messages than other words', () => {
    const messages = compile('@abc '.repeat(1200))
    expect(messages.map(({entities}) => entities)).toEqual([[], []])
    expect(messages.flatMap(({text}) => text.split(' '))).toEqual(Array(1200).fill('@\u2060abc'))
  })

  test.each(['http://localhost:3000/a', 'tg://user?id=1', 'https://a:b@example.com/'])(
    '%s is shown, not linked',
    (url) => {
      expect(spans(compile(`[here](${url})`))).toEqual([`code ${url}`])
    }
  )

  test('a reply in which nothing shows gives no message', () => {
    expect([compile(''), compile('\u200b')]).toEqual([[], []])
  })
})

describe('blocks', () => {
  test('headings are bold, and lists are drawn with their numbers', () => {
    const messages = compile('# Plan\n\n7. a\n   - b\n     c\n8. d\n\n- [x] e')
    expect(messages[0].text).toBe('Plan\n7. a\n    ◦ b\n        c\n8. d\n\n☑ e')
    expect(spans(messages)).toEqual(['bold Plan'])
  })

  test('code and quotes leave a list, and quotes do not nest', () => {
    const messages = compile('1. a\n   ```C++\n     x\n   ```\n2. b\n   > c\n   > > d')
    expect(spans(messages)).toEqual(['pre   x', 'blockquote c\n\nd'])
    expect(messages[0].entities[0].language).toBe('c++')
  })

  test('a narrow table is a grid, and a wide one a line per row', () => {
    expect(spans(compile('| a | b |\n|---|--:|\n| c | 10 |'))).toEqual(['pre a   b\n─  ──\nc  10'])
    expect(compile(`| a | b |\n|---|---|\n| c | ${'d'.repeat(50)} |`)[0].text).toBe(`• a: c · b: ${'d'.repeat(50)}`)
  })

  test('colour codes go, and any other control character is shown', () => {
    expect(compile([{type: 'code', lang: 'ansi', value: '\x1b[31mred\x1b[0m\x07'}])).toMatchObject([
      {text: 'red␇', entities: [{type: 'pre'}]}
    ])
  })

  test('an embed is a quote with all that it holds', () => {
    const facts = {
      author: 'News',
      title: 'Tide',
      url: 'https://example.com/t',
      footer: 'end',
      timestamp: '2026-01-02T03:04Z'
    }
    const fields = [embedField(['High'], [paragraph('06:10')], true), embedField(['Low'], [paragraph('12:20')], true)]
    const [message] = compile([
      embed({...facts, thumbnail: 'https://example.com/s.png'}, [paragraph('Calm'), ...fields])
    ])
    expect(message.text).toBe('News\n\nTide\nCalm\n\nHigh: 06:10\nLow: 12:20\n\nend • 2026-01-02 03:04 UTC • Thumbnail')
    expect(message.entities[0]).toEqual({type: 'blockquote', offset: 0, length: message.text.length})
    expect(message.entities.flatMap(({url}) => url ?? [])).toEqual([facts.url, 'https://example.com/s.png'])
  })

  test("each embed's image is previewed, and so is a lone link", () => {
    const urls = ['https://example.com/1.png', 'https://example.com/2.png']
    expect(compile(urls.map((image) => embed({image}))).map((each) => each.link_preview_options.url)).toEqual(urls)
    expect(compile('https://example.com/a')[0].link_preview_options).toEqual({url: 'https://example.com/a'})
    expect(compile('See https://example.com/a')[0].link_preview_options).toEqual({is_disabled: true})
  })

  test('a file is collapsed under its name, in every message that it takes', () => {
    const lines = times(1000, (index) => `line ${index}`)
    const messages = compile([attachment('log.txt', lines.join('\n'))])
    expect(messages.map(({text}) => text).join('\n')).toBe(['log.txt:', ...lines].join('\n'))
    expect(messages.map(({entities}) => entities.at(-2).type)).toEqual(Array(3).fill('expandable_blockquote'))
  })
})

describe('limits', () => {
  test('4,096 units fit a message, and one more does not', () => {
    expect([4096, 4097].map((length) => compile('a'.repeat(length)).length)).toEqual([1, 2])
  })

  test('100 entities fit a message, and the next keeps its style in another', () => {
    const counts = (count) => compile(times(count, () => '**a**').join(' ')).map(({entities}) => entities.length)
    expect(counts(100)).toEqual([100])
    expect(counts(101).reduce((sum, count) => sum + count)).toBe(101)
  })

  test('long addresses are spread over messages', () => {
    const messages = compile(times(30, (index) => `[a](https://example.com/${index}${'x'.repeat(900)})`).join(' '))
    expect(messages.flatMap(({entities}) => entities)).toHaveLength(30)
  })

  test.each([99, 4097, 100.5, '200'])('a maxChars of %j is refused', (maxChars) => {
    expect(() => compile('a', {maxChars})).toThrow('`maxChars` must be a whole number from 100 to 4096')
  })
})
