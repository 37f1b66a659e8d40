import fc from 'fast-check'
import {displayWidth, plainText} from 'mdast-chat'
import {readWishes} from 'mdast-chat/internal'
import {remark} from 'remark'
import remarkGfm from 'remark-gfm'
import remarkTableToEmbed from 'remark-table-to-embed'
import {describe, expect, test} from 'vitest'
import {textForm} from '../../../tests/support/text-form.ts'

const table = (header, ...rows) =>
  [header, header.replace(/[^|]+/g, '-'), ...rows].map((row) => `| ${row} |`).join('\n')
const times = (length, row) => Array.from({length}, (_, index) => row(index + 1))

const textOf = (blocks) =>
  blocks.map((node) => [node.title, plainText(node), node.footer].filter(Boolean).join('\n')).join('\n')

function run(value, {prompt, ...options} = {}) {
  const processor = remark().use(remarkGfm).use(remarkTableToEmbed, options)
  const tree = textForm(processor.runSync(processor.parse(value), {value, data: {prompt}}))
  return {blocks: tree.children, text: textOf(tree.children), markdown: processor.stringify(tree).trimEnd()}
}
const types = (...input) => run(...input).blocks.map((node) => node.type)

const shops = table('Shop | Price | State', 'eBay | £380 | New', 'BrickLink | £360 | Used')

describe('lines', () => {
  test('two short columns become lines, under what their figures measure', () => {
    const {blocks, markdown} = run(table('Meal | Protein', 'Oats | 12 g', 'Dal | *24 g*'))
    expect(blocks[0]).toMatchObject({type: 'subtext', caption: true})
    expect(markdown).toBe('Meal · Protein\n\n**Oats**: 12 g\n**Dal**: *24 g*')
  })

  test('three columns become lines when the prompt compares', () => {
    expect(run(shops, {prompt: 'Compare the shops'}).text).toBe(
      'Shop · Price · State\neBay: £380 · New\nBrickLink: £360 · Used'
    )
  })

  test('under no headers, a missing value keeps its place', () => {
    expect(run('| | | |\n|-|-|-|\n| eBay | | New |\n| Etsy | £9 | |', {prompt: 'compare'}).text).toBe(
      'eBay: — · New\nEtsy: £9'
    )
  })

  test('rows that would wrap on a phone get bullets', () => {
    expect(types(table('Day | Plan', 'Mon | an easy run along the river and back by the mill', 'Tue | rest'))).toEqual([
      'list',
      'subtext'
    ])
  })

  test('the cells of a lone row are equals', () => {
    expect(run(table('Jan | Feb | Mar', '25 | Closed | ')).markdown).toBe('**Jan**: 25\n**Feb**: Closed\n**Mar**: —')
  })

  test('no colon follows a time', () => {
    expect(run(table('When | What', '09:00 | 5 km run', '12:30 | Lunch')).text).toBe(
      '09:00 · 5 km run\n12:30 · Lunch\nWhen · What'
    )
  })

  test('after a long first cell, the value stands out', () => {
    const question = `Would you ${'really '.repeat(10)}go again?`
    expect(run(table('Question | Yes', `${question} | 80%`, 'On time | 55%')).markdown).toBe(
      `Question · Yes\n\n* ${question} **80%**\n* On time: **55%**`
    )
  })

  test('a total is bold', () => {
    expect(run(table('Item | Cost', 'Tea | £2', 'Bun | £3', 'Total | £5')).markdown).toMatch(
      /: £3\n\*\*Total\*\*: \*\*£5\*\*$/
    )
  })

  test('pros and cons are two lists, since their rows mean nothing', () => {
    expect(run(table('✅ Pros | ❌ Cons', 'Light | Dear', 'Quiet | ')).markdown).toBe(
      '**✅ Pros**\n\n* Light\n* Quiet\n\n**❌ Cons**\n\n* Dear'
    )
  })
})

