import {expect, test} from 'vitest'
import {shape} from './shape.ts'

const seeds = 'table{Seed|Days / Pea|60 / Leek|120}'

test.each([
  ['So far. | Seed | Days |\n|---|---|\n| Pea | 60 |\n| Leek | 120 |', `So far. ¶ ${seeds}`],
  ['## Sown | Seed | Days |\r\n|:--|--:|\r\n| Pea | 60 |\r\n| Leek | 120 |', `heading{Sown} ¶ ${seeds}`],
  ['Sown: | Seed | Days | |---|---| | Pea | 60 | | Leek | 120 | Water them.', `Sown: ¶ ${seeds} ¶ Water them.`],
  ['|Seed|Days||-|-||Pea|60||Leek|120|', seeds],
  ['| Seed | Days | | --- | --- |\n| Pea | 60 |\n| Leek | 120 |', seeds],
  ['| | a | b | |---|---|---| | x | | 2 | | y | 1 | |', 'table{|a|b / x||2 / y|1|}'],
  ['Sown:\n| Seed | Days |\n| Pea | 60 |\n| Leek | 120 |\nWater them.', `Sown: ¶ ${seeds} ¶ Water them.`],
  ['| **Seed** | **Bed** |\n| Pea | north |', 'table{strong{Seed}|strong{Bed} / Pea|north}']
])('%j is a table', (source, expected) => expect(shape(source)).toBe(expected))

test('a first row that may be data labels nothing', () => {
  expect(shape('| Pea | north |\n| Leek | south |')).toBe('table{| / Pea|north / Leek|south}')
})

test('a header that only lacks its first pipe keeps that cell', () => {
  expect(shape('Seed | Days | Bed |\n|---|---|---|\n| Pea | 60 | 2 |')).toBe('table{Seed|Days|Bed / Pea|60|2}')
})

test.each([
  '| X | O | X |\n| O | X | O |',
  '| Fmaj7 | Gsus4 |\n| Am7 | Dm7 |',
  '| 1 | 0 |\n| 0 | 1 |',
  '|left| + |right|\n|top| + |bottom|',
  '+-----+-----+\n| one | two |\n| 1 | 2 |\n+-----+-----+',
  '| Seed | Days |\n| Pea | 60 | early |',
  '| Home | Shop | Help |',
  'Sown: | Seed | Days | |---|---| | Pea | 60 | early | | Leek | 120 |'
])('%j stays as written', (source) => expect(shape(source)).toBe(source))

test('a table in a code span is being shown', () => {
  expect(shape('Type `| a | b | |-|-| | 1 | 2 |` there')).toBe('Type inlineCode{| a | b | |-|-| | 1 | 2 |} there')
})
