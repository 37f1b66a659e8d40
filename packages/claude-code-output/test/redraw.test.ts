import {readTurnSync} from 'claude-code-output'
import {remark} from 'remark'
import remarkGfm from 'remark-gfm'
import {expect, test} from 'vitest'
import {SIGNS} from '../src/redraw/code-signs.js'
import {answerOf, fixture} from './fixture.js'

const RULE = '─'.repeat(40)
const normal = (markdown) => String(remark().use(remarkGfm).processSync(markdown))
const read = (path) => readTurnSync(fixture(path)).answer
/** The markdown of a message on a screen 40 columns wide, which leaves 38 for its rows. */
const redraw = (...rows) => readTurnSync(`❯ hi\n\n● ${rows.join('\n  ')}\n\n${RULE}\n❯ \n${RULE}`).answer
const paint = (codes, text) => `\x1b[${codes}m${text}\x1b[0m`

test.each(SIGNS)('the $name sign takes $example, and not $lookAlike', ({pattern, example, lookAlike}) => {
  expect(example).toMatch(pattern)
  expect(lookAlike).not.toMatch(pattern)
})

test.each([
  'table-wide-60/screen.txt',
  'v2.0-table-wide-60/screen.txt',
  'v1.0-table-wide-60/screen.txt',
  'v2.0-table-wide-80/screen.txt',
  'table-cjk-emoji/screen.txt'
])('%s is the same table again', (path) => {
  // A terminal keeps only the start of a long emoji sequence.
  const cells = (markdown) =>
    markdown
      .split('\n')
      .toSpliced(1, 1)
      .map((row) => row.replace(/👨\S+/u, '').split(/ *\| */))
  expect(cells(read(path))).toEqual(cells(answerOf(path)))
})

