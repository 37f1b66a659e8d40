import {attachment, embed, embedField, paragraph, subtext} from 'mdast-chat'
import remarkDiscord, {toApi} from 'remark-discord'
import {unified} from 'unified'
import {describe, expect, test} from 'vitest'
import {brokenLimits, readMessages} from '../../../tests/discord/reader.ts'

function compile(children, options) {
  const messages = unified().use(remarkDiscord, options).stringify({type: 'root', children})
  expect(messages.flatMap((message) => brokenLimits(message, options?.maxChars ?? 1900))).toEqual([])
  return messages
}
const filled = (length, letter = 'a') => paragraph(letter.repeat(length))
const times = (count, make) => Array.from({length: count}, (_, index) => make(index))
const MIB = 2 ** 20

describe('content', () => {
  test('exactly the limit is one message', () => {
    expect(compile([filled(1900)])).toHaveLength(1)
    expect(compile([filled(1901)])).toHaveLength(2)
    expect(compile([filled(2000)], {maxChars: 2000})).toHaveLength(1)
  })

  test('two messages have no numbers, and three have', () => {
    expect(compile(times(2, () => filled(1900))).map(({content}) => content.length)).toEqual([1900, 1900])
    expect(compile(times(3, () => filled(1000))).map(({content}) => content.slice(1000))).toEqual([
      '\n-# (1/3)',
      '\n-# (2/3)',
      '\n-# (3/3)'
    ])
    expect(
      compile(
        times(3, () => filled(1000)),
        {numbering: false}
      )[0].content
    ).toHaveLength(1000)
  })

  test('the number counts towards the limit', () => {
    const text = readMessages(compile(times(3, () => filled(1900)))).text
    expect(text.match(/a/g)).toHaveLength(5700)
  })

  test('past the cap the rest is attached, and the reader is told', () => {
    const messages = compile(times(30, (index) => paragraph(`p${index} ${'a'.repeat(1500)}`)))
    const {text, files} = readMessages(messages)
    expect(messages).toHaveLength(20)
    expect(messages.at(-1).content).toContain('the rest is attached')
    expect((text + files[0].text).match(/p\d+/g)).toEqual(times(30, (index) => `p${index}`))
  })

  test('a file with the whole reply stands in for the rest', () => {
    const blocks = [...times(30, () => filled(1500)), {...attachment('reply.md', 'all'), whole: true}]
    expect(readMessages(compile(blocks)).files).toEqual([{name: 'reply.md', text: 'all'}])
  })

  test('the line limit is off unless asked for', () => {
    const blocks = times(30, () => filled(40))
    expect([compile(blocks).length, compile(blocks, {maxLines: 20}).length]).toEqual([1, 2])
  })

  test('plain paragraphs are shared evenly, in no more messages than they need', () => {
    const counts = (total) => compile(times(total, () => filled(60))).map(({content}) => content.split('\n\n').length)
    expect(counts(36)).toEqual([18, 18])
    expect(counts(56)).toEqual([28, 28])
  })

  test('no number stands between a lead-in and its card or file', () => {
    const blocks = [paragraph('a:'), embed({title: 'b'}), filled(300), embed({title: 'c', footer: 'd'})]
    const messages = compile([...blocks, paragraph('e:'), attachment('f.txt', 'g')])
    expect(messages.map(({content, embeds}) => [content.at(-1), embeds?.[0].footer.text])).toEqual([
      [':', '(1/3)'],
      ['a', 'd · (2/3)'],
      [':', undefined]
    ])
  })

  test('a card with no room for its number goes without', () => {
    const [first] = compile([embed({footer: 'a'.repeat(2048)}), filled(1500), filled(1500)])
    expect(first.embeds[0].footer.text).toHaveLength(2048)
  })

  test('small print closes the last card, below its fields', () => {
    const closed = (children) => compile([embed({}, children), subtext('note')]).map(({embeds}) => embeds)
    expect(closed([paragraph('a')])).toEqual([[{description: 'a\n\n-# note'}]])
    expect(closed([embedField('a', [paragraph('b')])])).toMatchObject([[{fields: [{value: 'b'}, {value: '-# note'}]}]])
  })

  test('blank content gives no message', () => {
    expect(compile([paragraph(' \n'), {type: 'code', value: ''}, embed({})])).toEqual([])
  })
})

