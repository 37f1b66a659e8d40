import {plainText} from 'mdast-chat'
import {remark} from 'remark'
import remarkChatSyntax from 'remark-chat-syntax'
import {describe, expect, test} from 'vitest'
import {BOLD, toUnicode} from '../src/math/unicode.ts'
import {fit, SPANS} from '../src/source/cells.ts'
import {parse, shape} from './shape.ts'

const raw = String.raw

describe('maths keeps its meaning, or stays LaTeX', () => {
  test.each([
    [raw`\frac{3±1}{2}`, '(3±1)/2'],
    [raw`\frac{9}{5}\text{C} + 32`, '(9/5)C + 32'],
    [raw`\frac{1}{2}\,x`, '(1/2) x'],
    [raw`\frac{1}{2}\text{ cup}`, '1/2 cup'],
    [raw`\frac{1}{2}\text{ sin } x`, '(1/2) sin x'],
    [raw`\frac{1}{2} \text{ mv}^2`, '(1/2) mv²'],
    [raw`\frac{1}{5\%}`, '1/(5%)'],
    [raw`\textbf{AB} \ne AB`, '𝐀𝐁 ≠ AB'],
    [raw`\frac{1}{2} | -6 |`, '(1/2) | -6 |'],
    [raw`\frac{1}{2}\left[x\right]`, '(1/2)[x]'],
    [raw`\frac{a∓b}{c×d}`, '(a∓b)/(c×d)'],
    [raw`\frac{1}{mghx}`, '1/(mghx)'],
    [raw`\frac{a}{dx}`, 'a/(dx)'],
    [raw`\frac{d+1}{dx}`, '(d+1)/(dx)'],
    [raw`\frac{\text{distance}}{\text{time}}`, 'distance/time'],
    [raw`\frac{1}{|a|+|b|}`, '1/(|a|+|b|)'],
    [raw`\frac{1}{|a|b|c|}`, '1/(|a|b|c|)'],
    [raw`\frac{1}{x_1y}`, '1/(x₁y)'],
    [raw`\frac{1}{x_by}`, '1/(x_b y)'],
    [raw`\frac{1}{2}:\frac{1}{3}`, '(1/2):(1/3)'],
    [raw`a \div -\frac{b}{c}`, 'a ÷ -(b/c)'],
    [raw`\sin^2\frac{x}{2}`, 'sin²(x/2)'],
    [raw`\log_2\frac{1}{8}`, 'log₂(1/8)'],
    [raw`\sin 2\frac{1}{2}`, 'sin (2 1/2)'],
    [raw`2\frac{1}{2}x`, '(2 1/2)x'],
    [raw`0.5\frac{1}{2}`, '0.5(1/2)'],
    [raw`x = 2 \quad \frac{1}{2}`, 'x = 2\u20031/2'],
    [raw`x = 2 \tag{3}`, 'x = 2\u2003(3)'],
    [raw`\frac{n}{2}!`, '(n/2)!'],
    [raw`\sqrt{2}\pi`, '√2 π'],
    [raw`\sqrt{x}^3`, '(√x)³'],
    [raw`\sqrt{n}!`, '(√n)!'],
    [raw`{2x}^2`, '(2x)²'],
    [raw`{x_1}_2`, '(x₁)₂'],
    [raw`x^q_1`, 'x^(q)₁'],
    [raw`x^{2*3}`, 'x^(2*3)'],
    [raw`e^{\frac{1}{2}}x`, 'e^(1/2)x'],
    [raw`\operatorname{sgn}x`, 'sgn x'],
    [raw`v = \|\mathbf{v}\|`, 'v = ‖𝐯‖'],
    [raw`\boldsymbol{\omega} \ne \omega`, '𝛚 ≠ ω'],
    [raw`\textbf{F} = m\mathbf a`, '𝐅 = m𝐚'],
    [raw`\mathbf{0} \ne 0`, '𝟎 ≠ 0'],
    [raw`\mathbf{x + 0} \ne \mathbf{42}`, '𝐱 + 0 ≠ 42'],
    [raw`\hat{\mathbf{x}}`, '𝐱\u0302'],
    [raw`\epsilon \ne \varepsilon`, 'ϵ ≠ ε'],
    [raw`m = 5\,\mathrm{m}`, 'm = 5 m'],
    [raw`\mathsf{A} \ne A`, undefined],
    [raw`\mathsf A \ne A`, undefined],
    [raw`\mathsf {A} \ne A`, undefined],
    [raw`\mathrm{e} \ne e`, undefined],
    [raw`\mathbf{\mathcal{F}} \ne \mathcal{F}`, undefined],
    [raw`\mathbf{v} \ne \boldsymbol{v}`, undefined],
    [raw`x^2{}^3`, undefined],
    [raw`2\frac{1}{2}^2`, undefined],
    [raw`\frac{a \\ b}{c}`, undefined]
  ])('%s', (latex, text) => expect(toUnicode(latex)?.replaceAll(BOLD, '')).toBe(text))
})