describe('cards', () => {
  const [wet, dry] = ['keeps going through heavy rain', 'needs a dry day and a flat road']
  const bikes = (first, ...names) =>
    table(`${first} | Tourer | Racer`, ...names.map((name) => `${name} | ${wet} | ${dry}`))

  test('each row is a field, under a caption and no title', () => {
    const [card] = run(shops).blocks
    expect(card).toMatchObject({type: 'embed', color: 0x5865f2})
    expect(card.title).toBeUndefined()
    expect(card.children.map((node) => [node.type, plainText(node)])).toEqual([
      ['subtext', 'Shop · Price · State'],
      ['embedField', 'eBay\n£380 · New'],
      ['embedField', 'BrickLink\n£360 · Used']
    ])
  })

  test.each(['', 'compare'])('a value with a dot of its own takes a line (prompt: %j)', (prompt) => {
    expect(run(table('Day | Am | Pm', 'Mon | run · swim | rest', 'Tue | run | swim'), {prompt}).text).toContain(
      'Am: run · swim\nPm: rest'
    )
  })

  test.each([
    ['a sentence after it', `${shops}\n\nTake the new one.`, false],
    ['code between two', `${shops}\n\n    make\n\n${shops}`, false],
    ['a sentence before it', `Two have it.\n\n${shops}`, true],
    ['a short line between two', `${shops}\n\nLast year:\n\n${shops}`, true],
    ['more after it than a message holds', `${shops}\n\n${'Prices are flat. '.repeat(120)}`, true]
  ])('a card never splits a reply that fits one message: %s', (_, input, isCard) => {
    expect(types(input).includes('embed')).toBe(isCard)
  })

  test.each([
    [4, 6, 'embed'],
    [5, 6, 'code'],
    [4, 7, 'code']
  ])('%i columns by %i rows is a node of type %s', (columns, rows, type) => {
    const row = () => times(columns, (n) => `wor${'d'.repeat(n)}`).join(' | ')
    expect(types(table(row(), ...times(rows, row)))).toEqual([type])
  })

  test('a link is never put in the name of a field', () => {
    const {blocks, markdown} = run(bikes('Shop', '[eBay](https://e.example/)', 'Etsy'))
    expect(blocks[0].children.map(({type}) => type)).not.toContain('embedField')
    expect(markdown).toContain('**[eBay](https://e.example/)**')
  })

  test('a row number joins the name', () => {
    expect(
      run(table('# | Set | Theme | State', '1 | Crane | Technic | New', '2 | Mill | Ideas | Used')).markdown
    ).toContain('**1. Crane**\n\nTheme: Technic · State: New')
  })

  test.each(['3', '42100', '1.10', '2020–21', '2,5%', 'B'])('the figure %s takes its header before it', (figure) => {
    expect(run(bikes('Set', figure, '7')).text.split('\n', 2)).toEqual([`Set ${figure}`, `Tourer: ${wet}`])
  })

  test('a status mark joins the name', () => {
    expect(run(table('Done | Task | Who | When', '✅ | Mow | Sam | May', '❌ | Sow | Al | June')).text).toBe(
      '✅ Mow\nWho: Sam · When: May\n❌ Sow\nWho: Al · When: June\nDone · Task'
    )
  })

  test.each([2, 7])('bullets in a cell become a list (%i rows)', (rows) => {
    const {markdown} = run(table('When | Jobs', ...times(rows, () => 'May | - Sow<br>- *Mow*')))
    expect(markdown).toContain('**May**\n\n* Sow\n* *Mow*')
  })

  test('repeated headers make no labels', () => {
    expect(types(table('Am | Am | Dm', 'Em | G | Am'))).toEqual(['code'])
  })

  test('a table in a list or a quote is not a card, which would cut it in two', () => {
    expect(run(shops.replace(/^/gm, '> ')).blocks[0].children).toMatchObject([{type: 'code'}])
    expect(run(`- Shops\n\n${shops.replace(/^/gm, '  ')}`).blocks[0].children[0].children[1].type).toBe('code')
  })
})

