import {expect, test} from 'vitest'
import {lines, show} from './show.js'

const table = (input, options = {}) => show('data_table', input, options)
const markdown = (...rows) =>
  rows
    .toSpliced(1, 0, rows[0].replace(/[^|]+/g, '-'))
    .map((row) => `|${row}|`)
    .join('\n')
const shops = markdown(
  'Shop|Condition|Delivery',
  'Brick Barn|New and sealed|Next day',
  'Toy Attic|Open box|Collection only'
)
const sales = (count) =>
  markdown(
    'Item|Sold|Price|Fees|Net',
    ...lines(count, (row) => `Lot ${row}|${row}|£${row}0|£${row}|£${row * 9}`).split('\n')
  )

test('two columns read as lines', async () => {
  const seen = await table(markdown('Set|Price', 'Crane|£380', 'Tractor|£95'))
  expect(seen.text).toMatch(/Crane\W+£380\nTractor\W+£95/)
  expect(seen.embeds).toEqual([])
})

test('a small table is a blurple embed with a field for each row, in which values are named', async () => {
  expect((await table(shops)).embeds).toMatchObject([
    {
      color: 0x5865f2,
      footer: {text: 'Shop'},
      fields: [
        {name: 'Brick Barn', value: 'Condition: New and sealed\nDelivery: Next day'},
        {name: 'Toy Attic', value: 'Condition: Open box\nDelivery: Collection only'}
      ]
    }
  ])
})

test('a comparison of three columns reads as lines, where its values explain themselves', async () => {
  const prices = markdown('Shop|Price|Condition', 'Brick Barn|£380|New and sealed', 'Toy Attic|£310|Open box')
  const seen = await table(prices, {prompt: 'compare the shops'})
  expect(seen.embeds).toEqual([])
  expect(seen.text).toMatch(/^Toy Attic: £310 · Open box$/m)
})

test('the sentence before an embed is the content above it', async () => {
  const {messages} = await table(`Two shops have it.\n\n${shops}`)
  expect(messages).toMatchObject([{content: 'Two shops have it.', embeds: [{}]}])
})

test('numbers are a grid whose columns line up', async () => {
  const rows = (await table(sales(12))).code[0].value.split('\n')
  expect(rows).toHaveLength(14)
  expect(new Set(rows.map((row) => row.length)).size).toBe(1)
})

test('a grid of over 30 lines is not folded like code', async () => {
  const seen = await table(sales(40))
  expect(seen.text).toContain('Lot 40')
  expect(seen.files).toEqual([])
})

test('past 40 rows, the whole table is attached', async () => {
  const seen = await table(sales(60))
  expect(seen.text).not.toContain('Lot 41')
  expect(seen.files[0].text).toContain('Lot 60')
})

test('"whole" shows every row', async () => {
  expect((await table(sales(60), {prompt: 'the whole month please'})).text).toContain('Lot 60')
})

test('"as a table" gives a grid, and "as a list" none', async () => {
  expect((await table(shops, {prompt: 'show it as a table'})).code).toHaveLength(1)
  expect(await table(sales(8), {prompt: 'give it as a list'})).toMatchObject({code: [], embeds: []})
})

test('a link in a cell still works', async () => {
  const seen = await table(shops.replace('Open box', '[Open box](https://example.com/7)'))
  expect(seen.links).toEqual([{url: 'https://example.com/7', label: 'Open box'}])
})

test('a wide table keeps every header and cell, and shows no pipe', async () => {
  const cells = lines(7, (column) => `a rather long value ${column}`).split('\n')
  const {text} = await table(markdown('Name|Size|Colour|Maker|Origin|Rating|Notes', cells.join('|')))
  for (const cell of [...cells, 'Name', 'Origin', 'Notes']) expect(text).toContain(cell)
  expect(text).not.toContain('|')
})
