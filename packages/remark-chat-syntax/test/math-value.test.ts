import fc from 'fast-check'
import {expect, test} from 'vitest'
import {BOLD, toUnicode} from '../src/math/unicode.ts'
import {evaluate} from './evaluate.ts'

const raw = String.raw
// A unit is worth 1, so that it may follow a sum.
const VALUES = {a: 1.3, b: 0.7, x: 2.1, y: 1.7, n: 3, q: 1.1, π: Math.PI, C: 1.9, 𝐱: 0.6, kg: 1, '±': -1}

// Each formula is made together with its value, so no LaTeX is parsed here.
const made = (latex, value) => ({latex, value})
const from = (...entries) => fc.constantFrom(...entries.map(([latex, value]) => made(latex, value)))
const build = (parts, make) => fc.tuple(...parts).map((values) => made(...make(...values)))

const number = from(['2', 2], ['3', 3], ['12', 12], ['0.5', 0.5])
const letter = from(
  ...[...'abxyq'].map((name) => [name, VALUES[name]]),
  [raw`\pi `, Math.PI],
  [raw`\text{C}`, VALUES.C],
  [raw`\mathbf{x}`, VALUES.𝐱]
)
const mixed = from([raw`2\frac{1}{3}`, 7 / 3], [raw`1 \tfrac34`, 1.75])
const space = fc.constantFrom('', '', ' ', raw`\,`)
const sign = from(['+', 1], [' - ', -1], ['-', -1], [raw`\pm `, -1], ['±', -1], [raw` \mp `, 1])
const call = from([raw`\sin`, Math.sin], [raw`\cos`, Math.cos], [raw`\operatorname{exp}`, Math.exp])
const wrapper = fc.constantFrom('', '', '', raw`\boxed`, raw`\displaystyle`)

function formula(depth) {
  const inner = depth > 0 ? fc.oneof(number, letter, formula(depth - 1)) : fc.oneof(number, letter)
  const bracket = build([inner, fc.boolean()], (a, tall) => [
    tall ? raw`\left(${a.latex}\right)` : `(${a.latex})`,
    a.value
  ])
  const fraction = build([inner, inner], (a, b) => [raw`\frac{${a.latex}}{${b.latex}}`, a.value / b.value])
  const root = build([from(['', 2], ['', 2], ['[3]', 3], ['[n]', 3]), inner], (degree, a) => [
    raw`\sqrt${degree.latex}{${a.latex}}`,
    a.value ** (1 / degree.value)
  ])
  const power = build([fc.oneof(letter, bracket, fraction, root), inner], (a, b) => [
    `${a.latex}^{${b.latex}}`,
    a.value ** b.value
  ])
  const applied = build([call, bracket], (f, a) => [f.latex + a.latex, f.value(a.value)])
  const wrapped = build([wrapper, fc.oneof(fraction, root)], (command, a) => [`${command}{${a.latex}}`, a.value])
  const factor = fc.oneof(letter, bracket, fraction, root, power, applied, wrapped)
  // A number before a fraction of two numbers is a mixed number, which has a generator of its own.
  const product = fc
    .tuple(fc.oneof(number, mixed, factor, factor), space, factor)
    .filter(([a, , b]) => !(/\d$/.test(a.latex) && /^[^(]{0,16}\\frac\{[{}\d]+\}\{[{}\d]+\}/.test(b.latex)))
    .map(([a, gap, b]) => made(a.latex + gap + b.latex, a.value * b.value))
  const single = fc.oneof(number, mixed, factor, factor)
  const operand = fc.oneof(
    single,
    build([single], (a) => [`-${a.latex}`, -a.value])
  )
  const term = fc.oneof(
    single,
    product,
    build([fc.oneof(single, product), fc.constantFrom(raw`\times `, raw` \cdot `), operand], (a, by, b) => [
      a.latex + by + b.latex,
      a.value * b.value
    ]),
    build([single, fc.constantFrom(raw`\div `, '/'), operand], (a, by, b) => [
      a.latex + by + b.latex,
      a.value / b.value
    ]),
    build([call, fc.oneof(letter, fraction)], (f, a) => [`${f.latex} ${a.latex}`, f.value(a.value)])
  )
  return fc.oneof(
    term,
    build([sign, term], (by, a) => [by.latex + a.latex, by.value * a.value]),
    build([term, sign, term], (a, by, b) => [a.latex + by.latex + b.latex, a.value + by.value * b.value])
  )
}

test('the calculator tells the two readings apart', () => {
  const both = (text) => [false, true].map((greedy) => evaluate(text, {x: 4, '±': -1}, greedy))
  expect(both('1/2x')).toEqual([2, 1 / 8])
  expect(both('√4x')).toEqual([8, 4])
  expect(both('3±1/2')).toEqual([2.5, 2.5])
  expect(both('(2 1/2)x⁻¹')).toEqual([0.625, 0.625])
})

test('a formula has the value of its LaTeX, however its Unicode is read', () => {
  const formulas = build(
    [fc.oneof(formula(0), formula(1), formula(2)), fc.constantFrom('', '', raw`\text{ kg}`)],
    (a, unit) => [a.latex + unit, a.value]
  )
  const numRuns = Number(process.env.FUZZ_RUNS ?? 3000)
  let converted = 0
  fc.assert(
    fc.property(formulas, ({latex, value}) => {
      fc.pre(Math.abs(value) < 1e6)
      const text = toUnicode(latex)?.replaceAll(BOLD, '')
      if (text === undefined) return
      converted++
      for (const greedy of [false, true]) expect(evaluate(text, VALUES, greedy), text).toBeCloseTo(value, 4)
    }),
    {seed: Number(process.env.FUZZ_SEED ?? 1), numRuns}
  )
  expect(converted / numRuns).toBeGreaterThan(0.95)
})