describe('grids', () => {
  const drawn = (line) => [...line].reduce((sum, glyph) => sum + (displayWidth(glyph) === 2 ? 5 : 3), 0)

  test('narrow figures are a grid, with numbers on the right', () => {
    expect(run(table('Ferry | Leaves | Fare', 'Heron | 08:15 | £4', 'Otter | 09:40 | £16')).text).toBe(
      'Ferry  Leaves  Fare\n─────  ──────  ────\nHeron   08:15    £4\nOtter   09:40   £16'
    )
  })

  test('CJK and emoji align by their width', () => {
    const input = table('品名 | OK | Qty', '抹茶クッキー | ✅ | 12', 'scone | ❌ | 7', '김밥 | ✅ | 130')
    expect(run(input, {prompt: 'as a table'}).text.split('\n').slice(2)).toEqual([
      '抹茶クッキー       ✅   12',
      `scone${'\u3000'.repeat(6)}  ❌    7`,
      `김밥${'\u3000'.repeat(4)}       ✅  130`
    ])
  })

  test('CJK rows line up in a font whose glyphs are not two spaces wide', () => {
    const [head, rule, ...rows] = run(table('도시 | 인구 | 면적', '서울특별시 | 94 | 61', '부산 | 33 | 77')).text.split(
      '\n'
    )
    expect(drawn(rows[0])).toBe(drawn(rows[1]))
    expect(drawn(head)).toBe(drawn(rows[0]))
    expect(rule).toMatch(/^─+$/)
  })

  test('one CJK cell among figures does not put the figures out of line', () => {
    const input = table(
      'Item | Q1 | Q2',
      'a | 1234567 | 1',
      'b | 1234567 | 2',
      'c | 1234567 | 3',
      'd | 12 | 4',
      'e | 없음 | 5'
    )
    const [, , ...rows] = run(input).text.split('\n')
    expect(rows).toHaveLength(5)
    expect(new Set(rows.map(drawn)).size).toBe(1)
  })

  test('CJK and digits with no room to line up make a grid only when one is asked for', () => {
    const input = table(
      '項目 | A | B | C',
      ...times(7, (n) => `r${n} | 123456789 | 123456789 | 123456789`),
      '優先 | 高い値 | 低い値 | 中の値'
    )
    expect(types(input)).not.toContain('code')
    expect(types(input, {prompt: 'as a table'})).toEqual(['code'])
  })

  test('a name is kept whole, in two grids if need be', () => {
    const rows = times(7, (n) => `2031-01-0${n} | 1 | 100 | 200 | 300`)
    const {blocks} = run(table('date | article_id | stock_a | stock_b | stock_c', ...rows))
    expect(blocks.map(({value}) => value.match(/^.*/)[0].trim())).toEqual([
      'date  article_id  stock_a',
      'date  stock_b  stock_c'
    ])
  })

  test('no header is taller than two lines and the rows under it', () => {
    const input = table(
      'Crossing | Cars on deck | Vans on deck | Bikes on deck',
      'Oban to Craignure Pier | 1 | 2 | 3',
      'Mull | 4 | 5 | 6'
    )
    expect(run(input).text).toContain('Cars on deck')
  })

  test('columns close up before a name is broken', () => {
    const input = table(
      'account_id | balance | valid_from | valid_to',
      ...times(2, (n) => `1 | ${n} | 2031-04-01 | 2031-04-02`)
    )
    expect(run(input).text).toMatch(/^account_id balance valid_from/)
  })

  test('one narrow row of many figures stays a row', () => {
    expect(run(table('A | B | C | D | E', '1 | 2 | 3 | 4 | 5')).text).toBe(
      'A  B  C  D  E\n─  ─  ─  ─  ─\n1  2  3  4  5'
    )
  })

  test('a few rows that share a first cell are turned, which keeps the names whole', () => {
    const {blocks} = run(
      table('ferry | harbour_name | count_of_cars | total_weight', 'Tern | Oban | 2 | 2.5', 'Tern | Mull | 1 | 3')
    )
    expect(blocks[0].value).toMatch(/^count_of_cars +2 +1$/m)
  })

  test.each([
    ['count_of_cars_on_deck', /count_\w*_\n +\w*deck\n─/],
    ['DistinctDriversOnDeck', /Distinct\w*\n +\w*Deck\n─/]
  ])('many such rows stay a grid, though %s must wrap', (name, wrapped) => {
    const rows = times(12, (n) => `Tern | Oban | ${n} | 2`)
    expect(run(table(`ferry | harbour_name | amount | ${name}`, ...rows)).text).toMatch(wrapped)
  })

  test('dates with times are a series, and three dots are a gap in it', () => {
    expect(types(table('minute | hits', '2031-03-04 10:00 | 15', '2031-03-04 10:01 | 22', '... | ...'))).toEqual([
      'code'
    ])
  })

  test('long headers wrap to fit a phone, and all their lines are marked to be repeated', () => {
    const [code] = run(
      table('Month | Amount put in so far | Price of one share today', 'May | 100 | 20', 'June | 200 | 21')
    ).blocks
    expect(code.value.split('\n').every((line) => line.length <= 42)).toBe(true)
    expect(code.data).toEqual({drawn: true, headerLines: 3})
    expect(code.value.split('\n')[2]).toMatch(/^[─ ]+$/)
  })

  const long = (cell) => table('Plot | Crop | Kilos', `P0 | ${cell} | 1`, ...times(7, (n) => `P${n} | beans | ${n}`))

  test('a grid is drawn up to exactly `width`', () => {
    expect(types(long('x'.repeat(31)))).toEqual(['code'])
    expect(types(long('x'.repeat(32)))).toEqual(['list', 'subtext'])
    expect(types(long('x'.repeat(44)), {width: 57})).toEqual(['code'])
  })

  test.each(['[peas](https://e.example/)', '~~peas~~', '**peas**', '![peas](https://e.example/p.png)'])(
    'a code block cannot show %s, so the rows become records',
    (cell) => expect(run(long(cell)).markdown).toContain(cell)
  )

  test('a series of times and figures is a grid', () => {
    expect(run(table('minute | hits', '12:00 | 5', '12:01 | 30')).text).toBe(
      'minute  hits\n──────  ────\n 12:00     5\n 12:01    30'
    )
  })

  test('one column of text wraps to keep the grid', () => {
    const input = table(
      'Item | Calories | Protein | Carbs | Fat',
      'Chicken Caesar wrap | 520 | 32g | 45g | 22g',
      'Latte | 130 | 8g | 12g | 5g'
    )
    expect(run(input).text.split('\n').slice(2)).toEqual([
      'Chicken           520      32g    45g  22g',
      'Caesar wrap',
      '',
      'Latte             130       8g    12g   5g'
    ])
  })

  test('a few long rows of figures become columns', () => {
    const row = (name, cell) => [name, ...times(12, cell)].join(' | ')
    const {text} = run(
      table(
        row('Town', (n) => `M${n}`),
        row('Hull', (n) => n * 100),
        row('York', (n) => n * 101)
      )
    )
    expect(text.split('\n').slice(0, 3)).toEqual(['Town  Hull  York', '────  ────  ────', 'M1     100   101'])
  })

  test('many long rows of figures become two grids, each with the names', () => {
    const row = (name, cell) => [name, ...times(6, cell)].join(' | ')
    const {blocks} = run(
      table(
        row('Town', (n) => `Year${n}`),
        ...times(8, (town) => row(`T${town}`, (n) => n * 100001))
      )
    )
    expect(blocks.map(({value}) => value.split('\n', 3).toSpliced(1, 1))).toEqual([
      ['Town   Year1   Year2   Year3', 'T1    100001  200002  300003'],
      ['Town   Year4   Year5   Year6', 'T1    400004  500005  600006']
    ])
  })

  test.each([
    ['Total | 9 | 9', true],
    ['**Both** | 3 | 70', true],
    ['**Best** | 9 | 9', false],
    ['Fig | 3 | 70', false],
    ['Totally nuts | 9 | 9', false]
  ])('the last row %j is ruled off as a total: %s', (last, ruled) => {
    const lines = run(table('Item | Qty | Cost', 'Tea | 1 | 30', 'Bun | 2 | 40', last)).text.split('\n')
    expect(lines.at(-2) === lines[1]).toBe(ruled)
  })

  test('a bold total is no reason to give up the grid', () => {
    expect(types(`${long('peas')}\n| **Total** | | **29** |`)).toEqual(['code'])
  })
})

