import {MAX_DEPTH} from '../source/guards.js'
import {FACES, toBold} from './faces.js'
import {BASE, DIFFERENTIAL, factor, GAP, ONE_THING, PRODUCT, RADICAND, tidy} from './factor.js'
import {GRID, type Grid, inOneLine, inRows, MAX_GRIDS, markFor} from './grid.js'
import {BOLD, join, loose, MARKS, Unfaithful, WORD_SPACE} from './joins.js'
import {toScript} from './scripts.js'
import {ACCENTS, BLACKBOARD, CALLIGRAPHIC, FUNCTIONS, IGNORED, OPERATORS, SPACES, SYMBOLS} from './symbols.js'

export {BOLD}

const TOKEN = /\\[A-Za-z]+|\\[\s\S]|[\s\S]/gu
const LINES = /^(?:align|aligned|gather|gathered|equation|split|eqnarray)\*?$/
/** The brackets of each environment that has columns. */
const GRIDS = new Map(
  Object.entries({
    pmatrix: '()',
    bmatrix: '[]',
    Bmatrix: '{}',
    vmatrix: '||',
    Vmatrix: '‖‖',
    cases: '{',
    dcases: '{',
    matrix: '',
    smallmatrix: '',
    array: ''
  })
)
const MAX_CELLS = 400
const CELL = '\t'
const ROOTS: Record<string, string> = {'': '√', 2: '√', 3: '∛', 4: '∜'}
const OPENER = /^l(?:[vV]ert|floor|ceil)$/
const ONE_WORD = /^\s*\{\s*\\(?:text\w*|mathrm)\{ ?\p{L}\p{Ll}+ ?\}(?:\^\d|\^\{\d\})?\s*\}$/u
const ENDS_IN = {'^': /[²³¹⁰⁴-ⁿ\p{Lm}](?<![ₐ-ₜᵢ-ᵥⱼ])$|\^\S$/u, _: /[₀-ₜᵢ-ᵥⱼ]$/u}

/** LaTeX as one-dimensional Unicode text, or nothing if that would change or blur its meaning. */
export const toUnicode = (latex: string): string | undefined => convert(latex, inOneLine)

/** LaTeX that has a matrix or cases as aligned rows, on the same terms. */
export const toRows = (latex: string): string | undefined =>
  latex.includes('\\begin') ? convert(latex, inRows) : undefined

function convert(latex: string, layOut: (text: string, grids: Grid[]) => string | undefined): string | undefined {
  try {
    const reader = new Reader(latex.replace(MARKS, '').replace(GRID, '').replaceAll(CELL, ' ').match(TOKEN) ?? [])
    const lines = joined(reader.until(undefined)).split('\n')
    return layOut(lines.map(tidy).filter(Boolean).join('\n'), reader.grids) || undefined
  } catch (error) {
    if (error instanceof Unfaithful) return undefined
    throw error
  }
}

const joined = (text: string): string => join(text).replaceAll(WORD_SPACE, ' ')

const followsNumber = (previous: string): boolean => /[\p{N}°] *$/u.test(previous)

class Reader {
  readonly grids: Grid[] = []
  private index = 0
  private depth = 0
  private boxed = false
  private inGrid = false
  /** Letters here are no variables: they are an index, a word or a unit. */
  private inLabel = false
  private face = 'italic'
  /** The face in which each letter of the result was written. */
  private readonly faces = new Map<string, string>()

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

  private ahead(count: number): string {
    return this.tokens.slice(this.index, this.index + count).join('')
  }

  /** An argument that is complete in itself, as a numerator or a script is. */
  private operand(): string {
    const text = inOneLine(tidy(joined(this.argument())), this.grids)
    if (/[\n\t]/.test(text)) throw new Unfaithful()
    return text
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
    if (token === '^' || token === '_') return this.nested(() => this.script(token, previous))
    if (token === '&' && this.inGrid) return CELL
    if (token === '&' || token === '~' || token.trim() === '') return ' '
    return token.startsWith('\\') ? this.nested(() => this.command(token.slice(1), previous)) : this.letter(token)
  }