test.each(['', 'v2.0-', 'v1.0-'])('%scode, lists and long URLs are whole again', (release) => {
  const code = answerOf(`${release}code-fenced/`).replace('typescript', '')
  expect(read(`${release}code-fenced/screen.ansi`)).toBe(code)
  expect(read(`${release}code-fenced/screen.txt`)).toBe(code.replace(/`(debounce[^`]*)`/g, '$1'))

  const list = (markdown) => markdown.slice(0, markdown.indexOf('Tasks')).replace('* ', '- ')
  expect(list(read(`${release}list-nested/screen.txt`))).toBe(list(answerOf(`${release}list-nested/`)))

  const urls = read(`${release}long-urls/screen.txt`)
  expect(urls).toContain('i.html?_from=R40&_nkw=lego+technic+42100+liebherr&_sacat=0&LH_Sold=1&LH_Complete=1&rt=nc')
  expect(urls).toContain('/Tonbridge+Castle/Penshurst+Place/')
  expect(urls).toContain('\n- https://en.wikipedia.org/wiki/Liebherr_(company)\n')
  expect(urls).toContain('/2026/december/ebay-sold-listings')
})

test.each(['markdown-rich', 'v1.0-markdown-rich'])('%s gets its styles back from the colours', (name) => {
  const answer = read(`${name}/screen.ansi`)
  expect(answer).toMatch(/^# Nutrition plan\n\n## Daily targets\n\n/)
  expect(answer).toContain(
    'Aim for **160 g of protein** and *roughly* 2,400 kcal, ***never*** under 1,800. Log it with `track --meal` and ignore the ~~old 2,000 target~~. This sentence has **a bold phrase that is long enough to wrap across the end of a terminal line** in it.'
  )
  expect(answer).toContain('long enough that it has to wrap.\n>\n> — Michael Pollan')
})

test('cells keep their styles, pipes and links', () => {
  expect(read('table-inline-markup/screen.ansi')).toContain(
    '| `--mode` | `fast \\| safe` | [guide](https://example.com/docs/mode) |'
  )
})

test('a number or dash that wrapped to the start of a row is not a list', () => {
  expect(read('chat-wrap-traps/screen.txt')).toBe(answerOf('chat-wrap-traps/').replace('of\n2019', 'of 2019'))
})

test.each(['38;5;153', '38;2;87;105;247', '94', '34'])('inline code in the colour %s is found', (colour) => {
  expect(redraw(`Run ${paint(colour, 'make')} ${paint(colour, 'all')} and wait.`)).toBe('Run `make all` and wait.')
})

test.each([
  [
    'CJK',
    ['旅館に着いたら、まず玄関で靴を脱いでく', 'ださい。', '次に名前を言いますが、予約番号も必要。'],
    '旅館に着いたら、まず玄関で靴を脱いでください。\n次に名前を言いますが、予約番号も必要。'
  ],
  [
    'the hidden space after a full row',
    ['Take the early train from Tonbridge to', 'London and change at the Bridge for', 'St Pancras.'],
    'Take the early train from Tonbridge to London and change at the Bridge for St Pancras.'
  ],
  [
    'labels near the edge',
    ['Outward: the 09:40 from Tonbridge East', 'Return: open'],
    'Outward: the 09:40 from Tonbridge East\nReturn: open'
  ],
  [
    'lettered items',
    ['1. One', '   a. Two', '      i. Three', '      ii. Four', '   b. Five'],
    '1. One\n   1. Two\n      1. Three\n      2. Four\n   2. Five'
  ],
  ['letters of its own', ['a. One', 'b. Two'], 'a. One\nb. Two'],
  ['a quote in a list', ['- One', '  ▎ Two', '  ▎ - Three'], '- One\n\n  > Two\n  > - Three'],
  [
    'a command in a list',
    ['1. Run this:', 'nix-shell --pure', '2. Wait.'],
    '1. Run this:\n\n```\nnix-shell --pure\n```\n\n2. Wait.'
  ],
  ['words after a colon', ['Buy:', 'milk', 'semi-skimmed if they have it'], 'Buy:\nmilk\nsemi-skimmed if they have it'],
  [
    'a named language',
    [paint(90, 'mermaid'), 'flowchart TD', '', 'That is all.'],
    '```mermaid\nflowchart TD\n```\n\nThat is all.'
  ],
  [
    "text after an item's code",
    ['1. Run:', '', 'npm test', '', '    This should print all of the tests', '   that pass.'],
    '1. Run:\n\n```\nnpm test\n```\n\nThis should print all of the tests that pass.'
  ],
  ['JSON', ['{"a": 1}'], '```json\n{"a": 1}\n```'],
  ['a link as an item', ['- Tides (https://a.example/t)'], '- [Tides](https://a.example/t)'],
  [
    'a cut cell',
    ['┌───────┬───┐', '│   A   │ B │', '├───────┼───┤', '│ abcde │ 1 │', '│ fg    │   │', '└───────┴───┘'],
    '| A | B |\n| --- | --- |\n| abcdefg | 1 |'
  ],
  [
    'maths',
    ['So ( a \\times b_1 ) is it.', '[', 'x = \\frac{1}{2}', ']'],
    'So \\(a \\times b_1\\) is it.\n\n$$\nx = \\frac{1}{2}\n$$'
  ],
  ['a Windows path', ['It is in C:\\text now.'], 'It is in C:\\text now.'],
  ['reasoning tags', ['<think>', 'Pier?', '</think>', '', 'Ten.'], 'Ten.']
])('a message with %s', (_, rows, markdown) => {
  expect(redraw(...rows)).toBe(markdown)
})

test('numbers out of sequence are not renumbered', () => {
  expect(normal(redraw('1. A', '', '1. B', '2. C', '', '2. D')).match(/\d/g)).toEqual(['1', '1', '2', '2'])
})

test.each([
  'Use **bold** or __init__ here.',
  'A <b> tag, `ticks` and [a](b).',
  '> 400 is &amp; not \\* so.',
  '+ one ~two~'
])('the rendered text %j is literal', (text) => {
  expect(remark().use(remarkGfm).parse(redraw(text)).children).toMatchObject([
    {type: 'paragraph', children: [{value: text}]}
  ])
})

test.each(['38;5;248', '38;5;240', '38;2;153;153;153', '90', '2'])(
  'a word in %s above code is its language',
  (grey) => {
    expect(redraw('Add this:', '', paint(grey, 'cron'), '30 6 * * 1 water')).toBe(
      'Add this:\n\n```cron\n30 6 * * 1 water\n```'
    )
  }
)

test('a word of a grey comment is no language', () => {
  const comment = ['/*', 'todo', '*/'].map((row) => paint('38;5;242', row))
  expect(redraw(...comment, `${paint('34', 'let')} a = 1`)).toBe('```\n/*\ntodo\n*/\nlet a = 1\n```')
})

test('a minus that wraps inside brackets or inline code is no bullet', () => {
  const code = (text) => paint('38;5;153', text)
  expect(redraw('- The count of them all is size(highest', '  - lowest + 1) here.')).toBe(
    '- The count of them all is size(highest - lowest + 1) here.'
  )
  expect(redraw(`- The count of them all is ${code('the_highest')}`, `  ${code('- low_1')}.`)).toBe(
    '- The count of them all is `the_highest - low_1`.'
  )
  expect(redraw('- The count of them all is size(high)', '  - Lowest (or first)')).toBe(
    '- The count of them all is size(high)\n  - Lowest (or first)'
  )
})

test.each(['NFC', 'NFD'])('a row that ends in an accent is joined in %s', (form) => {
  const above = 'We walked along the river for an hour and stopped at the old café'.normalize(form)
  expect(readTurnSync(`⏺ ${above}\n  before the rain came.`).answer).toBe(`${above} before the rain came.`)
})
