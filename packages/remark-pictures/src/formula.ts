import {tooLarge, widestFor} from './legible.js'
import {INK, MARGIN, WIDTH} from './look.js'
import {box, type Painter, svg} from './painter.js'

type Typeset = (latex: string) => string

/** MathJax works on the event loop. */
const MAX_LENGTH = 1000
const MAX_CELLS = 64
/** The height of an x, in pixels where there is room, and as a share of the size of TeX's type. */
const EX = 21
const EX_IN_EM = 0.442
/** The packages that define macros, load others or make links are not loaded. These few commands come with the rest. */
const REFUSED = /\\(?:DeclareMathOperator|mmlToken|label|ref|eqref)(?![a-zA-Z])/
const TOKEN = /\\(?:left|right)(?![a-z])\s*(?:\\[a-z]+|\\?.)|\\[a-z]+|\\?./gis
/** What may start a line of a formula that is too wide, from the best. */
const BREAKS = [/^\\(?:implies|iff|Rightarrow|q?quad)$/, /^(?:=|\\approx|\\equiv)$/, /^[+-]$/]
/** After anything else, such as `^`, `<` or `\times`, a sign belongs to what is before it. */
const ENDS_TERM = /(?:[\d})\],.]|(?<!\\[a-z]*)[a-z])\s*$/i

let loading: Promise<Typeset> | undefined

export async function drawFormula(latex: string, painter: Painter): Promise<Uint8Array> {
  if (latex.length > MAX_LENGTH) throw new Error(`it has over ${MAX_LENGTH} characters`)
  if (latex.split(/&|\\\\/).length > MAX_CELLS) throw new Error(`it has over ${MAX_CELLS} cells`)
  const [refused] = REFUSED.exec(latex) ?? []
  if (refused) throw new Error(`it uses ${refused}`)
  loading ??= load()
  const typeset = await loading
  const {markup, root, size} = fitted(latex, typeset)
  const page = {width: WIDTH, height: size.height + 2 * MARGIN + 16}

  const viewBox = / viewBox="[^"]*"/.exec(root)?.[0]
  const families = painter.families.map((name) => `'${name.replace(/[^\p{L}\d -]/gu, '')}'`).join()
  const body = markup
    .slice(root.length)
    .replaceAll('currentColor', INK)
    .replace(/(<text [^>]*font-family=")[^"]*/g, `$1${families}`)
    // In a page, MathJax's style sheet gives an array's rules their weight.
    .replace(
      /<(?:line|rect) data-(?:line|frame)=[^>]*?(?=\/?>)/g,
      (rule) => `${rule} fill="none" stroke-width="60"${/mjx-dashed/.test(rule) ? ' stroke-dasharray="140"' : ''}`
    )
  const image = `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}"${viewBox}>${body}`
  return painter.png(
    box({display: 'flex', alignItems: 'center', justifyContent: 'center', ...page}, [svg(image, size)]),
    page
  )
}

/** The first arrangement of a formula whose smallest type a phone can show. */
function fitted(latex: string, typeset: Typeset) {
  for (const lines of arrangementsOf(latex)) {
    const markup = typeset(lines)
    const [root = ''] = /^<svg[^>]*>/.exec(markup) ?? []
    const [across, down] = ['width', 'height'].map((name) =>
      Number(new RegExp(` ${name}="([\\d.]+)ex"`).exec(root)?.[1])
    )
    if (!across || !down) throw new Error('it has no size of its own')
    const ex = Math.min(EX, (WIDTH - 2 * MARGIN) / across)
    if (WIDTH <= widestFor((ex / EX_IN_EM) * smallestScale(markup)))
      return {markup, root, size: {width: Math.ceil(across * ex), height: Math.ceil(down * ex)}}
  }
  throw tooLarge()
}

/** As written, then with a line for each statement, for each side of a relation, and for each term. */
function arrangementsOf(latex: string): Set<string> {
  const found: {token: string; index: number}[] = []
  let [depth, environments] = [0, 0]
  for (const {0: token, index} of latex.matchAll(TOKEN)) {
    // Outside an environment MathJax ignores a line break, and would run two equations together.
    if (token === '\\\\' && environments === 0) return new Set([`\\begin{gathered}${latex}\\end{gathered}`])
    environments += Number(token === '\\begin') - Number(token === '\\end')
    if (/^(?:\\?\{|[([]|\\left(?![a-z])|\\begin$)/.test(token)) depth++
    else if (/^(?:\\?\}|[)\]]|\\right(?![a-z])|\\end$)/.test(token)) depth--
    else if (depth === 0) found.push({token, index})
  }
  const levels = BREAKS.map((_, level) =>
    found
      .filter(
        ({token, index}) =>
          BREAKS.slice(0, level + 1).some((sign) => sign.test(token)) && ENDS_TERM.test(latex.slice(0, index))
      )
      .map(({index}) => index)
  )
  const brokenAt = (places: number[]) => {
    const lines = [0, ...places].map((start, at) => `&${latex.slice(start, places[at])}`)
    return places.length === 0 ? latex : `\\begin{aligned}${lines.join('\\\\')}\\end{aligned}`
  }
  const [statements = [], sides = [], terms = []] = levels
  return new Set([[], statements, statements.length > 0 ? sides : sides.slice(1), sides, terms].map(brokenAt))
}

/** MathJax shrinks an index by scaling its group, and an index of an index twice. */
function smallestScale(markup: string): number {
  const scales = [1]
  let smallest = 1
  for (const [tag] of markup.matchAll(/<\/?g\b[^>]*>/g)) {
    if (tag === '</g>') scales.pop()
    else scales.push((scales.at(-1) ?? 1) * Number(/scale\(([\d.]+)\)/.exec(tag)?.[1] ?? 1))
    smallest = Math.min(smallest, scales.at(-1) ?? 1)
  }
  return smallest
}

async function load(): Promise<Typeset> {
  const [{mathjax}, {TeX}, {SVG}, {liteAdaptor}, {RegisterHTMLHandler}] = await Promise.all([
    import('mathjax-full/js/mathjax.js'),
    import('mathjax-full/js/input/tex.js'),
    import('mathjax-full/js/output/svg.js'),
    import('mathjax-full/js/adaptors/liteAdaptor.js'),
    import('mathjax-full/js/handlers/html.js'),
    import('mathjax-full/js/input/tex/ams/AmsConfiguration.js'),
    import('mathjax-full/js/input/tex/boldsymbol/BoldsymbolConfiguration.js'),
    import('mathjax-full/js/input/tex/cancel/CancelConfiguration.js'),
    import('mathjax-full/js/input/tex/textmacros/TextMacrosConfiguration.js')
  ]).catch((cause) => {
    if (cause?.code !== 'ERR_MODULE_NOT_FOUND') throw cause
    throw new Error('to draw maths, run: npm install mathjax-full@3', {cause})
  })
  const adaptor = liteAdaptor()
  RegisterHTMLHandler(adaptor)
  const InputJax = new TeX({
    packages: ['base', 'ams', 'boldsymbol', 'cancel', 'textmacros'],
    formatError(_: unknown, {message}: {message: string}) {
      throw new Error(`it is not LaTeX that can be drawn: ${message}`)
    }
  })
  const document = mathjax.document('', {InputJax, OutputJax: new SVG({fontCache: 'none'})})
  return (latex) => adaptor.innerHTML(document.convert(latex, {display: true}))
}
