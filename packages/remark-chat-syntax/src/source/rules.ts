import {addCode, isComment, isStatement} from './bare-code.js'
import {indentOf, peek, putBack, type Repair, reach, type Scan, take} from './scan.js'

/** Markdown takes a line of box-drawing glyphs for text, which joins the lines around it and may wrap on a phone. */
const DRAWN = /^[─━═]{16,} *$/
const LONG = /^(?:[─━═]{16,}|-{16,}) *$/
const TITLE = /^(?![#>|\s]|[-*+•] )(?=.*\p{L}).{0,79}[^.!,;。！、\s] *$/u
const SENTENCE = /[.!?。！？：]$|```/

/** A model that may not write markdown sets off its code and its titles with long rules. */
export const longRule: Repair = (line, scan) => {
  if (!LONG.test(line)) return false
  const above = scan.out.skeleton.at(-1)?.trim()
  const closesCode = scan.out.lifted.get(scan.out.skeleton.length - 1)?.origin === 'unfenced'
  const below = peek(scan, 1) ?? ''
  // Between two lines of text, it may be the bar of a sum or of a table.
  if (above && !closesCode && below.trim()) return false

  const code = (!above || closesCode) && codeUnder(scan)
  if (code) {
    scan.out.separate()
    addCode(code, scan)
  } else if (DRAWN.test(line) && DRAWN.test(peek(scan, 2) ?? '') && TITLE.test(below) && !isStatement(below)) {
    take(scan, 3)
    putBack(scan, ['', `## ${below.trim()}`, ''])
  } else if (closesCode || DRAWN.test(line)) {
    take(scan, 1)
    putBack(scan, closesCode ? [''] : ['', '***', ''])
  } else return false
  return true
}

/** Take a rule and the lines down to the next one, if they are code. */
function codeUnder(scan: Scan): string[] | undefined {
  let [statements, others, lines] = [0, 0, 0]
  const length = reach(scan, (line, distance) => {
    if (distance === 0 || !line.trim()) return false
    if (LONG.test(line)) return true
    if (line.includes('```')) return 'never'
    if (isComment(line)) return false
    lines++
    if (isStatement(line)) statements++
    else if (indentOf(line) === 0 && (SENTENCE.test(line.trimEnd()) || /^(?:[-*+•>|]|\d+\.) /.test(line)))
      return 'never'
    else if (indentOf(line) === 0) others++
    return false
  })
  // Sums and settings have the form of a statement too, but code also has calls, blocks or keywords.
  const body = Array.from({length: Math.max(length - 2, 0)}, (_, index) => peek(scan, index + 1) as string)
  const isCode = body.some((line) => /[;{]$|^(?:import|def|SELECT) |\w\.\w+\(|^#!/.test(line.trim().slice(0, 300)))
  if (!isCode || statements < 2 || statements < lines * 0.4 || others > lines * 0.2) {
    scan.patience -= body.reduce((sum, line) => sum + line.length + 1, 0)
    return
  }
  take(scan, length - 1)
  const shows = (line: string) => line.trim() !== ''
  return body.slice(body.findIndex(shows), body.findLastIndex(shows) + 1)
}