describe('records', () => {
  const header = 'Engine | Kind | Language | Strength | Weakness'
  const wide = `${header} of the engine`

  test('short values share a line where none would wrap', () => {
    const rows = times(11, (n) => `Godot ${n} | 2D | GDScript | Open and light | Few games`)
    expect(
      run(table(wide, ...rows))
        .markdown.split('\n')
        .slice(0, 4)
    ).toEqual([
      '* **Godot 1**',
      '  Kind: 2D · Language: GDScript',
      '  Strength: Open and light',
      '  Weakness of the engine: Few games'
    ])
  })

  test('long values get a line each, and empty ones none', () => {
    const row = 'Godot | 2D | | It is open source, light and quick to learn<br> It starts fast | Few large games'
    expect(run(table(header, row, 'Bevy | 3D')).text).toBe(
      'Godot\nKind: 2D\nStrength:\nIt is open source, light and quick to learn\nIt starts fast\nWeakness: Few large games\nBevy\nKind: 3D\nEngine · Language: —'
    )
  })

  test('numbered lines in a cell are a list, after their lead-in', () => {
    const {markdown} = run(table('Part | Notes', ...times(7, (n) => `P${n} | Two steps:<br>1. Sow<br>2. *Mow*`)))
    expect(markdown).toContain('**P1**\n\nTwo steps:\n\n1. Sow\n2. *Mow*')
  })

  test('three values under long headers keep them as labels', () => {
    const input = table(
      'Chip | Transfers_in_each_cycle | Width_of_the_bus | Bandwidth_at_most',
      'A | 2 (DDR) | 256 | 160',
      'B | 4 (QDR) | 256 | 320'
    )
    expect(run(input, {width: 20}).text).toContain('Width_of_the_bus: 256')
  })

  test('a very long header is said once', () => {
    const {text} = run(table(`A | B | ${'why '.repeat(40)} | D | E`, 'a | b<br>b | c | x | y', 'd | e | f | x | y'))
    expect(text.match(/why/g)).toHaveLength(40)
    expect(text).toContain('(3): f')
  })
})