  /** A character in the current face. Two faces that would look the same cannot share a letter. */
  private letter(character: string, face = this.face): string {
    if (!/^[\p{L}∇]$/u.test(character)) return character
    const shown = face.startsWith('bold') ? toBold(character) : character
    if (this.inLabel) return shown
    if ((this.faces.get(shown) ?? face) !== face) throw new Unfaithful()
    this.faces.set(shown, face)
    return shown
  }

  /** Braces do not show, so a group that takes a script needs brackets. */
  private group(): string {
    const text = this.nested(() => this.until('}'))
    const next = this.peek()
    if (next !== '^' && !(next === '_' && ENDS_IN._.test(text.trim()))) return text
    const base = tidy(join(text))
    return FUNCTIONS.has(base) || (next === '^' && /^\p{L}[₀-ₜᵢ-ᵥⱼ]+$/u.test(base)) ? base : factor(base, BASE)
  }

  private script(sign: '^' | '_', previous: string): string {
    // `x^2{}^3` would read as `x²³`.
    if (ENDS_IN[sign].test(previous.replace(MARKS, '').trimEnd())) throw new Unfaithful()
    const {inLabel} = this
    this.inLabel ||= sign === '_'
    const text = this.operand()
    this.inLabel = inLabel
    return toScript(text, sign)
  }

  private command(name: string, previous: string): string {
    const symbol = SYMBOLS.get(name)
    if (symbol) {
      // The space after a command only ends its name.
      const isMicro = symbol === 'μ' && followsNumber(previous)
      const isPrefix = (isMicro || /[Δ∂∇¬]/.test(symbol)) && /^[\p{L}\\]/u.test(this.peek())
      if ((isPrefix || OPENER.test(name)) && this.tokens[this.index] === ' ') this.index++
      return this.letter(symbol)
    }
    if (OPERATORS.has(name))
      return /^p?m?p?$/.test(name) && !previous.trim() ? `${OPERATORS.get(name)}` : ` ${OPERATORS.get(name)} `
    if (FUNCTIONS.has(name)) return this.named(name, previous)
    if (name === 'operatorname') return this.named(this.argument(true), previous)
    if (/^q?quad$/.test(name)) return GAP
    if (SPACES.test(name)) return ' '
    if (name === 'left' && /^\s*\\?.\s*\\begin\{(?:array|(?:small)?matrix)\}/.test(this.ahead(32)))
      return this.bracketed()
    if (IGNORED.test(name)) {
      if (/^(?:left|right)$/.test(name) && this.tokens[this.index] === '.') this.index++
      return ''
    }
    const accent = ACCENTS.get(name)
    if (accent)
      return this.letters((letter, count) =>
        count === 1 || (name === 'overline' && /\d/.test(letter)) ? letter + accent : undefined
      )
    if (/^[dtc]?frac$/.test(name)) return this.fraction()
    const face = FACES.get(name)
    if (!face) return this.structure(name)
    return /^(?:text|mbox)/.test(name) ? this.words(face, previous) : this.inFace(face, previous)
  }

