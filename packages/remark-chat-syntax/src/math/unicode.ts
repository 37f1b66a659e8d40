import {MAX_DEPTH} from '../source/guards.js'
import {factor, NO_OPERATOR, ONE_THING, tidy} from './factor.js'
import {toScript} from './scripts.js'
import {ACCENTS, BLACKBOARD, CALLIGRAPHIC, FUNCTIONS, IGNORED, OPERATORS, SPACES, SYMBOLS} from './symbols.js'

/** Turns bold on and off in the result: a boxed answer is shown in bold. */
export const BOLD = '\u0001'

const TOKEN = /\\[A-Za-z]+|\\[\s\S]|[\s\S]/gu
const LINES = /^(?:align|aligned|gather|gathered|equation|split|eqnarray)\*?$/
const ROOTS: Record<string, string> = {'': '√', 2: '√', 3: '∛', 4: '∜'}

class Unfaithful extends Error {}

/** LaTeX as one-dimensional Unicode text, or nothing if that would change or blur its meaning. */
export function toUnicode(latex: string): string | undefined {
  try {
    const reader = new Reader(latex.replaceAll(BOLD, '').match(TOKEN) ?? [])
    const lines = reader.until(undefined).split('\n')
    return lines.map(tidy).filter(Boolean).join('\n') || undefined
  } catch (error) {
    if (error instanceof Unfaithful) return undefined
    throw error
  }
}

class Reader {
  private index = 0
  private depth = 0
  private boxed = false
  private inCases = false

  constructor(private readonly tokens: string[]) {}