describe('naming values', () => {
  const named = (...rows) => run(table('Thing | Left | Right', ...rows), {prompt: 'as a list'}).text

  test.each([
    ['two phrases', 'open | shut'],
    ['two prices', '£4 | £9'],
    ['a price and a weight', '£4 | 9 kg'],
    ['a bare number', '16 | the port of the sender'],
    ['a share', '95% | likely'],
    ['a mark', '✅ | in stock'],
    ['a yes', '£4 | yes'],
    ['a sum', '£100 × 3 | paid']
  ])('%s would be unclear alone', (_, cells) => {
    const [left, right] = cells.split(' | ')
    const text = named(`A | ${cells}`, `B | ${cells}`)
    expect(text).toContain(`Left: ${left}`)
    expect(text).toContain(`Right: ${right}`)
    expect(text).toMatch(/^Thing A\b.*^Thing B\b/ms)
  })

  test.each(['£4 | sealed', 'by bus | 20 min', '[map](https://e.example/) | uphill'])('%s explains itself', (cells) => {
    expect(named(`A | ${cells}`, `B | ${cells}`).match(/Left|Right/g)).toEqual(['Left', 'Right'])
  })

  test('a header that every title says is not said again', () => {
    const {text} = run(table('Week | Am | Pm', 'Week 1 | run | swim', 'Week 2 | row | rest'))
    expect(text).toMatch(/^Week 1\n/)
  })

  test('short values share a bullet beside a long one', () => {
    const row = (n) => `Risk${n} | High | Low | Ask the caretaker to test it earlier in the week`
    expect(run(table('Name | Cost | Odds | Plan', ...times(7, row))).markdown).toContain(
      '**Risk1**\n\n* Cost: High · Odds: Low\n* Plan: Ask'
    )
  })

  test('figures and marks in rows are a grid, like those in columns', () => {
    expect(types(table('Kettle | Brisk | Hob', 'Lid | hinged | loose', 'Warms | ✅ | ❌'))).toEqual(['code'])
  })
})

describe('the author’s bold', () => {
  const long = `Would you ${'really '.repeat(10)}go again?`

  test.each([
    ['lines', table('Shop | Price', 'eBay | £3', 'Etsy | **£2**')],
    ['sentences', table('Question | Yes', `${long} | 8%`, `${long} | **91%**`)],
    ['a title', table('Shop | Price', 'eBay | £3', '**Etsy** | £2')],
    ['a total', table('Item | Cost', 'Tea | £2', 'Bun | **£3**', 'Total | £5')],
    ['one row', table('Low | High', '3 | **9**')],
    ['the last row of figures', table('Run | Am | Pm', ...times(7, (n) => `R${n} | 1 | 2`), 'R8 | 1 | **9**')]
  ])('is the only bold in %s', (_, input) => {
    expect(run(input).markdown.match(/\*\*.+?\*\*/g)).toEqual(input.match(/\*\*.+?\*\*/g))
  })

  test.each([
    ['a verdict', 'Run | Wind | Verdict', 'Dawn | light | **Pass**', 'Dusk | strong | **Fail**', '**Dawn**'],
    ['a word of a value', 'Run | Note', 'Dawn | **never** in fog', 'Dusk | with lamps', '**Dawn**'],
    [
      'the numbers of rows',
      '# | Run | Wind | Sea',
      '**1** | Dawn | light | flat',
      '**2** | Dusk | strong | high',
      '1. **Dawn**'
    ]
  ])('leaves the titles bold where it marks %s', (_, header, one, two, title) => {
    expect(run(table(header, one, two), {prompt: 'as a list'}).markdown).toContain(title)
  })
})

describe('tables of one shape', () => {
  const crops = (header, rows, crop) => table(header, ...times(rows, (n) => `P${n} | ${crop} | sun`))
  const wordy = 'climbing beans on canes, sown under glass and planted out after the last frost'

  test('get the first form that suits them all', () => {
    const [small, large] = [crops('Plot | Crop | Light', 2, 'kale'), crops('Bed | Plant | Site', 8, 'kale')]
    expect([types(small), types(large)]).toEqual([['embed'], ['code']])
    expect(types(`${large}\n\n${small}`)).toEqual(['code', 'code'])
    expect(types(`${large}\n\n${crops('Plot | Crop | Light', 8, wordy)}`)).not.toContain('code')
  })

  test('leave a table of another shape alone', () => {
    const figures = table('Plot | Kilos | Cost', 'A | 1 | £2', 'B | 3 | £4')
    expect(types(`${figures}\n\n${crops('Plot | Crop | Light', 8, wordy)}`)[0]).toBe('code')
  })
})

