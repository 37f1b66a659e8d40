import {attachment, embed, paragraph, subtext} from 'mdast-chat'
import {remark} from 'remark'
import remarkGfm from 'remark-gfm'
import remarkSlack, {SPOILER_BLOCK} from 'remark-slack'
import {describe, expect, test} from 'vitest'
import {faults, read} from '../../../scripts/platforms/slack.js'

/** Compile markdown or blocks. Whatever a test is about, the messages must be sendable. */
function compile(input, options) {
  const processor = remark().use(remarkGfm).use(remarkSlack, options)
  const messages =
    typeof input === 'string'
      ? processor.processSync(input).result
      : processor.stringify({type: 'root', children: input})
  expect(messages.flatMap((message) => faults(message))).toEqual([])
  return messages
}

const text = (value, style) => ({type: 'text', text: value, ...(style && {style})})
const section = (...elements) => ({type: 'rich_text_section', elements})
const elementsOf = (input) => compile(input)[0].blocks[0].elements
const typesOf = (input) => compile(input).map(({blocks}) => blocks.map(({type}) => type))
const times = (count, make) => Array.from({length: count}, (_, index) => make(index))
const link = (url, value) => ({type: 'link', url, children: [{type: 'text', value}]})
const table = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')

describe('text', () => {
  test('styles and links are rich text, with a plain fallback', () => {
    const site = {type: 'link', url: 'https://example.com/', text: 'c', style: {code: true}}
    expect(compile('**a*b***.\n\n[`c`](https://example.com)')).toEqual([
      {
        text: 'ab.\nc',
        blocks: [
          {
            type: 'rich_text',
            elements: [section(text('a', {bold: true}), text('b', {bold: true, italic: true}), text('.\n\n'), site)]
          }
        ],
        mrkdwn: false,
        unfurl_links: false,
        unfurl_media: false
      }
    ])
  })

  test.each(['<!channel>', '<!here|here>', '<@U0123ABCD>', '<!subteam^S1>'])('%s stays text everywhere', (ping) => {
    const cells = {type: 'tableRow', children: [{type: 'tableCell', children: paragraph(ping).children}]}
    const [message] = compile([
      {type: 'heading', depth: 1, children: paragraph(ping).children},
      subtext(ping),
      subtext(link(`https://example.com/?a=>${ping}`, ping.replace('|', ''))),
      embed({title: ping}),
      {type: 'table', children: [cells, cells]}
    ])
    expect(read(message).text.split(ping.slice(0, 6))).toHaveLength(7)
    expect(message.blocks.find(({type}) => type === 'context').elements[0].text).not.toContain('<')
  })

  test('a spoiler is announced, and a timestamp is a date', () => {
    const spoiler = {type: 'spoiler', children: paragraph('butler').children}
    expect(elementsOf([paragraph(spoiler, {type: 'timestamp', unix: 86_400, style: 'R'})])).toEqual([
      section(text('[spoiler: butler]'), {
        type: 'date',
        timestamp: 86_400,
        format: '{ago}',
        fallback: '1970-01-02 00:00 UTC'
      })
    ])
  })

  const butler = {type: 'spoiler', children: paragraph('butler').children}
  const row = (...children) => ({type: 'tableRow', children: [{type: 'tableCell', children}]})

  test.each([
    ['It was the [spoiler: …].', paragraph('It was the ', butler, '.')],
    ['[spoiler: …]', {type: 'heading', depth: 1, children: [butler]}],
    ['[spoiler: …]', subtext({type: 'link', url: 'https://example.com', children: [butler]})],
    ['[spoiler: …]\n[spoiler: …]', {type: 'table', children: [row(butler), row(butler)]}],
    ['a || b: ||…||, ||…||', paragraph('a || b: ||butler||, ||the\nbutler')]
  ])('the notification %j leaves a spoiler to the blocks, and marks them', (text, node) => {
    const [message] = compile([node])
    expect([message.text, message.blocks[0].block_id]).toEqual([text, SPOILER_BLOCK])
    expect(read(message).text).toContain('butler')
  })

  test('subtext is small print, or italic where small print would misread it', () => {
    const small = (...parts) => compile([subtext(...parts)])[0].blocks[0].elements[0]
    expect(small('a *b*')).toEqual({type: 'plain_text', text: 'a *b*', emoji: false})
    expect(small('R&D ', link('https://example.com/?a|b', 'c')).text).toBe('R&amp;D <https://example.com/?a%7Cb|c>')
    expect(small('*b* <')).toEqual(section(text('*b* <', {italic: true})))
    expect(small('a'.repeat(3001)).type).toBe('rich_text_section')
  })

  test.each([
    ['d', '{date_num}'],
    ['D', '{date}'],
    ['f', '{date} {time}'],
    ['F', '{date_long} {time}'],
    ['s', '{date_num} {time}']
  ])('a date of style %s in small print has only tokens that mrkdwn knows', (style, format) => {
    const [{blocks}] = compile([subtext({type: 'timestamp', unix: 86_400, style})])
    expect(blocks[0].elements[0].text).toContain(`<!date^86400^${format}|`)
  })

  const code = (value) => ({type: 'inlineCode', value})
  const styled = (type, value) => ({type, children: paragraph(value).children})

  test.each([
    [['See ', code('max_size<T>'), ', then stop.'], 'mrkdwn', 'See `max_size&lt;T&gt;`, then stop.'],
    [[styled('strong', 'Earlier:'), ' it was ', styled('delete', '4')], 'mrkdwn', '*Earlier:* it was ~4~'],
    [['Two ', code('Boat'), 's'], 'plain_text', 'Two Boats'],
    [['max_size is in ', code('a.ts')], 'plain_text', 'max_size is in a.ts'],
    [[code('a`b')], 'plain_text', 'a`b']
  ])('subtext with styles stays small print: %j', (parts, type, text) => {
    expect(compile([subtext(...parts)])[0].blocks).toMatchObject([{type: 'context', elements: [{type, text}]}])
  })

  test('subtext never loses a strike to stay small', () => {
    expect(typesOf([subtext('max_size was ', styled('delete', '4'))])).toEqual([['rich_text']])
  })

  test('the fallback is cut outside an entity, and the blocks keep it all', () => {
    const [message] = compile([paragraph('<'.repeat(3000))])
    expect(message.text).toBe(`${'&lt;'.repeat(999)}…`)
    expect(read(message).text.trim()).toBe('<'.repeat(3000))
  })

  test('only a picture or a lone link unfurls', () => {
    const flags = (input) => compile(input).map((message) => [message.unfurl_links, message.unfurl_media])[0]
    expect(flags('https://example.com')).toEqual([true, true])
    expect(flags([embed({image: 'https://example.com/a.png'})])).toEqual([false, true])
    expect(flags('See https://example.com')).toEqual([false, false])
  })
})