  /** Read up to and including `end`; with no `end`, read everything. */
  until(end: string | undefined, asText = false): string {
    const parts: string[] = []
    for (;;) {
      const token = this.tokens[this.index++]
      if (token === end) return parts.join('')
      if (token === undefined || token === '}') throw new Unfaithful()
      const part = asText && !/^[\\{]/.test(token) ? token : this.item(token, parts.slice(-4).join('').slice(-40))
      // A sign belongs to what follows it: `30^\circ`, `x_1`.
      if (/[\^_]/.test(token) && token.length === 1 && !asText) while (parts.at(-1) === ' ') parts.pop()
      if (part) parts.push(part)
    }
  }

  private peek(): string {
    let {index} = this
    while (this.tokens[index]?.trim() === '') index++
    return this.tokens[index] ?? ''
  }

  private argument(asText = false): string {
    while (this.tokens[this.index]?.trim() === '') this.index++
    const token = this.tokens[this.index++]
    if (token === undefined || token === '}') throw new Unfaithful()
    if (token !== '{') return tidy(this.item(token, ''))
    const text = this.nested(() => this.until('}', asText))
    return asText ? text : tidy(text)
  }

  private nested(read: () => string): string {
    if (++this.depth > MAX_DEPTH) throw new Unfaithful()
    const text = read()
    this.depth--
    return text
  }

  private item(token: string, previous: string): string {
    if (token === '{') return this.group()
    if (token === '^' || token === '_') return this.nested(() => this.script(token))
    if (token === '&' && this.inCases) return ', '
    if (token === '&' || token === '~' || token.trim() === '') return ' '
    return token.startsWith('\\') ? this.nested(() => this.command(token.slice(1), previous)) : token
  }

  /** Braces do not show, so a group that takes a script needs brackets. */
  private group(): string {
    const text = this.nested(() => this.until('}'))
    const isCompound = /[\s+\-/^\p{No}\p{Lm}]/u.test(text.trim()) && this.peek() === '^'
    return isCompound ? factor(text.trim(), /^\0$/) : text
  }

  private script(sign: '^' | '_'): string {
    const text = toScript(this.argument(), sign)
    // `x_b y` must not read as `x_by`.
    return text.startsWith(sign) && /[\p{L}\p{N}]$/u.test(text) && /^[\p{L}\p{N}\\]/u.test(this.peek())
      ? `${text} `
      : text
  }

  private command(name: string, previous: string): string {
    const symbol = SYMBOLS.get(name)
    if (symbol) {
      // The space after a command only ends its name.
      if (/[Δ∂∇¬]/.test(symbol) && this.tokens[this.index] === ' ' && /^[\p{L}\\]/u.test(this.peek())) this.index++
      return symbol
    }
    if (OPERATORS.has(name))
      return /^p?m?p?$/.test(name) && !previous.trim() ? `${OPERATORS.get(name)}` : ` ${OPERATORS.get(name)} `
    if (FUNCTIONS.has(name))
      return (/[\p{L}\p{N}]$/u.test(previous) ? ' ' : '') + name + (/^(?:[(^_]|\\left)/.test(this.peek()) ? '' : ' ')
    if (SPACES.test(name)) return ' '
    if (IGNORED.test(name)) {
      if (/^(?:left|right)$/.test(name) && this.tokens[this.index] === '.') this.index++
      return ''
    }
    const accent = ACCENTS.get(name)
    if (accent)
      return this.letters((letter, count) =>
        count === 1 || (name === 'overline' && /\d/.test(letter)) ? letter + accent : undefined
      )
    if (/^[dtc]?frac$/.test(name)) return this.fraction(previous)
    if (/^(?:text(?:rm|bf|it|tt|sf|normal)?|mbox|operatorname)$/.test(name)) return this.argument(true)
    if (/^(?:math(?:rm|bf|it|sf|tt)|boldsymbol|bm)$/.test(name)) return this.argument()
    return this.structure(name, previous)
  }

  private structure(name: string, previous: string): string {
    switch (name) {
      case '\\':
        if (this.tokens[this.index] === '[' && /^\d/.test(this.tokens[this.index + 1] ?? '')) this.until(']')
        return '\n'
      case 'sqrt':
        return this.root(previous)
      case 'mathbb':
        return this.letters((letter) => BLACKBOARD.get(letter))
      case 'mathcal':
        return this.letters((letter) => CALLIGRAPHIC.get(letter))
      case 'binom':
        return `C(${this.argument()}, ${this.argument()})`
      case 'pmod':
        return ` (mod ${this.argument()})`
      case 'tag':
        return ` (${this.argument()})`
      case 'bra':
        return `⟨${this.argument()}|`
      case 'ket':
        return `|${this.argument()}⟩`
      case 'boxed':
        return this.box()
      case 'begin':
        return this.environment()
      default:
        throw new Unfaithful()
    }
  }

  private letters(convert: (letter: string, count: number) => string | undefined): string {
    const letters = [...this.argument()]
    const converted = letters.map((letter) => convert(letter, letters.length))
    if (!converted.every(Boolean)) throw new Unfaithful()
    return converted.join('')
  }

  private fraction(previous: string): string {
    const text = `${factor(this.argument(), NO_OPERATOR)}/${factor(this.argument(), ONE_THING)}`
    if (/(?<![\^_/])\d ?$/.test(previous) && /^\d+\/\d+$/.test(text)) return ` ${text}`
    // On one line, `1/2 x` and `a/1/2` could each be read two ways.
    const next = this.peek()
    const command = next.slice(1)
    const endsTerm =
      next.startsWith('\\') &&
      (OPERATORS.has(command) || SPACES.test(command) || /^(?:right|end|text|\\)$/.test(command))
    const touches = /[\p{L}\p{N}/÷)]$/u.test(previous.trimEnd()) || (/^[\p{L}\p{N}({^_/!\\]/u.test(next) && !endsTerm)
    return touches ? `(${text})` : text
  }

  private root(previous: string): string {
    let degree = ''
    if (this.tokens[this.index] === '[') {
      this.index++
      degree = this.until(']').trim()
    }
    const sign = Object.hasOwn(ROOTS, degree) ? ROOTS[degree] : `${toScript(degree, '^')}√`
    if (sign?.startsWith('^')) throw new Unfaithful()
    // `2ⁿ√a` would read as a power of two.
    const times = !Object.hasOwn(ROOTS, degree) && /[\p{L}\p{N})]$/u.test(previous.trimEnd()) ? '·' : ''
    const text = times + sign + factor(this.argument(), /^(?:[\d.]+|\0|\p{L})$/u)
    return /^[\p{L}\p{N}]/u.test(this.peek()) ? `${text} ` : text
  }

  private box(): string {
    if (this.boxed) return this.argument()
    this.boxed = true
    const text = this.argument()
    this.boxed = false
    return BOLD + text + BOLD
  }

  /** Rows of equations and cases read well as text. A matrix does not. */
  private environment(): string {
    const name = this.argument(true)
    if (name !== 'cases' && !LINES.test(name)) throw new Unfaithful()
    this.inCases = name === 'cases'
    const body = this.until('\\end')
    this.inCases = false
    if (this.argument(true) !== name) throw new Unfaithful()
    if (name !== 'cases') return body
    return `{ ${body.split('\n').map(tidy).filter(Boolean).join('; ').replaceAll(',,', ',')} }`
  }
}