describe('right-to-left text', () => {
  const stock = table('שם | כמות | מחיר', 'תה | 3 | 12', 'USB | 2 | 80')

  test('is no grid, and its values are named', () => {
    expect(run(stock).text).toContain('USB\nכמות: 2 · מחיר: 80')
  })

  test('keeps to its columns in a grid that was asked for', () => {
    const [head, , tea, usb] = run(stock, {prompt: 'as a table'}).text.split('\n')
    expect(head).toMatch(/^\u200eשם\u200e +\u200eכמות\u200e +\u200eמחיר\u200e$/)
    expect(tea).toMatch(/^\u200eתה\u200e +3 +12$/)
    expect(displayWidth(tea)).toBe(displayWidth(usb))
  })
})

describe('rows that go on from the one above', () => {
  const rows = ['Fruit | Fig | £2', ' | Date | £3', 'Nuts | Pecan | £4']

  test('are listed under their name', () => {
    expect(run(table('Kind | Item | Cost', ...rows), {prompt: 'as a list'}).markdown).toBe(
      'Kind · Item · Cost\n\n**Fruit**\n\n* Fig · £2\n* Date · £3\n\n**Nuts**\n\n* Pecan · £4'
    )
  })

  test('do not include a total', () => {
    const {markdown} = run(table('Kind | Item | Cost', ...rows, ' | Total | £9'), {prompt: 'as a list'})
    expect(markdown).toMatch(/£4\n\n\*\*Total\*\* · \*\*£9\*\*$/)
  })

  test('are not those without a tick', () => {
    expect(types(table('Done | Task | Who', '✅ | Mow | Sam', ' | Sow | Al'), {prompt: 'as a list'})).toEqual([
      'list',
      'subtext'
    ])
  })
})

describe('gaps', () => {
  test.each([
    ['only a header', table('Name | Age'), 'Name · Age'],
    ['nothing at all', '| | |\n|-|-|\n| | |', ''],
    ['no header', '| | |\n|-|-|\n| Due | Friday |', 'Due: Friday'],
    ['one column', table('Fruit', 'Fig', 'Date'), 'Fruit\nFig\nDate'],
    [
      'a blank column',
      table('Task | Who | Notes', 'Mow | Sam | ', 'Sow | Al | '),
      'Mow\nSam\nSow\nAl\nTask · Who · Notes: —'
    ],
    ['a cell past the header', table('Task | Who', 'Mow | Sam | today'), 'Mow\nWho: Sam\ntoday\nTask']
  ])('a table with %s', (_, input, text) => expect(run(input).text).toBe(text))
})

describe('long tables', () => {
  const plots = (rows) => table('Plot | Crop | Kilos', ...times(rows, (n) => `P${n} | beans | ${n}`))

  test('40 rows are shown; of more, the first 40, with all attached', () => {
    expect(types(plots(40))).toEqual(['code'])
    const [code, note, file] = run(plots(41)).blocks
    expect(code.value.split('\n').at(-1)).toMatch(/^P40 /)
    expect(plainText(note)).toBe('First 40 of 41 rows. All of them are in table.csv.')
    expect(file.value).toBe(`Plot,Crop,Kilos\n${times(41, (n) => `P${n},beans,${n}\n`).join('')}`)
  })

  test('markdown has no files, so it has each row once and names none', () => {
    const markdown = String(remark().use(remarkGfm).use(remarkTableToEmbed).processSync(plots(45)))
    expect(markdown.match(/P\d+/g)).toEqual(times(45, (n) => `P${n}`))
    expect(markdown).not.toContain('csv')
  })

  test('asking for the full table lifts the cap', () => {
    expect(types(plots(41), {prompt: 'the full table'})).toEqual(['code'])
  })

  test('files keep links and quotes, are no CSV if they hold a formula, and differ in name', () => {
    const input = table('A | B', '[x, "y"](https://e.example/) | =1+1', '-5 | a<br>b')
    const files = run(`${input}\n\n${input}`, {maxRows: 1}).blocks.filter((node) => node.type === 'attachment')
    expect(files.map((file) => file.name)).toEqual(['table-csv.txt', 'table-2-csv.txt'])
    expect(files[0].value).toBe(`A,B\n"x, ""y"" (https://e.example/)",=1+1\n-5,"a\nb"\n`)
  })
})

describe('the prompt', () => {
  test.each([
    ['show it as a table', 'table'],
    ['Give me a table of prices', 'table'],
    ['compare them in table form', 'table'],
    ['as a list, not as a table', 'list'],
    ['give me a list', 'list'],
    ['in bullet points', 'list'],
    ['Pixel vs iPhone', 'compare'],
    ['book a table for two', undefined],
    ['who won in table tennis?', undefined],
    ['list my sets', undefined],
    ["don't put it in a table", undefined]
  ])('%j asks for %s', (prompt, wish) => expect(readWishes(prompt).layout).toBe(wish))

  test('"as a list" wins', () => {
    expect(types(shops, {prompt: 'as a list'})).toEqual(['subtext', 'list'])
  })

  test('"as a table" wins, and wraps cells to do so', () => {
    const input = table('Day | Plan', 'Mon | an easy run by the river', 'Tue | rest')
    expect(run(input, {prompt: 'as a table', width: 20}).text).toBe(
      'Day  Plan\n───  ──────────────\nMon  an easy run by\n     the river\n\nTue  rest'
    )
  })
})