describe('blocks', () => {
  test('a heading is a header only if it is short, plain and near the top', () => {
    const headings = ['## a', '### a', '# `a`', `# ${'a'.repeat(151)}`]
    expect(headings.flatMap(typesOf).flat()).toEqual(['header', 'rich_text', 'rich_text', 'rich_text'])
  })

  test('a list keeps its numbers around nested lists and code', () => {
    const item = (value) => ({type: 'rich_text_list', elements: [section(text(value))]})
    expect(elementsOf('3. a\n   - b\n4. c\n   ```js\n   x\n   ```\n5. d')).toEqual([
      {...item('a'), style: 'ordered', offset: 2},
      {...item('b'), style: 'bullet', indent: 1},
      {...item('c'), style: 'ordered', offset: 3},
      {type: 'rich_text_preformatted', language: 'js', elements: [text('x')]},
      {...item('d'), style: 'ordered', offset: 4}
    ])
  })

  test('a list deeper than Slack draws keeps every item', () => {
    const [message] = compile(times(12, (depth) => `${'  '.repeat(depth)}- n${depth}`).join('\n'))
    expect(read(message).text.match(/n\d+/g)).toEqual(times(12, (depth) => `n${depth}`))
  })

  test('a list in a quote keeps the bar', () => {
    expect(elementsOf('> a:\n> - b')).toMatchObject([{type: 'rich_text_quote'}, {type: 'rich_text_list', border: 1}])
  })

  test('a file is code under its name', () => {
    expect(elementsOf([attachment('a.txt', 'b\n')])).toEqual([
      section(text('a.txt', {code: true}), text(':\n')),
      {type: 'rich_text_preformatted', elements: [text('b')]}
    ])
  })

  test('50 blocks fit a message, and more do not', () => {
    const sizes = (count) => typesOf(times(count, () => subtext('a'))).map((types) => types.length)
    expect(sizes(50)).toEqual([50])
    expect(sizes(51)).toHaveLength(2)
  })

  test('4,000 characters fit a message, and one more does not', () => {
    expect([4000, 4001].map((length) => compile('a'.repeat(length)).length)).toEqual([1, 2])
    expect(() => compile('a', {maxChars: 4001})).toThrow('from 100 to 4000')
  })
})