describe('embeds', () => {
  const card = (title) => embed({title})
  const layout = (blocks) => compile(blocks, {numbering: false}).map(({content, embeds}) => [content, embeds?.length])

  test('an embed ends its message', () => {
    expect(layout([paragraph('a'), card('b'), paragraph('c')])).toEqual([
      ['a', 1],
      ['c', undefined]
    ])
  })

  test("a short line between two opens the second one's description", () => {
    expect(compile([card('a'), paragraph('Then:'), card('b')])[0].embeds).toEqual([
      {title: 'a'},
      {description: 'Then:\n\n**b**'}
    ])
    expect(layout([card('a'), filled(201), card('b')])).toHaveLength(2)
  })

  test('where a title opens the second, the first takes its own title too, unless no content would be left', () => {
    const title = (text) => paragraph({type: 'strong', children: [{type: 'text', value: text}]})
    const days = () => [title('Mon'), embed({}, [paragraph('run')]), title('Tue'), embed({}, [paragraph('swim')])]
    expect(compile([paragraph('Your week.'), ...days()])).toMatchObject([
      {content: 'Your week.', embeds: [{description: '**Mon**\nrun'}, {description: '**Tue**\nswim'}]}
    ])
    expect(compile(days())[0].content).toBe('**Mon**')
  })

  test('a message holds ten', () => {
    expect(layout(times(11, () => card('a'))).map(([, count]) => count)).toEqual([10, 1])
  })

  test('a message holds exactly 6,000 characters of them', () => {
    const sized = (length) => embed({}, [filled(length)])
    expect([layout([sized(3000), sized(3000)]).length, layout([sized(3000), sized(3001)]).length]).toEqual([1, 2])
  })

  test('two with one address go in separate messages', () => {
    expect(layout(times(2, () => embed({title: 'a', url: 'https://a.b'})))).toHaveLength(2)
  })

  test('26 fields continue in a second embed of the same colour, which gets the footer', () => {
    const [{embeds}] = compile([
      embed(
        {color: 1, footer: 'f'},
        times(26, (index) => embedField([`n${index}`], [paragraph('v')]))
      )
    ])
    expect(embeds.map(({color, fields, footer}) => [color, fields.length, footer?.text])).toEqual([
      [1, 25, undefined],
      [1, 1, 'f']
    ])
  })

  test('nothing too long for its slot is lost', () => {
    const node = embed({author: 'a'.repeat(257), title: 'b'.repeat(257), footer: 'f'.repeat(2049)}, [
      filled(5000, 'c'),
      embedField(['d'.repeat(257)], [filled(1025, 'e')])
    ])
    const {text} = readMessages(compile([node], {numbering: false}))
    expect([...'abcdef'].map((letter) => text.split(letter).length - 1)).toEqual([257, 257, 5000, 257, 1025, 2049])
  })

  test("a link in a field's name moves to its value", () => {
    const link = {type: 'link', url: 'https://a.b', children: [{type: 'text', value: 'n'}]}
    expect(compile([embed({}, [embedField([link], [paragraph('v')])])])[0].embeds[0].fields).toEqual([
      {name: '\u200b', value: '**[n](https://a.b)**\nv'}
    ])
  })

  test('a title is escaped, and the author and the footer are not', () => {
    expect(compile([embed({title: '*a*', author: '*b*', footer: '*c*'})])[0].embeds).toEqual([
      {title: '\\*a*', author: {name: '*b*'}, footer: {text: '*c*'}}
    ])
  })

  test('an address that Discord would refuse is encoded, or shown as text', () => {
    const [{embeds}] = compile([embed({title: 'a', url: 'ftp:b', image: 'https://a.b/é|.png', timestamp: 'soon'})])
    expect(embeds).toEqual([{title: 'a', description: 'ftp:b', image: {url: 'https://a.b/%C3%A9%7C.png'}}])
  })
})

describe('files', () => {
  test('a file goes with the block before it', () => {
    const messages = compile([filled(1500), attachment('a.txt', 'x'), filled(1500)])
    expect(messages.map(({files}) => files?.[0].name)).toEqual(['a.txt', undefined])
  })

  test('a message holds ten', () => {
    expect(compile(times(11, () => attachment('a.txt', 'x'))).map(({files}) => files.length)).toEqual([10, 1])
  })

  test('a large one is cut between characters into files and requests that Discord takes', () => {
    const value = '語'.repeat(9 * MIB)
    const {files} = readMessages(compile([attachment('big.md', value)]))
    expect(files.map(({name}) => name)).toEqual(['big-1.md', 'big-2.md', 'big-3.md'])
    expect(files.map(({text}) => text).join('') === value).toBe(true)
  })

  test('a name is not a path', () => {
    expect(compile([attachment('src/a b.ts', 'x')])[0].files[0].name).toBe('src_a_b.ts')
  })
})

describe('mentions', () => {
  test('no one is pinged unless the caller says who', () => {
    expect(compile([paragraph('@everyone')])[0].allowedMentions).toEqual({parse: []})
    expect(compile([paragraph('a')], {allowedMentions: {users: ['1']}})[0].allowedMentions).toEqual({
      parse: [],
      users: ['1']
    })
  })

  test('toApi gives the REST form', () => {
    expect(
      toApi(compile([paragraph('a'), attachment('b.txt', 'c')], {allowedMentions: {repliedUser: true}})[0])
    ).toEqual({
      content: 'a',
      allowed_mentions: {parse: [], replied_user: true},
      attachments: [{id: '0', filename: 'b.txt'}],
      files: [{name: 'b.txt', content: 'c'}]
    })
  })
})

test.each([[{maxChars: 2001}], [{maxLines: 0}], [{maxMessages: '3'}]])('%j is refused by name', (options) => {
  expect(() => compile([], options)).toThrow(Object.keys(options)[0])
})