test('a width that is no width is refused by name', () => {
  expect(() => run(shops, {width: 0})).toThrow('`width` must be 1 or more')
})

test('no layout loses a word, and no grid is too wide', () => {
  const shape = fc.constantFrom(
    '',
    '',
    '@',
    '@',
    '7',
    '**@**',
    '[@](https://e.example/)',
    '@<br>@',
    '- @<br>- @',
    '✅',
    '字 @',
    '@ '.repeat(9)
  )
  const rows = fc.array(fc.array(shape, {minLength: 1, maxLength: 6}), {minLength: 1, maxLength: 9})
  const prompts = fc.constantFrom('', 'as a table', 'as a list', 'compare')
  fc.assert(
    fc.property(rows, prompts, fc.integer({min: 10, max: 80}), ([header, ...body], prompt, width) => {
      let count = 0
      const source = [header, header.map(() => '-'), ...body].map((row) => `| ${row.join(' | ')} |`).join('\n')
      const {blocks, text} = run(
        source.replaceAll('@', () => `w${count++}x`),
        {prompt, width}
      )
      expect(new Set(text.match(/w\d+x/g)).size).toBe(count)
      const lines = blocks.flatMap((node) => (node.type === 'code' ? node.value.split('\n') : []))
      expect(lines.filter((line) => displayWidth(line) > width)).toEqual([])
    }),
    {seed: 1, numRuns: 400}
  )
})

describe('titles', () => {
  const prose = 'It walks every folder under the root, in order'

  test('rows that count from 1 are a numbered list, and others keep their numbers', () => {
    expect(run(table('Roll | Town', '1 | Hamlet', '2 | City')).markdown).toBe('1. Hamlet\n2. City\n\nRoll · Town')
    expect(run(table('Roll | Town', '1 | Hamlet', '3 | City')).markdown).toContain('**3**: City')
  })

  test('a count joins a name that has a note, but not one of two equals', () => {
    expect(run(table('Roll | Town | Note', `1 | Hamlet | ${prose}`, `2 | City | ${prose}`)).text).toContain(
      '1. Hamlet\n'
    )
    expect(run(table('Week | Am | Pm', `1 | ${prose} | ${prose}`, `2 | ${prose} | ${prose}`)).text).toContain(
      'Week 1\n'
    )
  })

  test('no bare number names a field', () => {
    const scores = (one, two) =>
      run(table('Score | Fee | Note', `${one} | £4 | ${prose}, and ${prose}`, `${two} | £5 | ${prose}`))
    expect(scores(750, 900).text).toContain('Score 750\n')
    expect(scores(1, 2).blocks[0].children[1]).toMatchObject({type: 'list', ordered: true})
  })

  test('a time joins the bold cell beside it', () => {
    const {text} = run(table('Time | Part | Plan', `10:00 | **Opening** | ${prose}`, `11:00 | **Close** | ${prose}`))
    expect(text).toContain(`10:00 · Opening\n${prose}`)
  })

  test('a lone row with a bold name is not read as pairs', () => {
    expect(run(table('Dear | Rolls | Tesla', '**Cheap** | Fiat | Leaf')).text).toBe(
      'Cheap\nRolls: Fiat · Tesla: Leaf\nDear'
    )
  })

  test('a tick of status leads its row', () => {
    const {text} = run(table('Claim | Code | Status', `Recursive | ${prose} | ✓`, `Sorted | ${prose} | ✗`))
    expect(text).toBe(`✓ Recursive\n${prose}\n✗ Sorted\n${prose}\nStatus · Claim · Code`)
  })

  test('a tick that answers another question stays a value', () => {
    const {text} = run(table('Claim | Code | Breaking?', `Recursive | ${prose} | ✓`, `Sorted | ${prose} | ✗`))
    expect(text).toContain(`Sorted\nCode: ${prose}\nBreaking? ✗`)
  })

  test('a column of row numbers joins the next, so that no header is repeated', () => {
    const {text} = run(table('Tip Number | Tip | Effect', `1 | Start at the root | ${prose}`, `2 | Sort it | ${prose}`))
    expect(text).toBe(`1. Start at the root\n${prose}\n2. Sort it\n${prose}\nTip Number · Tip · Effect`)
  })
})