describe('a pipe in a header moves no value', () => {
  const table = (header, delimiters, ...rows) => [header, `|${'---|'.repeat(delimiters)}`, ...rows].join('\n')
  const labels = (source) => {
    const [node] = parse(source).tree.children
    return node.type === 'table' ? node.children[0].children.map((cell) => plainText(cell)) : plainText(node)
  }

  test.each(SPANS)('$name', ({example, lookAlike}) => {
    expect(fit(`| x | ${example} | y |`, 3).map((cell) => cell.trim().replaceAll('\\', ''))).toEqual([
      'x',
      example,
      'y'
    ])
    expect(fit(`| x | ${lookAlike} | y |`, 3)).toHaveLength(4)
  })

  test.each([
    ['| Case | P(A|B) | Verdict |', 3, ['Case', 'P(A|B)', 'Verdict']],
    ['| Case | P(A|B) | Verdict |', 4, ['Case', 'P(A|B)', 'Verdict']],
    ['|Case|P(A|B)|Verdict|', 3, ['Case', 'P(A|B)', 'Verdict']],
    ['Case | P(A | B) | Verdict', 3, ['Case', 'P(A | B)', 'Verdict']],
    ['| P(A|B) | P(B|A) | n |', 3, ['P(A|B)', 'P(B|A)', 'n']],
    ['| n | E[f(X)|Y] | z |', 3, ['n', 'E[f(X)|Y]', 'z']],
    ['| n | {x | x > 0} | z |', 3, ['n', '{x | x > 0}', 'z']],
    ['| x | |x| | sign |', 3, ['x', '|x|', 'sign']],
    ['| x | |x| | sign |', 5, ['x', '|x|', 'sign']],
    ['| t | Pr(>|t|) | sig |', 3, ['t', 'Pr(>|t|)', 'sig']],
    ['| a | a||b | c |', 3, ['a', 'a||b', 'c']],
    ['| Flag | on|off|auto | Note |', 3, ['Flag', 'on|off|auto', 'Note']],
    ['| Cost ($) | Fee ($) | in|out |', 3, ['Cost ($)', 'Fee ($)', 'in|out']],
    ['| <5 | >10 | a|b |', 3, ['<5', '>10', 'a|b']],
    ['| [0,1) | (1,2] | a|b |', 3, ['[0,1)', '(1,2]', 'a|b']],
    ['| 情况 | P（甲|乙） | 结论 |', 3, ['情况', 'P（甲|乙）', '结论']],
    ['| State | ⟨a|b⟩ | Note |', 3, ['State', '⟨a|b⟩', 'Note']],
    ['| a | b | c |', 2, ['a', 'b', 'c']]
  ])('%s over %i delimiters is repaired', (header, delimiters, expected) => {
    expect(labels(table(header, delimiters, '| 1 | 2 | 3 |'))).toEqual(expected)
  })

  test.each([
    ['| Case | A | B | Verdict |', 3],
    ['| Case | A | B | Verdict |', 4],
    ['|Case|A|B|Verdict|', 3],
    ['| a | a || b | c |', 3],
    ['| Case | A |B | Verdict |', 3],
    ['| a|b | c|d |', 3],
    ['| Sad :( | Glad :) | A | B |', 3],
    ['| 1) a (x | 2) b | A | B |', 3],
    ['| 2025 | 2026 |', 3],
    ['| 2025 | 2026 |', 2]
  ])('%s over %i delimiters stays as written', (header, delimiters) => {
    const source = table(header, delimiters, '| 1 | 2 | 3 |', '| 4 | 5 | 6 |')
    expect(labels(source)).toBe(source)
  })

  test('a row is repaired in the same way, or the table stays as written', () => {
    expect(shape(table('| a | P(A|B) |', 2, '| P(x|y) | 2 |'))).toBe('table{a|P(A|B) / P(x|y)|2}')
    expect(labels(table('| a | P(A|B) |', 2, '| P(x|y) | 2 |'))).toEqual(['a', 'P(A|B)'])
    const source = table('| Sign | Means |', 2, '| a | b | either |')
    expect(labels(source)).toBe(source)
  })

  test('a short row among full ones is filled out', () => {
    expect(labels(table('| a | b | c |', 3, '| Part one |', '| 1 | 2 | 3 |'))).toEqual(['a', 'b', 'c'])
  })
})

