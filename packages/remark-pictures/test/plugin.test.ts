import {spawnSync} from 'node:child_process'
import {Renderer} from '@takumi-rs/core'
import {remark} from 'remark'
import remarkDiscord from 'remark-discord'
import remarkPictures from 'remark-pictures'
import remarkPresetPeter, {render} from 'remark-preset-peter'
import {toSlack} from 'remark-preset-peter/slack'
import {toTelegram} from 'remark-preset-peter/telegram'
import {unified} from 'unified'
import {afterEach, describe, expect, test, vi} from 'vitest'
import {markdown} from '../../remark-preset-peter/src/plugins.ts'
import {SIGNS} from '../src/hard-maths.ts'
import {TYPE} from '../src/look.ts'
import {createPainter} from '../src/painter.ts'
import {arrange} from '../src/table/arrange.ts'

const times = (count, make) => Array.from({length: count}, (_, index) => make(index))
const fence = (lang, source) => `\`\`\`${lang}\n${source}\n\`\`\``
const table = (rows, cell = (row, column) => `calm at pier ${row}${column}`) =>
  [times(5, (column) => `Harbour ${column}`), times(5, () => '-')]
    .concat(times(rows, (row) => times(5, (column) => cell(row, column))))
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n')
const withCell = (text) => table(3, (row, column) => (row === 1 && column === 1 ? text : `calm at pier ${row}`))
const filesOf = (messages) => messages.flatMap(({files = []}) => files)
const MATRIX = fence('math', '\\begin{pmatrix}1&2\\\\3&4\\end{pmatrix}')

async function draw(input, {settings = {}, ...options} = {}) {
  const result = await render(input, {...options, plugins: [[remarkPictures, settings]]})
  const files = filesOf(result.messages)
  const text = result.messages.map(({content}) => content ?? '').join('\n')
  return {...result, files, text, names: files.map(({name}) => name)}
}

async function expectText(input, warning) {
  const {messages, warnings} = await draw(input)
  expect(messages).toEqual((await render(input)).messages)
  expect(warnings).toEqual(warning ? [expect.stringMatching(warning)] : [])
}

const sizeOf = (png) => [16, 20].map((at) => Buffer.from(png).readUInt32BE(at))

/** The pixels of a picture, as rows of `rrggbb`. */
async function pixelsOf(png) {
  const [width, height] = sizeOf(png)
  const raw = await new Renderer().render({type: 'image', src: png}, {width, height, format: 'raw'})
  return times(height, (y) => times(width, (x) => raw.toString('hex', (y * width + x) * 4, (y * width + x) * 4 + 3)))
}