describe('headers', () => {
  const listed = (...rows) => run(table(...rows), {prompt: 'as a list'}).markdown

  const boats = ['Boat | Hull | Rig', 'Tern | oak | gaff', 'Skua | elm | lug']

  test('the first is said once, in small print against the last row', () => {
    expect(listed(...boats)).toBe('* **Tern** — Hull: oak · Rig: gaff\n* **Skua** — Hull: elm · Rig: lug\n\nBoat')
    expect(run(table(...boats), {prompt: 'as a list'}).blocks[1]).toMatchObject({
      type: 'subtext',
      data: {continues: true}
    })
  })

  test('a card has it in its footer', () => {
    const [card] = run(table(...boats)).blocks
    expect(card.footer).toBe('Boat')
    expect(card.children.map(plainText)).toEqual(['Tern\nHull: oak · Rig: gaff', 'Skua\nHull: elm · Rig: lug'])
  })

  test('one with a link stays out of the footer, which would lose the address', () => {
    const {blocks, markdown} = run(table(...boats).replace('Boat', '[Boat](https://e.example/)'))
    expect(blocks[0].footer).toBeUndefined()
    expect(markdown).toContain('[Boat](https://e.example/)')
  })

  test.each([
    ['3', 'code'],
    ['✅', 'code'],
    ['08:15', 'code'],
    ['£3', 'subtext'],
    ['9 kg', 'subtext']
  ])('two columns with values like %s open with a %s', (value, type) => {
    expect(types(table('Boat | Out', `Tern | ${value}`, `Skua | ${value}`))[0]).toBe(type)
  })
})

describe('tidy records', () => {
  const listed = (...rows) => run(table(...rows), {prompt: 'as a list'})
  const prose = 'which walks every folder under the root, in order, and then writes down what it has found'

  test('a lone dash gets no label', () => {
    expect(listed('Job | Cost | Gain', 'Dig | £5 | -', 'Sell | — | £9').text).toBe(
      'Dig — Cost: £5\nSell — Gain: £9\nJob'
    )
  })

  test.each([
    ['in a column of ticks', 'Dig | ✓ | mud', 'Sell | - | shop'],
    ['in a row of ticks', 'Dig | - | ✓', 'Sell | some | all'],
    ['as code', 'Dig | `-` | mud', 'Sell | add | shop']
  ])('a dash stays %s', (_, ...rows) => {
    expect(listed('Job | Sign | Place', ...rows).text).toContain('Sign: -')
  })

  test('a row with no values is only its name', () => {
    expect(run(table('Part | Who | Where', 'Talk | Sam | hall', 'Lunch | | ')).text).toMatch(/\nLunch\nPart$/)
  })

  test('a number joins a sentence and takes no bullet, but the value under it does', () => {
    expect(
      listed('# | Fix | File', `2 | **Scan**, ${prose} | ${prose}`, `5 | **Sort**, ${prose} | ${prose}`).markdown
    ).toBe(`2\\. **Scan**, ${prose}\n\n* File: ${prose}\n\n5\\. **Sort**, ${prose}\n\n* File: ${prose}\n\nFix`)
  })

  test('a title holds to its values, however it is styled', () => {
    const {blocks} = listed('Case | Act | End', ...times(2, (n) => `**Mill** (190${n}) | ${prose} | ${prose}`))
    expect(blocks.slice(0, -1).map(({data}) => data)).toEqual(
      times(2, () => [{introduces: true}, {continues: true}]).flat()
    )
  })

  test('rows with a bullet of their own are a list under the row above', () => {
    expect(listed('Page | Path', 'Boats | /b', '‣ Tern | /t', '‣ Skua | /s', 'Fares | /f').markdown).toContain(
      '* **Boats**: /b\n  * **Tern**: /t\n  * **Skua**: /s\n* **Fares**: /f'
    )
  })

  test('one row that goes on from another does not spread out the rest', () => {
    const {blocks, text} = listed('Job | Cost | Gain', ...times(4, (n) => `J${n} | £${n} | `), ' | | £9')
    expect(blocks.map(({type}) => type)).toEqual(['list', 'subtext'])
    expect(text).toMatch(/J4\nCost: £4\nGain: £9\nJob$/)
  })

  test('values of a group that would wrap beside their bullet take a line each', () => {
    expect(listed('Deal | Takings | Savings', 'Sale | +£45,000 | +£45,000', ' | -£9 | ').text).toContain(
      'Takings: +£45,000\nSavings: +£45,000'
    )
  })

  test('short values get bullets where their labels make them wrap', () => {
    const {markdown} = listed(
      'Part | The old ferry from Oban (1974) | The new ferry from Oban (2031)',
      ...times(2, (n) => `P${n} | painted steel | bare alloy`)
    )
    expect(markdown).toContain('**P1**\n\n* The old ferry from Oban (1974): painted steel\n* The new')
  })
})