test.each([
  ['<https://a.b/pr/7|PR 7> is in', 'link(https://a.b/pr/7){PR 7} is in'],
  ['**<https://a.b/?c=1&amp;d=_2_|a &lt; b>**', 'strong{link(https://a.b/?c=1&d=_2_){a < b}}'],
  ['<mailto:ann@a.b|Ann>, <https://a.b|x|y>', 'link(mailto:ann@a.b){Ann}, link(https://a.b){x|y}'],
  ['| a | b |\n|-|-|\n| <https://a.b|A b> | 2 |', 'table{a|b / link(https://a.b){A b}|2}'],
  ['`<https://a.b|A>` <on|off>', 'inlineCode{<https://a.b|A>} <on|off>']
])("Slack's links: %j", (source, expected) => expect(shape(source)).toBe(expected))

describe('strikethrough beside CJK punctuation', () => {
  test.each([
    ['这是~~旧的（废弃）~~写法。', '这是delete{旧的（废弃）}写法。'],
    ['これは~~「古い」~~と~~誤り。~~です', 'これはdelete{「古い」}とdelete{誤り。}です'],
    ['~~가격(할인)~~은 5~10', 'delete{가격(할인)}은 5~10']
  ])('%s', (source, expected) => expect(shape(source)).toBe(expected))

  test('keeps its tildes without GFM', () => {
    expect(plainText(remark().use(remarkChatSyntax).parse('~~旧（的）~~写'))).toBe('~~旧（的）~~写')
  })
})

test.each([
  [raw`$\|v\|$`, '‖v‖'],
  [raw`$\|u\|^2 = \|f(x)\|$`, '‖u‖² = ‖f(x)‖'],
  [raw`$\|u\|v$`, '‖u‖v'],
  [raw`$\lfloor x\rfloor$`, '⌊x⌋'],
  ['$|v|$', '|v|'],
  [raw`$P(A\|B)P(B\|C)$`, 'P(A|B)P(B|C)'],
  [raw`$a\|b, b\|c$`, 'a|b, b|c']
])('in a cell, %s is %s', (cell, expected) => {
  expect(shape(`| a | b |\n|-|-|\n| ${cell} | 2 |`)).toBe(`table{a|b / ${expected}|2}`)
})

test('a numbered citation keeps its brackets', () => {
  const sources = '\n\n[1]: https://a.b\n[2]: https://c.d'
  expect(shape(`Take 5[1], as in 2019[1][2].${sources}`)).toBe(
    'Take 5link(https://a.b){[1]}, as in 2019link(https://a.b){[1]}link(https://c.d){[2]}.'
  )
  expect(shape(`In [2019][1] and [then][2].${sources}`)).toBe('In link(https://a.b){2019} and link(https://c.d){then}.')
})
