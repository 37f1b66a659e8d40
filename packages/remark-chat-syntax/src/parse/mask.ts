import {decodeString} from 'micromark-util-decode-string'
import {ATOMS, type Atom} from '../inline/atoms.js'

export interface Masked {
  text: string
  /** In the order of the text. */
  atoms: {kind: Atom['kind']; start: number; end: number}[]
  /** What stands for each ASCII sign. None of them was in the text. */
  masks: Map<string, string>
}

const SIGNS = /[!-/:-@[-`{-~]/g
// Supplemental Punctuation: markdown gives it no meaning, yet a style opens and closes beside it as beside any sign.
const FIRST_MASK = 0x2e00
const LAST_MASK = 0xd7ff

const STOP = /https?:|-# |MEDIA(?=:)|\*\*(?=MEDIA:?\*)|[<$\\[\]]/g
// Markdown reads these whole, so no atom starts inside them.
const ESCAPE_OR_AUTOLINK = /\\[!-/:-@[-`{-~]|<(?:[a-z][a-z\d+.-]{1,31}:[^\s<>]*|[\w.+-]+@[a-z\d.-]+)>/iy
const DESTINATION = /\]\( *(?:<[^<>\n]*>|(?:\\.|[^\s()\\`]|\([^\s()]*\)){0,4000})(?: +"[^"\n]{0,1000}")? *\)/y
const STRICT_STOP = new RegExp(String.raw`${STOP.source}|@(?<=[\w.+-]@)|\.(?<=www\.)`, 'gi')
// GFM's search for bare links goes back to an open bracket from every word.
const LONGEST_LABEL = 1000
// As the repair of tables writes them.
const TABLE = /^[ \t>]*\|.*\n[ \t>]*\|[-:|]+$(?:\n[ \t>]*\|.*)*/gm

/**
 * Replace each sign in an atom by one that markdown ignores, so that every offset stays.
 * For a `strict` parser, do the same to the signs that would start HTML or make a bare link.
 */
export function mask(source: string, math: boolean, strict: boolean): Masked {
  const atoms: Masked['atoms'] = []
  const hidden: {start: number; end: number}[] = []
  const brackets: number[] = []
  const hideAt = (start: number): number => hidden.push({start, end: start + 1})
  // An atom ends in the cell in which it starts.
  const cells = source.includes('-|') || source.includes(':|') ? source.replace(TABLE, splitCells) : source
  const stop = strict ? STRICT_STOP : STOP

  stop.lastIndex = 0
  for (let match = stop.exec(source); match; match = stop.exec(source)) {
    const {0: sign, index: start} = match
    const atom = atomAt(source, start, math, cells)
    const opener = sign === ']' ? brackets.pop() : undefined
    const whole = opener === undefined ? ESCAPE_OR_AUTOLINK : DESTINATION
    whole.lastIndex = start
    if (atom) {
      atoms.push(atom)
      stop.lastIndex = atom.end
    } else if (whole.test(source)) stop.lastIndex = whole.lastIndex
    else if (sign === '[') brackets.push(start)
    else if (strict && /[<@.:]$/.test(sign)) hideAt(stop.lastIndex - 1)
    if (strict && opener !== undefined && start - opener > LONGEST_LABEL) hideAt(opener)
  }
  if (strict) brackets.forEach(hideAt)

  const masks = new Map<string, string>()
  const spans = [...atoms, ...hidden].sort((a, b) => a.start - b.start)
  if (spans.length === 0) return {text: source, atoms, masks}
  const free = freeCharacters(source)
  const toMask = (sign: string): string => {
    if (!masks.has(sign)) masks.set(sign, free.next().value ?? sign)
    return masks.get(sign) as string
  }
  const parts = spans.map(
    ({start, end}, index) =>
      source.slice(spans[index - 1]?.end ?? 0, start) + source.slice(start, end).replace(SIGNS, toMask)
  )
  return {text: parts.join('') + source.slice(spans.at(-1)?.end), atoms, masks}
}

const splitCells = (table: string): string => table.replace(/\\.|\|/g, (sign) => (sign === '|' ? '\n' : sign))

function atomAt(source: string, start: number, math: boolean, cells: string): Masked['atoms'][number] | undefined {
  for (const {kind, hint, length} of ATOMS) {
    if (!source.startsWith(hint, start) || (kind === 'math' && !math)) continue
    const end = start + length(source, start)
    if (end > start && !cells.slice(start, end).includes('\n')) return {kind, start, end}
  }
  return undefined
}

/** Characters that are not in a text, as themselves or as references. */
function* freeCharacters(text: string): Generator<string, undefined> {
  const used = new Set(text.match(/[\u2e00-\ud7ff]|&#\w{1,8};/g)?.map(decodeString))
  for (let code = FIRST_MASK; code <= LAST_MASK; code++)
    if (!used.has(String.fromCharCode(code))) yield String.fromCharCode(code)
}