  private named(name: string, previous: string): string {
    const before = /[\p{L}\p{N}]$/u.test(previous) ? ' ' : ''
    return before + name + (/^(?:[(^_]|\\left)/.test(this.peek()) ? '' : ' ')
  }

  private words(face: string, previous: string): string {
    const text = this.argument(true)
    if (/^\p{L}$/u.test(text) && (face === 'bold' || !followsNumber(previous))) return this.letter(text, face)
    if (face === 'bold' && /^[A-Z]{2,3}$/.test(text)) return [...text].map(toBold).join('')
    const isSpaced = text.startsWith(' ') || previous.endsWith(' ')
    const isWord = /^ ?\(?(?=\S*[aeiou\P{ASCII}])\p{L}{2}/iu.test(text) && !FUNCTIONS.has(text.trim())
    return isSpaced && isWord && previous.trim() ? WORD_SPACE + text.trimStart() : text
  }

  private inFace(face: string, previous: string): string {
    const outer = {face: this.face, inLabel: this.inLabel}
    const isLetter = /^\s*(?:[^{\s]|\{\s*(?:.|\\\w+)\s*\})/u.test(this.ahead(8))
    this.face = face
    this.inLabel ||= !isLetter || followsNumber(previous)
    const text = this.argument()
    Object.assign(this, outer)
    // These two are vectors. Any other number is bold for emphasis.
    return face.startsWith('bold') && /^[01]$/.test(text) ? toBold(text) : text
  }

  private structure(name: string): string {
    switch (name) {
      case '\\':
        if (/^\[-?[\d.]+ ?[a-z]{2}\]/.test(this.ahead(12))) this.until(']')
        return '\n'
      case 'sqrt':
        return this.root()
      case 'mathbb':
        return this.letters((letter) => BLACKBOARD.get(letter))
      case 'mathcal':
        return this.letters((letter) => CALLIGRAPHIC.get(letter))
      case 'binom':
        return `C(${this.operand()}, ${this.operand()})`
      case 'pmod':
        return ` (mod ${this.argument()})`
      case 'tag':
        return `${GAP}(${this.argument()})`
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
    const {inLabel} = this
    this.inLabel = true
    const letters = [...this.operand()]
    this.inLabel = inLabel
    const converted = letters.map((letter) => convert(letter, letters.length))
    if (!converted.every(Boolean)) throw new Unfaithful()
    return converted.join('')
  }

  private fraction(): string {
    const top = this.operand()
    const start = this.index
    const bottom = this.operand()
    const isOne =
      ONE_WORD.test(this.tokens.slice(start, this.index).join('')) ||
      (/^d[^+−±-]*$/.test(top) && DIFFERENTIAL.test(bottom))
    return loose('fraction', `${factor(top, PRODUCT)}/${isOne ? bottom : factor(bottom, ONE_THING)}`)
  }

  private root(): string {
    let degree = ''
    if (this.tokens[this.index] === '[') {
      this.index++
      degree = join(this.until(']')).trim()
    }
    const sign = Object.hasOwn(ROOTS, degree) ? ROOTS[degree] : `${toScript(degree, '^')}√`
    if (sign?.includes('^')) throw new Unfaithful()
    return loose('root', sign + factor(this.operand(), RADICAND))
  }

  private box(): string {
    if (this.boxed) return this.argument()
    this.boxed = true
    const text = this.argument()
    this.boxed = false
    return BOLD + text + BOLD
  }

  private environment(): string {
    const name = this.argument(true)
    const brackets = GRIDS.get(name)
    if (this.inGrid || (brackets === undefined && !LINES.test(name))) throw new Unfaithful()
    const columns = name === 'array' ? this.argument(true).replaceAll(' ', '') : ''
    const start = this.index
    this.inGrid = brackets !== undefined
    const body = this.until('\\end')
    this.inGrid = false
    if (this.argument(true) !== name) throw new Unfaithful()
    if (brackets === undefined) return body

    const lines = body.split('\n').filter((line) => line.trim())
    const rows = lines.map((line) => line.split(CELL).map((cell) => tidy(joined(cell)).replaceAll(GAP, ' ')))
    // Markdown may have eaten one backslash of each `\\`, and run the rows together.
    const hasLostRows = rows.length === 1 && this.tokens.slice(start, this.index).includes('\\ ')
    const cells = rows.length * rows.reduce((most, {length}) => Math.max(most, length), 0)
    if (hasLostRows || !cells || cells > MAX_CELLS || this.grids.length === MAX_GRIDS) throw new Unfaithful()
    if (!/^(?:[lcr](?:\|?[lcr])*)?$/.test(columns)) throw new Unfaithful()
    const [open = '', close = ''] = brackets
    return markFor(this.grids.push({rows, open, close, columns}) - 1)
  }

  /** An array between `\left` and `\right` takes their brackets for its own. */
  private bracketed(): string {
    const bracket = (allowed: RegExp) => {
      const sign = this.argument()
      if (!allowed.test(sign)) throw new Unfaithful()
      return sign === '.' ? '' : sign
    }
    const open = bracket(/^[([{|‖.]$/)
    const mark = this.until('\\right').trim()
    if (mark !== markFor(this.grids.length - 1)) throw new Unfaithful()
    Object.assign(this.grids.at(-1) as Grid, {open, close: bracket(/^[)\]}|‖.]$/)})
    return mark
  }
}
