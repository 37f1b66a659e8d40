import {INK, MARGIN, MAX_WIDTH, WIDTH} from './look.js'
import {box, type Painter, svg} from './painter.js'

type Typeset = (latex: string) => string

/** MathJax works on the event loop. */
const MAX_LENGTH = 1000
const MAX_CELLS = 64
/** The height of an x, in pixels: as it is liked, and the least that a phone shows clearly in a picture of `WIDTH`. */
const EX = 21
const LEAST_EX = 16
/** The packages that define macros, load others or make links are not loaded. These few commands come with the rest. */
const REFUSED = /\\(?:DeclareMathOperator|mmlToken|label|ref|eqref)(?![a-zA-Z])/

let loading: Promise<Typeset> | undefined

export async function drawFormula(latex: string, painter: Painter): Promise<Uint8Array> {
  if (latex.length > MAX_LENGTH) throw new Error(`it has over ${MAX_LENGTH} characters`)
  if (latex.split(/&|\\\\/).length > MAX_CELLS) throw new Error(`it has over ${MAX_CELLS} cells`)
  const [refused] = REFUSED.exec(latex) ?? []
  if (refused) throw new Error(`it uses ${refused}`)
  loading ??= load()
  const typeset = await loading
  // Outside an environment MathJax ignores a line break, and would run two equations together.
  const markup = typeset(
    latex.includes('\\\\') && !isOneEnvironment(latex) ? `\\begin{gathered}${latex}\\end{gathered}` : latex
  )

  const [root = ''] = /^<svg[^>]*>/.exec(markup) ?? []
  const [across, down] = ['width', 'height'].map((name) => Number(new RegExp(` ${name}="([\\d.]+)ex"`).exec(root)?.[1]))
  if (!across || !down) throw new Error('it has no size of its own')
  const ex = Math.max(Math.min(EX, (WIDTH - 2 * MARGIN) / across), LEAST_EX)
  const size = {width: Math.ceil(across * ex), height: Math.ceil(down * ex)}
  const page = {width: Math.max(size.width + 2 * MARGIN, WIDTH), height: size.height + 2 * MARGIN + 16}
  if (page.width > MAX_WIDTH) throw new Error('it would be too wide to read on a phone')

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

function isOneEnvironment(latex: string): boolean {
  return /^\\begin\{((?:align|gather|multline|eqnarray|alignat|equation)\*?)\}[\s\S]*\\end\{\1\}$/.test(latex.trim())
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