describe('tables', () => {
  test('a wide one is a picture whose alt text has every cell, and the type stays', async () => {
    const {files, text, type, warnings} = await draw(`Today:\n\n${table(3)}`)
    expect([text, type, warnings]).toEqual(['Today:', 'data_table', []])
    expect(files).toHaveLength(1)
    expect(Buffer.from(files[0].attachment).toString('latin1', 1, 4)).toBe('PNG')
    expect(files[0].description.match(/Harbour \d|pier \d\d/g)).toHaveLength(20)
  })

  test.each([
    ['a small one', '|Ferry|Leaves|\n|-|-|\n|Heron|08:15|\n|Otter|09:40|'],
    ['a card with a line for each row', '|Shop|Price|State|\n|-|-|-|\n|eBay|£3|New|\n|Etsy|£4|Used|'],
    [
      'a card that becomes a grid',
      '|Tent|Shape|For|\n|-|-|-|\n|A|ridge|strong wind and heavy rain|\n|B|dome|sun|\n\nTake A.'
    ],
    ['a list of links', `|Page|Address|\n|-|-|\n${`|Tides|https://example.com/${'t'.repeat(80)}|\n`.repeat(2)}`],
    ['one with an image and a mention', withCell('![map](https://example.com/a.png) <@100000000000000001>')]
  ])('%s stays as it is without pictures', (_, input) => expectText(input))

  test('one of paragraphs stays text, and so does another under the same header', () =>
    expectText(`${table(3)}\n\n${table(3, () => 'a long sentence about the sea '.repeat(6))}`, /holds too much/))

  test.each([
    [
      'a card with several lines a row',
      '|Bike|Wet|Dry|\n|-|-|-|\n|Tourer|keeps going in the rain|slow on the flat|\n|Racer|slips|fast|'
    ],
    ['two columns of sentences', `|Day|Plan|\n|-|-|\n${`|Mon|${'an easy run by the river, '.repeat(4)}|\n`.repeat(2)}`]
  ])('%s is drawn', async (_, input) => expect((await draw(input)).names).toEqual(['table.png']))

  const wide = (rows, columns) =>
    [times(columns, (at) => `Pier${at}`), times(columns, () => '-')]
      .concat(times(rows, (row) => times(columns, (at) => `calm${row}x${at}`)))
      .map((cells) => `|${cells.join('|')}|`)
      .join('\n')
  const headersOf = ({files}) => files.flatMap(({description}) => description?.split('\n')[1] ?? [])

  test('a few rows of many columns are turned', async () => {
    expect(headersOf(await draw(wide(2, 9)))).toEqual(['Pier0 | calm0x0 | calm1x0'])
  })

  test('many rows of many columns are split, and each part has the first column', async () => {
    expect(headersOf(await draw(wide(9, 9)))).toEqual([
      'Pier0 | Pier1 | Pier2 | Pier3 | Pier4',
      'Pier0 | Pier5 | Pier6 | Pier7 | Pier8'
    ])
  })

  test('where the first column only numbers the rows, each part has their names too', async () => {
    const numbered = wide(9, 9).replace(/calm(\d)x0/g, (_, row) => Number(row) + 1)
    expect(headersOf(await draw(numbered))).toEqual([
      'Pier0 | Pier1 | Pier2 | Pier3 | Pier4 | Pier5',
      'Pier0 | Pier1 | Pier6 | Pier7 | Pier8'
    ])
  })

  test('no type is under 9 points in a phone’s 310 by 350, and no cell is left out', async () => {
    const painter = await createPainter('calm', [], 'en')
    for (const [height, width] of [
      [3, 12],
      [12, 9],
      [41, 5],
      [18, 6],
      [30, 3]
    ]) {
      const cell = (row, at) => [{type: 'text', value: `calm${row}x${at}${' sea'.repeat((row * at) % 4)}`}]
      const rows = times(height, (row) => times(width, (at) => cell(row, at)))
      const pages = await arrange(rows, [], painter)
      for (const {size} of pages) expect(TYPE * Math.min(310 / size.width, 350 / size.height)).toBeGreaterThanOrEqual(9)
      expect(new Set(pages.flatMap((page) => page.rows.flat())).size).toBe(height * width)
    }
  })

  test('the items of a list in a cell get bullets, and a minus stays', async () => {
    const altOf = async (cell) => (await draw(withCell(cell))).files[0].description
    expect(await altOf('* fog<br>* rain')).toContain('• fog / • rain')
    expect(await altOf('- 4<br>- 5')).toContain('- 4 / - 5')
  })

  test('in a column of lists, a lone item gets a bullet too', async () => {
    const {files} = await draw(withCell('- fog<br>- rain').replace('calm at pier 2 | calm at pier 2', 'calm | - hail'))
    expect(files[0].description).toContain('• hail')
  })

  test('one that was asked for as a list stays a list', async () => {
    expect((await draw(table(3), {prompt: 'Show the harbours as a list'})).names).toEqual([])
  })

  test('one that a JSON summary makes is drawn', async () => {
    const record = (row) => Object.fromEntries(times(5, (column) => [`harbour_${column}`, `calm at pier ${row}`]))
    expect((await draw(JSON.stringify(times(4, record)))).names).toEqual(['table.png'])
  })

  test('a long one takes several pictures, each with the header, and no row is lost', async () => {
    const {files} = await draw(table(20, (row, column) => `a calm sea at the pier ${row}${column}`))
    const pictures = files.filter(({name}) => name.endsWith('.png'))
    expect(pictures.length).toBeGreaterThan(1)
    const [first, second] = await Promise.all(pictures.slice(0, 2).map(({attachment}) => pixelsOf(attachment)))
    expect(second.slice(0, 60).join()).toBe(first.slice(0, 60).join())
    for (const {description} of pictures) expect(description.length).toBeLessThanOrEqual(1024)
    expect(pictures[0].description).toMatch(/\nAll of it is in table\.csv\.$/)
    const csv = Buffer.from(files.find(({name}) => name === 'table.csv').attachment).toString()
    expect(csv.trim().split('\n')).toHaveLength(21)
  })

  test('a wide one has a pixel for each of a phone’s, and its last column is in the picture', async () => {
    const rows = await pixelsOf((await draw(table(3, (row, column) => `Harbours${row}${column}`))).files[0].attachment)
    expect(rows[0]).toHaveLength(930)
    const inked = rows.flatMap((row) => row.lastIndexOf('1b1f27'))
    expect(Math.max(...inked)).toBeGreaterThan(880)
    expect(Math.max(...inked)).toBeLessThan(925)
  })

  test('one that is cut has its CSV once', async () => {
    const {names, text} = await draw(table(45))
    expect(names.filter((name) => !name.endsWith('.png'))).toEqual(['table.csv'])
    expect(names).toContain('table.png')
    expect(text).toContain('First 40 of 45 rows')
  })

  test.each(['[tides](https://example.com/t)', '[tides][t]'])('the link %s is listed below', async (link) => {
    const {text, names} = await draw(`${withCell(link)}${link.endsWith(']') ? '\n\n[t]: https://example.com/t' : ''}`)
    expect(names).toEqual(['table.png'])
    expect(text).toContain('calm at pier 1: [tides](<https://example.com/t>)')
  })

  test('alt text is in the locale', async () => {
    expect((await draw(table(3), {locale: 'de'})).files[0].description).toMatch(/^Tabelle:\n/)
  })
})

describe('fonts', () => {
  afterEach(() => vi.unstubAllEnvs())
  const [korean] = String(spawnSync('fc-list', ['-f', '%{file}\n', ':lang=ko:lang=ja']).stdout ?? '').split('\n')

  test.skipIf(!korean)('other scripts come from the system, or from `fonts`', async () => {
    expect((await draw(withCell('港のフェリー'))).names).toEqual(['table.png'])
    vi.stubEnv('PATH', '')
    await expectText(withCell('항구'), /no font has U\+D56D/)
    expect((await draw(withCell('항구'), {settings: {fonts: [korean]}})).names).toEqual(['table.png'])
  })

  test('Latin, Greek, Cyrillic, signs and emoji need none of the system', async () => {
    vi.stubEnv('PATH', '')
    const {names, warnings} = await draw(withCell('Żółć ệ Ωμέγα Привет → ≤ ✓ ✅ 👍🏽 `я`'))
    expect([names, warnings]).toEqual([['table.png'], []])
  })

  test('a character that no font has gives text', () => expectText(withCell('\u{10fffd}'), /no font has U\+10FFFD/))

  test('a font that cannot be read is named', async () => {
    const {names, warnings} = await draw(table(3), {settings: {fonts: ['no-such-font.ttf']}})
    expect([names, warnings]).toEqual([[], [expect.stringContaining('no-such-font.ttf')]])
  })
})

describe('charts', () => {
  const lengthsOf = async (source) => {
    const rows = await pixelsOf((await draw(source)).files[0].attachment)
    const counts = rows.map((row) => row.filter((color) => color === '2759c4').length)
    return counts.filter((count, y) => count > 0 && counts[y - 8] > 0 && !counts[y - 9])
  }

  test.each([fence('chart', 'bar\nPier,Boats\nA,1000\nB,500\nC,900'), fence('bar', 'A: 1,000\nB: 500\nC: 900')])(
    'bars start at zero, and are as long as their values',
    async (source) => {
      const [a, b, c] = await lengthsOf(source)
      expect(b / a).toBeCloseTo(0.5, 1)
      expect(c / a).toBeCloseTo(0.9, 1)
    }
  )

  test('a slice has its share of the pie', async () => {
    const pixels = (await pixelsOf((await draw(fence('chart pie', 'A,3\nB,1'))).files[0].attachment)).flat()
    const area = (color) => pixels.filter((pixel) => pixel === color).length
    expect(area('2759c4') / area('e8890c')).toBeCloseTo(3, 0)
  })

  test('the kind may follow the language or open the fence', async () => {
    const sources = [
      fence('chart line', 'A,3\nB,1'),
      fence('Chart', 'Line\r\nA,3\r\n\r\nB,1'),
      fence('chart', 'A,3\nB,1')
    ]
    const [info, first, bar] = await Promise.all(
      sources.map(async (source) => (await draw(source)).files[0].attachment)
    )
    expect(Buffer.compare(info, first)).toBe(0)
    expect(Buffer.compare(info, bar)).not.toBe(0)
  })

  test('one that does not parse stays readable', async () => {
    await expectText(fence('chart', 'A,3\nB,lots'), /"lots" is not a number/)
    expect((await render(fence('chart line', 'A,3\nB,1'))).messages[0].content).toContain('line\nA,3\nB,1')
  })

  test('a long one has its source attached', async () => {
    const source = `line\nDay,Boats\n${times(300, (day) => `${day},${day % 17}`).join('\n')}`
    const {files, names} = await draw(fence('chart', source))
    expect(names).toEqual(['chart.png', 'chart.txt'])
    expect(Buffer.from(files[1].attachment).toString()).toBe(`${source}\n`)
  })
})

describe('diagrams', () => {
  test.each([
    fence('spark', '1 4 2 8'),
    fence('flow', 'a -> b'),
    fence('mermaid', 'graph TD\nconstructor --> __proto__\nB["</svg><image href=x/>"]')
  ])('%j is drawn', async (source) => {
    const {names, text, warnings} = await draw(source)
    expect([names.length, text, warnings]).toEqual([1, '', []])
  })

  test('a long one is drawn after a task, where code would be folded', async () => {
    const source = fence('mermaid', `graph TD\n${times(18, (at) => `n${at >> 1} --> n${at + 1}`).join('\n')}`)
    expect((await draw(`Done.\n\n${source}`, {prompt: 'fix the build'})).names).toEqual(['diagram.png'])
  })

  test.each([
    ['chart', times(400, (at) => `The pier with the number ${at},1`)],
    ['mermaid', ['graph TD', ...times(400, (at) => `harbour${at} --> harbour${at + 1}`)]]
  ])('a %s fence past the limit is attached, and a warning says so', async (lang, lines) => {
    const {names, warnings} = await draw(fence(lang, lines.join('\n')))
    expect([names, warnings]).toEqual([[expect.not.stringMatching(/png$/)], [expect.stringContaining('too long')]])
  })

  test('source that was asked for stays', async () => {
    const {text, names} = await draw(fence('mermaid', 'graph TD\nA --> B'), {prompt: 'Write it in Mermaid'})
    expect([text.includes('A --> B'), names]).toEqual([true, ['diagram.png']])
  })

  test('another kind stays text', () => expectText(fence('mermaid', 'gantt\ntitle A'), /"gantt" is not a kind/))
  test('an open fence stays text', () => expectText('```mermaid\ngraph TD\nA --> B'))
  test('one too wide for a phone stays text', () =>
    expectText(fence('mermaid', `graph TD\nA[${'W'.repeat(90)}]`), /too large to read/))
})

describe('maths', () => {
  test.each(SIGNS)('$name', ({test: matches, example, lookAlike}) => {
    expect([matches(...example), matches(...lookAlike)]).toEqual([true, false])
  })

  test('a matrix is drawn, with its source as alt text', async () => {
    const {files} = await draw(MATRIX)
    expect(files.map(({description}) => description)).toEqual([expect.stringContaining('1&2\\\\3&4')])
    expect((await pixelsOf(files[0].attachment)).flat()).toContain('1b1f27')
  })

  test('a simple formula stays text', () => expectText('$$E = mc^2$$'))

  test.each([
    '\\def\\a{\\a}\\a',
    '\\input{a}',
    '\\href{https://example.com}{a}',
    '\\require{html}',
    '\\DeclareMathOperator{\\a}{\\a}',
    '\\rule{900em}{900em}',
    '{'
  ])('%s is not run', (latex) =>
    expectText(fence('math', `\\begin{matrix}${latex}\\end{matrix}`), /^A formula stayed text: /)
  )
})

describe('in a processor', () => {
  const input = `${table(3)}\n\n${fence('chart', 'A,1\nB,2')}`

  test.each([
    ['after the preset', () => unified().use(remarkPresetPeter).use(remarkPictures)],
    ['before the preset', () => unified().use(remarkPictures).use(remarkPresetPeter)],
    ['with only a compiler', () => unified().use(markdown).use(remarkPictures).use(remarkDiscord)]
  ])('%s', async (_, make) => {
    expect(filesOf((await make().process(input)).result).map(({name}) => name)).toEqual(['table.png', 'chart.png'])
  })

  test('nothing is drawn for a target that takes no pictures', async () => {
    const chart = fence('chart', 'A,1\nB,2')
    expect(String(await remark().use(remarkPictures).process(chart))).toBe(`${chart}\n`)
    for (const to of [toSlack, toTelegram])
      expect(await to(input, {plugins: [remarkPictures]})).toEqual(await to(input))
  })

  test('with files, Telegram gets both pictures, and Slack keeps its own table', async () => {
    const namesFrom = async (to, options) =>
      filesOf((await to(input, {...options, plugins: [remarkPictures]})).messages).map(({name}) => name)
    expect(await namesFrom(toTelegram, {telegram: {files: true}})).toEqual(['table.png', 'chart.png'])
    expect(await namesFrom(toSlack, {slack: {files: true}})).toEqual(['chart.png'])
  })

  test('past `maxPictures` the rest is text', async () => {
    const charts = times(4, (at) => fence('chart', `A${at},1\nB,2`)).join('\n\n')
    const {names, text, warnings} = await draw(charts, {settings: {maxPictures: 2}})
    expect(names).toEqual(['chart.png', 'chart-2.png'])
    expect(text).toMatch(/A2,1.*A3,1/s)
    expect(warnings).toEqual(['A chart stayed text: a reply has at most 2 pictures'])
  })

  test.each([{maxPictures: 0}, {fonts: 'a.ttf'}])('%j is refused', async (settings) => {
    await expect(draw('Hello', {settings})).rejects.toThrow(/^remark-pictures: `/)
  })
})
