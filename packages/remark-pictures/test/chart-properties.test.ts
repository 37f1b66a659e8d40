// Figures that are written in many ways are drawn as their author meant them, or not at all.
import fc from 'fast-check'
import {render} from 'remark-preset-peter'
import {expect, test} from 'vitest'
import {settings} from '../../../tests/properties/generators.ts'
import {readBars, readChart, readTrends} from '../src/chart/read.ts'

const NOTATIONS = ['en', 'de', 'fr', 'de-CH', 'en-IN'].flatMap((language) =>
  [true, false].map((useGrouping) => ({language, format: new Intl.NumberFormat(language, {useGrouping}).format}))
)
const UNITS = [
  ['', ''],
  ['', ''],
  ['£', ''],
  ['', '%'],
  ['', ' ms'],
  ['', ' €'],
  ['~', ''],
  ['', ' (est.)'],
  ['$', 'k', 1e3]
]
const NAMES = ['Jane', 'Mark', 'Julia', 'Augusta', 'North, upper', 'Bar', 'Pier "A"', '日本', 'Decor']
const HEADERS = ['Sales', 'Q1', '2024', '2024 (£)', '2024 sales', '2024 %', '7 days', 'p95 (ms)', '% done', '2023/24']

const number = fc
  .tuple(fc.oneof(fc.nat(999), fc.nat(9999), fc.nat(9_999_999)), fc.constantFrom(1, 1, 1, -1, 10, 100, 1000))
  .map(([digits, divisor]) => digits / divisor || 0)

/** The reader is told the author's language, as a caller does with `locale`. */
const figures = fc
  .record({
    numbers: fc.array(number, {minLength: 2, maxLength: 4}),
    labels: fc.shuffledSubarray(NAMES, {minLength: 4, maxLength: 4}),
    notation: fc.constantFrom(...NOTATIONS),
    unit: fc.constantFrom(...UNITS)
  })
  .map(({numbers, labels, notation: {language, format}, unit: [before, after, scale = 1]}) => ({
    language,
    decimalComma: format(0.5).includes(','),
    labels: labels.slice(0, numbers.length),
    values: numbers.map((value) => value * scale),
    cells: numbers.map((value) => before + format(value) + after)
  }))

const quoted = (cell) => (/[,"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)
const FORMS = {
  csv: (rows) => rows.map((row) => row.map(quoted).join(',')),
  spaced: (rows) => rows.map((row) => `  ${row.map(quoted).join(', ')} `),
  careless: (rows) => rows.map((row) => row.join(',')),
  semicolons: (rows) => rows.map((row) => row.join(';')),
  tabs: (rows) => rows.map((row) => row.join('\t')),
  pipes: (rows) => rows.map((row) => `| ${row.join(' | ')} |`)
}

function attempt(read) {
  try {
    return read()
  } catch (error) {
    expect(error.name).toBe('Error')
  }
}

function expectFigures({series}, {values, cells}) {
  expect(series.map((one) => one.values.map((value) => value?.written))).toEqual([cells])
  for (const [at, {value}] of series[0].values.entries()) expect(value).toBeCloseTo(values[at], 4)
}

test('a chart fence gives its author’s labels and figures, or is refused', () => {
  let read = 0
  const layout = fc.record({
    form: fc.constantFrom(...Object.keys(FORMS)),
    header: fc.option(fc.constantFrom(...HEADERS)),
    opener: fc.constantFrom('', 'bar', 'Pie: Sales in 2024', 'type: line', 'Sales by pier'),
    end: fc.constantFrom('\n', '\r\n', '\n\n')
  })
  fc.assert(
    fc.property(figures, layout, (data, {form, header, opener, end}) => {
      const rows = [...(header ? [['Who', header]] : []), ...data.labels.map((label, at) => [label, data.cells[at]])]
      // With no header and no quotes, nothing could say which commas part the values.
      fc.pre(header || form !== 'careless')
      const chart = attempt(() => readChart([opener, ...FORMS[form](rows)].join(end), '', data.decimalComma))
      if (!chart) return
      read++
      expect(chart.labels).toEqual(data.labels)
      expectFigures(chart, data)
      // Names lie on no scale.
      if (!opener) expect(chart.kind).toBe('bar')
    }),
    settings(2000)
  )
  expect(read).toBeGreaterThan(settings(2000).numRuns / 5)
})

test('so do bar and spark fences', () => {
  fc.assert(
    fc.property(figures, fc.constantFrom(' ', ', '), (data, gap) => {
      const lines = data.labels.map((label, at) => `${label}: ${data.cells[at]}`)
      const bars = attempt(() => readBars(lines.join('\n'), '', data.decimalComma))
      if (bars) expectFigures(bars, data)
      const trend = attempt(() => readTrends(`Sales: ${data.cells.join(gap)}`, '', data.decimalComma))
      if (trend) expectFigures(trend, data)
    }),
    settings(1000)
  )
})

test('bars in text are as long as their figures, or the fence stays as written', async () => {
  await fc.assert(
    fc.asyncProperty(figures, async ({cells, values, language}) => {
      const source = cells.map((cell, at) => `${'ABCD'[at]}: ${cell}`).join('\n')
      const {messages} = await render(`\`\`\`bar\n${source}\n\`\`\``, {locale: language})
      const {content} = messages[0]
      if (content.includes(source)) return
      const lengths = content.match(/^[A-D] .*/gm).map((line) => line.match(/[█-▏░]/g)?.length ?? 0)
      const scale = Math.max(...lengths) / (Math.max(...values.map(Math.abs)) || 1)
      for (const [at, length] of lengths.entries())
        expect(Math.abs(length - Math.abs(values[at]) * scale)).toBeLessThan(2)
    }),
    settings(200)
  )
})

test('a chart fence with no picture stays as written', async () => {
  await fc.assert(
    fc.asyncProperty(figures, fc.constantFrom(...Object.keys(FORMS)), async ({labels, cells}, form) => {
      const source = FORMS[form]([['Who', 'Sales'], ...labels.map((label, at) => [label, cells[at]])]).join('\n')
      const {messages} = await render(`Sales:\n\n\`\`\`chart\n${source}\n\`\`\``)
      expect(messages[0].content).toContain(source)
    }),
    settings(50)
  )
})

test.each([
  ['bar', 'A: 1.200\nB: 950', false],
  ['bar', 'A: 0,125\nB: 0,5', false],
  ['spark', '950 1.200 980', false],
  ['bar', 'A: 1.200\nB: 3.400', true],
  ['bar', 'A: 1,200\nB: 950', true]
])('a %s fence of %j is drawn in text: %s', async (kind, source, isDrawn) => {
  const {messages} = await render(`\`\`\`${kind}\n${source}\n\`\`\``)
  expect(messages[0].content.includes('█')).toBe(isDrawn)
})
