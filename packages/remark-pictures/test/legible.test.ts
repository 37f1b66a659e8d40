import {expect, test} from 'vitest'
import {drawChart} from '../src/chart/draw.ts'
import {readChart} from '../src/chart/read.ts'
import {drawFormula} from '../src/formula.ts'
import {createPainter} from '../src/painter.ts'

const painterFor = async (text) => ({...(await createPainter(text, [], 'en')), png: (node, size) => ({...node, size})})
const onPhone = (pixels, {width}) => (pixels * 310) / width

test.each(['bar', 'line', 'pie'])('the type of a %s chart is 9 pixels on a phone', async (kind) => {
  const source = `${kind} Boats\nPier,Boats\n${[1, 2, 3, 4, 5].map((at) => `The pier with the number ${at},${at}`).join('\n')}`
  const {children, size} = await drawChart(readChart(source, '', false), await painterFor(source))
  const sizes = children.slice(1).map(({style}) => style.fontSize ?? 30)
  expect(onPhone(Math.min(...sizes), size)).toBeGreaterThanOrEqual(9)
})

/** The size of a formula's main type on a phone, and its height in that type. MathJax has 1,000 units to the em. */
async function typeOf(latex) {
  const {children, size} = await drawFormula(latex, await painterFor(latex))
  const [, width, height] = /viewBox="\S+ \S+ (\S+) ([^"]+)"/.exec(Buffer.from(children[0].src).toString())
  return {type: onPhone((children[0].style.width / width) * 1000, size), ems: height / 1000}
}

const sum = (term, count) => Array(count).fill(term).join(' + ')

test.each([
  ['a chain', `y = ${sum('x', 8)} = ${sum('a', 8)} = ${sum('b', 8)}`, 1],
  ['a sum with indices', `y = ${sum('x_i', 12)}`, Math.SQRT1_2],
  ['indices of indices', `y = ${sum('x_{i_j}', 8)}`, 0.5]
])('%s is broken into lines, so that its smallest type is 9 pixels', async (_, latex, smallest) => {
  const {type, ems} = await typeOf(latex)
  expect(type * smallest).toBeGreaterThanOrEqual(9)
  expect(ems).toBeGreaterThan(2)
})

test('a formula that fits keeps its one line, and a written line break is kept', async () => {
  expect((await typeOf('y = a + b = c')).ems).toBeLessThan(1.5)
  expect((await typeOf('1) a \\\\ b')).ems).toBeGreaterThan(2)
})

test('a formula that cannot be broken is refused', () =>
  expect(typeOf(`\\frac{${sum('x', 30)}}{2}`)).rejects.toThrow('too large to read'))
