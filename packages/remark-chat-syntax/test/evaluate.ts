/** A calculator for one line of Unicode maths. It shares nothing with the converter. */

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵃᵇˣʸⁿˢⁱᶜᵒᵉᵖ'
const FUNCTIONS = {sin: Math.sin, cos: Math.cos, exp: Math.exp}
const ROOTS = {'√': 2, '∛': 3, '∜': 4}
const TOKEN = new RegExp(String.raw`\d+ \d+/\d+|\d+(?:\.\d+)?|sin|cos|exp|kg|[${RAISED}]+|\S`, 'gu')

/**
 * People read `1/2x`, `√2x` and `sin x/2` in two ways. With `greedy`, the divisor, the root and the function take
 * all that they could; without it, one thing. `values` has each letter's value, and that of `±`.
 */
export function evaluate(text, values, greedy) {
  const matches = [...text.matchAll(TOKEN)]
  let at = 0
  const peek = () => matches[at]?.[0] ?? ''
  const take = () => matches[at++]?.[0]
  const isRaised = (token) => token !== '' && RAISED.includes(token[0])
  const lowered = (token) => evaluate(token.normalize('NFKC').replaceAll('−', '-'), values, greedy)
  const startsFactor = () => /^[\d(√∛∜\p{Ll}\p{Lu}]/u.test(peek())
  const isTight = () => text[matches[at].index - 1] !== ' '
  const sign = (token) => ({'+': 1, '-': -1, '±': values['±'], '∓': -values['±']})[token]

  function sum() {
    let value = term()
    while (sign(peek())) value += sign(take()) * term()
    return value
  }

  function term() {
    let value = signed(product)
    while (/^[×·/÷]$/.test(peek())) {
      const operator = take()
      if (operator === '/' && !greedy) {
        value /= signed(power)
        if (startsFactor()) value *= product()
      } else value = /[/÷]/.test(operator) ? value / signed(product) : value * signed(product)
    }
    return value
  }

  function signed(read) {
    return sign(peek()) ? sign(take()) * signed(read) : read()
  }

  function product() {
    let value = power()
    // A unit after a space belongs to the whole term.
    while (startsFactor() && peek() !== 'kg') value *= power()
    return value
  }

  function power() {
    let value = atom()
    if (isRaised(peek())) value **= lowered(take())
    else if (peek() === '^' && take()) value **= greedy && peek() !== '(' ? run() : atom()
    return value
  }

  function run() {
    let value = power()
    while (startsFactor() && isTight()) value *= power()
    return value
  }

  function atom() {
    const token = take() ?? ''
    const [, whole, top, bottom] = /^(\d+) (\d+)\/(\d+)$/.exec(token) ?? []
    if (whole) return Number(whole) + top / bottom
    if (/^\d/.test(token)) return Number(token)
    if (token === '(') {
      const value = sum()
      if (take() !== ')') throw new Error(`An open bracket in ${text}`)
      return value
    }
    const degree = isRaised(token) && take() === '√' ? lowered(token) : ROOTS[token]
    if (degree) return (greedy && peek() !== '(' ? run() : atom()) ** (1 / degree)
    if (token in FUNCTIONS) return FUNCTIONS[token](peek() === '(' ? atom() : greedy ? term() : power())
    if (token in values) return values[token]
    throw new Error(`Cannot read "${token}" in ${text}`)
  }

  let value = sum()
  if (peek() === 'kg') value *= values[take()]
  if (at < matches.length) throw new Error(`Cannot read "${peek()}" in ${text}`)
  return value
}
