import fc from 'fast-check'
import {expect, test} from 'vitest'
import {ticksFor, writeTicks} from '../src/chart/line.ts'
import {isWhole} from '../src/chart/pie.ts'
import {positionsOf} from '../src/chart/positions.ts'
import {type Chart, readChart} from '../src/chart/read.ts'

const read = (source, decimalComma = false) => readChart(source, '', decimalComma)
const numbersOf = ({series}) => series.map(({values}) => values.map((value) => value?.value))
const SEEDED = {seed: 15, numRuns: 500}

test.each([
  ['Pier,Boats\nA,1\nB,-2.5', [[1, -2.5]]],
  ['A,1\nB,2', [[1, 2]]],
  ['A,2000 users\nB,1 user', [[2000, 1]]],
  ['Pier, Fare\n"A, north", "£1,200"\nB, £950', [[1200, 950]]],
  ['| Pier | 2024 |\n|:--|--:|\n| **A** | 1.2k |\n| B | n/a |\n| C | 0.125 |', [[1200, undefined, 0.125]]],
  ['Pier;Tiefe\nA;1,5\nB;12,25', [[1.5, 12.25]]],
  ['Pier\tDepth\nA\t1.250\nB\t1.5', [[1.25, 1.5]]],
  ['Pier,2024,2025\nA,1,2', [[1], [2]]]
])('%j is read', (source, numbers) => {
  expect(numbersOf(read(source))).toEqual(numbers)
})

test.each([
  ['Pier,Fare\nA,1,200\nB,950', /same number of values/],
  ['Pier,Fare\nA,1.200\nB,950', /two different numbers/],
  ['Pier;Fare\nA;1,200\nB;950', /two different numbers/],
  ['|A|"x"|\n|-|-|\n|a|1,200|\n|b|1,5|', /two different numbers/],
  ['Pier, A, B\nNorth, 1,200', /mark thousands/],
  ['Pier,Wait\nA,2 s\nB,300 ms', /different units/],
  ['Pier,Sales\nA,900\nB,2 million', /different units/],
  ['Pier,Wait\nA,5-10\nB,3', /not a number/],
  ['Pier,Wait\nA,<5\nB,3', /not a number/],
  ['Pier,Wait\nA,5:30\nB,3', /not a number/],
  ['Pier,2024\nA,5', /header or a value/],
  ['Pier,2024 (£)\nA,5', /header or a value/],
  ['Pier,2024 %\nA,5%', /header or a value/],
  ['A,1,2\nB,3,4', /no header/],
  ['Pier,Fare\n"A,1\nB",2', /quotes/],
  ['A 5\nB,1\nC,2', /same number of values/],
  ['Pier,Fare', /no values/]
])('%j is not guessed at', (source, reason) => {
  expect(() => read(source)).toThrow(reason)
})

test('a comma before three digits is unclear in a language with decimal commas', () => {
  expect(() => read('A,"1,200"\nB,950', true)).toThrow(/two different numbers/)
})

test.each([
  ['A,60%\nB,40%', true],
  ['A,60%\nB,70%', false],
  ['A,5\nB,-1\nC,3', false],
  ['A,5\nB,3\nTotal,8', false],
  ['A,5\nB,\nC,3', false]
])('%j makes a pie: %s', (source, expected) => {
  expect(isWhole(read(source))).toBe(expected)
})

test.each([
  [['2026-03-01', '2026-03-02', '2026-03-05']],
  [['Mar 1', 'Mar 2', 'Mar 5']],
  [['9:00', '9:30', '11:00']],
  [['Week 1', 'Week 2', 'Week 5']],
  [['50', '40', '10']]
])('%j lie at their true distances', (labels) => {
  expect(positionsOf(labels).map(Math.abs)).toEqual([0, 0.25, 1])
})

test('names that start like months lie on no scale', () => {
  expect(read('Jane,1\nMark,5\nJulia,2').kind).toBe('bar')
  expect(read('Jan.,1\nMarch,5\nSept,2').kind).toBe('line')
})

test('a scale spans its values in even steps', () => {
  fc.assert(
    fc.property(fc.array(fc.integer(), {minLength: 1}), fc.constantFrom(1, 8, 1000), (whole, divisor) => {
      const numbers = whole.map((number) => number / divisor)
      const ticks = ticksFor(numbers)
      expect(ticks[0]).toBeLessThanOrEqual(Math.min(...numbers))
      expect(ticks.at(-1)).toBeGreaterThanOrEqual(Math.max(...numbers))
      expect((ticks.at(-1) - ticks[0]) / (ticks[1] - ticks[0])).toBeCloseTo(ticks.length - 1)
    }),
    SEEDED
  )
})

test('any source is refused with a reason, or keeps every row and digit', () => {
  const cell = fc.oneof(
    {weight: 8, arbitrary: fc.nat(999).map(String)},
    fc.string({unit: fc.constantFrom(...'12.,;|" -%ak\t'), maxLength: 4})
  )
  const rows = fc.array(fc.tuple(cell, cell), {minLength: 1, maxLength: 4})
  let accepted = 0
  fc.assert(
    fc.property(rows, fc.constantFrom(',', ';', '|', '\t', ', '), (cells, delimiter) => {
      const source = [['Pier', 'Boats'], ...cells].map((row) => row.join(delimiter)).join('\n')
      let chart: Chart
      try {
        chart = read(source)
      } catch (error) {
        return void expect(error.name).toBe('Error')
      }
      accepted++
      const kept = chart.labels.map((label, at) => label + chart.series.map(({values}) => values[at]?.written).join())
      expect(kept.join().replace(/\D/g, '')).toBe(source.replace(/\D/g, ''))
    }),
    {...SEEDED, numRuns: 3000}
  )
  expect(accepted).toBeGreaterThan(1000)
})

test.each([
  ['A,$900k\nB,$1.1bn', [0, 5e8, 1.5e9], ['$0', '$0.5bn', '$1.5bn']],
  ['A,-2.5k users\nB,1k users', [-3000, 0, 1000], ['−3k', '0', '1k']],
  ['A,5km\nB,9km', [5, 10], ['5 km', '10 km']],
  ['A,900\nB,1500000', [0, 1.5e6], ['0', '1\u00a0500\u00a0000']]
])('the scale of %j is marked as its values are written', (source, ticks, marks) => {
  expect(writeTicks(ticks, read(source).series[0].values)).toEqual(marks)
})
