import {displayWidth} from 'mdast-chat'
import {PHONE_WIDTH} from 'mdast-chat/internal'

interface Sign {
  name: string
  /** `unicode` is the formula as text, if it has such a form. */
  test(latex: string, unicode: string | undefined): boolean
  example: [latex: string, unicode?: string]
  lookAlike: [latex: string, unicode?: string]
}

const FRACTION = /\\[cdt]?frac(?![a-z])/

/** What makes a displayed formula hard to read as text. */
export const SIGNS: Sign[] = [
  {
    name: 'rows and columns',
    test: (latex) => /\\begin\{(?:\w*matrix|cases|array)/.test(latex),
    example: ['\\begin{pmatrix}1&2\\\\3&4\\end{pmatrix}', '(1 2; 3 4)'],
    lookAlike: ['\\begin{aligned}a&=1\\\\b&=2\\end{aligned}', 'a = 1\nb = 2']
  },
  {
    name: 'a fraction in a fraction',
    test: (latex) => latex.split(FRACTION).slice(1, -1).some(isUnfinished),
    example: ['\\frac{1}{1+\\frac{1}{x}}', '1/(1 + 1/x)'],
    lookAlike: ['\\frac{1}{2}+\\frac{1}{x}', '½ + 1/x']
  },
  {
    name: 'fractions that wrap on a phone',
    test: (latex, unicode = '') =>
      /\)\/|\/\(/.test(unicode) &&
      FRACTION.test(latex) &&
      // Words over words would be drawn too small, and wrap well enough.
      !latex.includes('\\text') &&
      unicode.split('\n').some((line) => displayWidth(line) > PHONE_WIDTH),
    example: ['\\frac{a}{b}', 'P(A | B) = (P(B | A) P(A))/(P(B | A) P(A) + P(B | C) P(C))'],
    lookAlike: ['\\frac{a+b}{2}', '(a + b)/2']
  },
  {
    name: 'commands that have no Unicode',
    test: (latex, unicode) => unicode === undefined && /\\[a-z]|[_^]\{/i.test(latex),
    example: ['\\underbrace{a+b}_{n}'],
    lookAlike: ['E = mc^2']
  }
]

export const isHardToRead = (latex: string, unicode: string | undefined): boolean =>
  SIGNS.some(({test}) => test(latex, unicode))

/** Whether the text after a `\frac` ends inside one of its two arguments. */
function isUnfinished(after: string): boolean {
  let [depth, closed] = [0, 0]
  for (const [brace] of after.matchAll(/(?<!\\)[{}]/g)) {
    depth += brace === '{' ? 1 : -1
    if (depth < 0 || (depth === 0 && ++closed === 2)) return false
  }
  return depth > 0
}