describe('tables', () => {
  const tables = (input) => compile(input).flatMap(({blocks}) => blocks.filter(({type}) => type === 'table'))

  test('a table keeps its alignment and styles, and has no empty or missing cell', () => {
    const rich = (element) => ({type: 'rich_text', elements: [section(element)]})
    const blank = {type: 'raw_text', text: ' '}
    expect(tables('| a | |\n|---|--:|\n| *b* | 1 |\n| c |')).toEqual([
      {
        type: 'table',
        rows: [
          [rich(text('a', {bold: true})), blank],
          [rich(text('b', {italic: true})), {type: 'raw_text', text: '1'}],
          [{type: 'raw_text', text: 'c'}, blank]
        ],
        column_settings: [
          {align: 'left', is_wrapped: true},
          {align: 'right', is_wrapped: true}
        ]
      }
    ])
  })

  test.each([
    ['rows', times(250, (index) => [`r${index}`, 'x'])],
    ['text', times(30, (index) => [`r${index}`, 'x'.repeat(900)])],
    ['text in each row', times(3, (index) => [`r${index}`, 'x'.repeat(9000)])]
  ])('a table with too much %s is split, and each part has the header and a row', (_, rows) => {
    const parts = tables(`${'Word. '.repeat(20)}\n\n${table(['h', 'i'], rows)}`)
    expect(parts.length).toBeGreaterThan(2)
    expect(parts.every((part) => part.rows[0][0].type === 'rich_text' && part.rows.length > 1)).toBe(true)
    expect(parts.flatMap((part) => part.rows.slice(1).map(([first]) => first.text))).toEqual(
      rows.map(([first]) => first)
    )
  })

  const sides = (input) => tables(input).map(({column_settings}) => column_settings.map(({align}) => align))

  test.each([
    ['right', ['£3.20', '**£1,050.00**']],
    ['right', ['12 ms', '—', '', '7 ms']],
    ['right', ['-4%', 'N/A']],
    ['left', ['3 herons on the pier', '2 otters by the weir']],
    ['left', ['4', 'Several']],
    ['left', ['1.2.3', '10.0.0']],
    ['left', ['—', '']]
  ])('a column is aligned %s if it holds %j', (side, values) => {
    const rows = values.map((value) => ['Heron', value])
    expect(sides(table(['Boat', 'Value'], rows))).toEqual([['left', side]])
  })

  test('the author’s alignment wins, and the parts of a long table agree', () => {
    expect(sides('| a | b |\n|:--|:-:|\n| 1 | 2 |')).toEqual([['left', 'center']])
    expect(sides(table(['a', 'b'], [...times(120, (index) => [index, index]), ['Total', 7140]]))).toEqual(
      Array(2).fill(['left', 'right'])
    )
  })

  test('the notification keeps cells apart', () => {
    expect(compile(table(['Boat', 'Seats left'], [['Grey Heron 2', '40']]))[0].text).toBe(
      'Boat | Seats left\nGrey Heron 2 | 40'
    )
  })

  test('a second table starts a message, with its label', () => {
    const one = table(['a'], [['b']])
    expect(compile(`${one}\n\nNext:\n\n${one}`).map((message) => message.text)).toEqual(['a\nb', 'Next:\na\nb'])
  })

  test('a table leaves a list or a quote', () => {
    expect(typesOf('- a\n\n  > | b |\n  > |---|\n  > | c |')).toEqual([['rich_text', 'table']])
  })

  test('a table with over 20 columns, or a row that fits no message, is told in lines', () => {
    const wide = table(
      times(21, (index) => `h${index}`),
      [times(21, (index) => `v${index}`)]
    )
    expect(compile(wide)[0].text).toContain('h19: v19 · h20: v20')
    expect(tables(table(['a'], [['word '.repeat(2100)]]))).toEqual([])
  })
})

describe('emoji', () => {
  test('a shortcode is its character, since Slack lacks names such as `robot`', () => {
    const [message] = compile('Shipped :tada::+1:, (:robot:)')
    expect(message.blocks[0].elements).toEqual([section(text('Shipped 🎉👍, (🤖)'))])
    expect(message.text).toBe('Shipped 🎉👍, (🤖)')
  })

  test('it is drawn in a cell, a header and small print too', () => {
    expect(compile(table(['a'], [[':tada:']]))[0].blocks[0].rows[1][0].text).toBe('🎉')
    expect(compile('# Done :tada:')[0].blocks[0].text.text).toBe('Done 🎉')
    expect(compile([subtext('Done :tada:')])[0].blocks[0].elements[0].text).toBe('Done 🎉')
  })

  test.each([
    '`:tada:`',
    '```\n:tada:\n```',
    '[:tada:](https://example.com)',
    'Mix them 1:100:5',
    'Call std::thread::spawn',
    'user:key:42',
    'GET /users/:key:/posts',
    'Write :param: first',
    'A :constructor: is no emoji',
    ':tada::no_such_emoji:'
  ])('%j stays as written', (input) => {
    const [message] = compile(input)
    expect(JSON.stringify(message)).not.toMatch(/"emoji"|\p{Extended_Pictographic}/u)
  })
})
