import fc from 'fast-check'
import {expect, test} from 'vitest'
import {parse, shape} from './shape.ts'

const raw = String.raw
const env = (name, body) => `\\begin{${name}} ${body.replaceAll(';', ' \\\\ ')} \\end{${name}}`
const formOf = (latex) => parse(`$$${latex}$$`).tree.children[0].children[0]

test.each([
  [raw`A^{-1} = \frac{1}{5}${env('pmatrix', '3 & -1; -7 & 4')}`, ['A⁻¹ = (1/5) ⎛  3  -1 ⎞', '            ⎝ -7   4 ⎠']],
  [`${env('bmatrix', 'x; y; z;')}^T_{n^2+1} = v`, ['⎡ x ⎤ᵀ', '⎢ y ⎥        = v', '⎣ z ⎦_(n²+1)']],
  [`${env('vmatrix', raw`a & \frac{b+1}{2}; & d`)}.`, ['│ a  (b+1)/2 │', '│          d │.']],
  [raw`\left[\begin{array}{cc|c} 1 & 2 & 3 \\[2pt] 4 & -5 & 6 \end{array}\right]`, ['⎡ 1   2 │ 3 ⎤', '⎣ 4  -5 │ 6 ⎦']],
  [`f = ${env('cases', raw`x^2 & x > 0; 0 & \text{else}`)}`, ['f = ⎧ x²  x > 0', '    ⎩ 0   else']],
  [raw`\left\{\begin{array}{l} a = 1 \\ b = 20 \end{array}\right.`, ['⎧ a = 1', '⎩ b = 20']],
  [
    env('cases', raw`0 & \text{if the harbour is closed}; 100a + 200b + 300c & \text{else}`),
    ['⎧ 0', '⎨     if the harbour is closed', '⎪ 100a + 200b + 300c', '⎩     else']
  ],
  [
    env('pmatrix', '10000 & 2000 & 3000; 4 & 5 & 6').repeat(2),
    ['⎛ 10000  2000  3000 ⎞ ·', '⎝     4     5     6 ⎠', '', '⎛ 10000  2000  3000 ⎞', '⎝     4     5     6 ⎠']
  ]
])('displayed, %s is aligned rows', (latex, rows) => {
  expect(formOf(latex)).toMatchObject({type: 'code', value: rows.join('\n')})
})

test.each([
  [`So $${env('bmatrix', '1 & 2; 3 & 4')}$ it is`, 'So [1, 2; 3, 4] it is'],
  [raw`$$x = \frac{${env('vmatrix', 'a & b; c & d')}}{D}$$`, 'x = |a, b; c, d|/D'],
  [`$$${env('pmatrix', '1 & 2')}$$`, '(1, 2)']
])('%s stays on its line', (source, text) => expect(shape(source)).toBe(text))

test.each([
  ['an unknown command', env('pmatrix', raw`\what{1}; 2`)],
  ['a matrix in a matrix', env('pmatrix', `${env('matrix', '1; 2')}; 3`)],
  ['a rule between rows', raw`\begin{array}{r} 12 \\ \hline 15 \end{array}`],
  ['rows that lost a backslash', env('pmatrix', raw`1 & 2 \ 3 & 4`)],
  ['rows without brackets beside a factor', `2 ${env('matrix', '1; 2')}`],
  ['one row with decimal commas', env('pmatrix', '1,5 & 2,5')]
])('%s stays LaTeX', (_, latex) => expect(formOf(latex).lang).toBe('latex'))

test('a chain of matrices fits a phone, and each can be read back from between its brackets', () => {
  const matrix = fc.integer({min: 1, max: 4}).chain((count) =>
    fc.array(fc.array(fc.integer({min: -999, max: 999}), {minLength: count, maxLength: count}), {
      minLength: 2,
      maxLength: 4
    })
  )
  fc.assert(
    fc.property(
      fc.array(matrix, {minLength: 1, maxLength: 5}),
      fc.constantFrom('=', ' + ', '-', raw` \times `, ''),
      (all, sign) => {
        const latex = all.map((rows) => env('bmatrix', rows.map((row) => row.join('&')).join(';'))).join(sign)
        const {value} = formOf(latex)
        const read = value.split('\n\n').flatMap((block) => {
          const byColumn = []
          for (const {1: row, index} of block.split('\n').flatMap((line) => [...line.matchAll(/[⎡⎢⎣](.*?)[⎤⎥⎦]/g)]))
            byColumn[index] = [...(byColumn[index] ?? []), row.trim().split(/ +/).map(Number)]
          return byColumn.filter(Boolean)
        })
        expect(read).toEqual(all)
        expect(Math.max(...value.split('\n').map(({length}) => length))).toBeLessThanOrEqual(42)
      }
    ),
    {seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 200)}
  )
})
