import fc from 'fast-check'
import {describe, expect, test} from 'vitest'
import {toUnicode} from '../src/math/unicode.ts'
import {shape} from './shape.ts'

const raw = String.raw

describe('becomes Unicode', () => {
  test.each([
    [raw`\(x\) and $a*b*c$`, 'x and a*b*c'],
    [raw`$10 \times 20$ cm, \(\geq 94\), $\rightarrow$`, '10 × 20 cm, ≥ 94, →'],
    ['$x^2 + y_{n+1} = e^{-x}$', 'x² + yₙ₊₁ = e⁻ˣ'],
    [raw`$e^{i\pi}$, $v_{\text{final}}$, $90^\circ$`, 'e^(iπ), v_final, 90°'],
    [raw`$\frac{a+b}{2c}$`, '(a+b)/(2c)'],
    [raw`$\frac{1}{2}mv^2$, $2\frac{1}{3}$, $\frac{a}{b}^2$`, '(1/2)mv², 2 1/3, (a/b)²'],
    [raw`$\frac{\frac{a}{b}}{c} = \frac{dy}{dx}$`, '(a/b)/c = dy/dx'],
    [raw`$\frac{-b \pm \sqrt{b^2-4ac}}{2a}$`, '(-b ± √(b²-4ac))/(2a)'],
    [raw`$\frac{3}{4} \div \frac{1}{2}$, $a / \frac{b}{c}$, $\frac{1}{2}{x}$`, '3/4 ÷ (1/2), a / (b/c), (1/2)x'],
    [raw`$\frac{1}{n(n+1)(n+2)}$, $\frac{PV}{nRT}$, $\frac{1}{(a+b)^2}$`, '1/(n(n+1)(n+2)), PV/(nRT), 1/(a+b)²'],
    ['\u0024{a+b}^2$, \u0024{x^2}^3$, $2\\sqrt[n]{a}$, $0.\\overline{3}$', '(a+b)², (x²)³, 2(ⁿ√a), 0.3\u0305'],
    [raw`$275\,\mu C$, $\mu N$`, '275 μC, μ N'],
    [raw`$k \frac{q\,dq}{R^2} r$, $\frac{\ln dx}{2}$`, 'k (q dq/R²) r, (ln dx)/2'],
    [raw`$\sqrt[3]{8}$, $\sqrt{2}x$`, '∛8, √2 x'],
    [raw`$\sum_{i=1}^{n} \sin\theta \in \mathbb{R}$`, '∑ᵢ₌₁ⁿ sin θ ∈ ℝ'],
    [raw`$\left( \hat{y} \right) \text{ if so}$`, '(y\u0302) if so'],
    [raw`$$\boxed{x = 5}$$`, 'strong{x = 5}'],
    ['$n$th and $ x^2 $', 'nth and x²'],
    ['So:\n$$\na\n- b\n=\nc\n$$\nDone', 'So: ¶ a - b = c ¶ Done'],
    ['\\[\n\\begin{aligned}\na &= 1 \\\\\nb &= 2\n\\end{aligned}\n\\]', 'a = 1\nb = 2'],
    [raw`$f = \begin{cases} 1 & x > 0 \\ 0 & \text{else} \end{cases}$`, 'f = { 1, x > 0; 0, else }'],
    ['```math\n\\alpha\n```', 'α']
  ])('%s', (source, expected) => expect(shape(source)).toBe(expected))
})

describe('becomes code', () => {
  test.each([
    [raw`An $\unknown{x}$ here`, raw`An inlineCode{\unknown{x}} here`],
    [raw`$\overline{AB}$`, raw`inlineCode{\overline{AB}}`],
    [raw`$\hat{xy}$`, raw`inlineCode{\hat{xy}}`],
    [raw`$\frac{a$`, raw`inlineCode{\frac{a}`]
  ])('%s', (source, expected) => expect(shape(source)).toBe(expected))
})

describe('escaped brackets', () => {
  test.each([
    [raw`It is \(overdue\), \(Просрочен\), in file\(s\)`, 'It is (overdue), (Просрочен), in file(s)'],
    [raw`Due \(2024\) in the \(UK\)\.`, 'Due (2024) in the (UK).'],
    [raw`Pay \(40\) now\!`, 'Pay (40) now!'],
    [raw`\(ABC\), \(mgh\), \(sin x\), \(area(r)\), \( abc \), \(2024\)`, 'ABC, mgh, sin x, area(r), abc, 2024'],
    [raw`1\. Let \(x\) be \(width^2\)`, '1. Let x be width²']
  ])('%s', (source, expected) => expect(shape(source)).toBe(expected))
})

describe('is left alone', () => {
  test.each([
    'It costs $5 and $10, or $3-$4, or 5$ to 10$.',
    'From $5/month to US$ 9',
    "Sushi Ya ($$), Luigi's ($$)",
    'Pass "$@" and "$*", or $env:USER_NAME = "$"',
    '/^a$/ or /^b$/, user$, data$.',
    'от $5 до 7$',
    'Rated $$ and $$$, not $$$$',
    'Set $HOME/$USER, $a.$b and $_GET[$x]',
    'Pay $20 for the tickets, then x_1 is yours for 3$'
  ])('%s', (source) => expect(shape(source)).toBe(source))

  test('escaped brackets and dollars', () => expect(shape(raw`\[1\] and \$x\$`)).toBe('[1] and $x$'))
  test('everything, with the option off', () => expect(shape('$x^2$', {math: false})).toBe('$x^2$'))
})

test('any LaTeX is converted without a leftover command and with every digit, or else refused', () => {
  const tokens =
    raw`\frac \sqrt \text \alpha \left( \right) \boxed \begin{cases} \end{cases} \\ { } { } ^ _ & [ ] x 7 +`.split(' ')
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...tokens), {maxLength: 12}), (parts) => {
      const text = toUnicode(parts.join(' '))
      fc.pre(text !== undefined)
      expect(text).not.toMatch(/\\/)
      expect(text.normalize('NFKC').split('7').length - 1).toBe(parts.filter((part) => part === '7').length)
    }),
    {seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 1000)}
  )
})
