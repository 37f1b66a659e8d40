import {dedent, indentOf, peek, type Repair, reach, type Scan, take} from './scan.js'

const STATEMENTS = [
  /[{}]$|[\w)\]"'+];$/,
  /^(?:def|class|async def) \w.*:$/,
  /^(?:if|elif|for|while|with|except) .*:$|^(?:try|else|except|finally):$/,
  /^(?:import [\w.{*]|from [\w.]+ import |#include|return\b|(?:const|let|var) \w+ =|@\w+(?:\(|$))/,
  /^(?:SELECT|FROM|WHERE|sudo|npm|npx|pip|git|cd|curl|docker|\$) /,
  /^[\w.[\]'"]{1,60} ?[+*/:-]?= ?\S/,
  /^[\w.]{1,60}(?:\[\w+\]\.\w+)?\(.*[),]$|^(?:export |async ){0,2}function \w+\(|^[\])]+,?$|^[\])]*\}/,
  /^<\/?[a-z].*>$/i
]
const COMMENT = /^(?:\/[/*]|#(?!#)|\*\/|<!--)/
const MARKDOWN = /^(?:```|~~~|[-*+•] |\d+\. |\\|\$\$|\*\*|\||> )/

export const isComment = (line: string): boolean => /^(?:\/[/*]|#|\*\/|<!--|-- )/.test(line.trim())

export function isStatement(line: string): boolean {
  const start = line.trim().slice(0, 300)
  const comment = start.search(/ (?:\/\/|#) /)
  const code = (comment < 0 ? start : start.slice(0, comment)).trimEnd()
  return !MARKDOWN.test(code) && STATEMENTS.some((pattern) => pattern.test(code))
}

// A sentence, or anything with markdown in it.
const PROSE = /^(?:\S+ ){7}|[.!?。！？、]$|`|\*\*|\]\(|\$\$|\\[a-z([]{2}/

/** A block that is set off by four spaces, and is not prose, is code: a config, a file tree, a sum. */
export const indentedBlock: Repair = (line, scan) => {
  if (
    scan.items.length > 0 ||
    scan.out.skeleton.at(-1) ||
    indentOf(line) < 4 ||
    /^(?:[-*+•>|]|\d+\.) /.test(line.trim())
  )
    return false
  let count = 0
  let prose = 0
  for (let other: string | undefined = line; other?.trim() && indentOf(other) >= 4; other = peek(scan, ++count)) {
    if (other.includes('```')) return false
    prose += PROSE.test(other.trim().slice(0, 300)) ? 1 : 0
  }
  if (prose * 2 >= count || !line.trim()) return false
  addCode(take(scan, count), scan)
  return true
}

/** Indented prose is prose. A run of lines that read as code, and rest on their indentation, gets a fence. */
export const bareCode: Repair = (line, scan) => {
  const inItem = scan.items.length > 0 && (indentOf(line) > 0 || Boolean(scan.out.skeleton.at(-1)))
  if (inItem || !(isStatement(line) || /^\s*\/[/*]|^#!\//.test(line))) return false
  const base = indentOf(line)
  let count = 0
  let lines = 0
  let statements = 0
  let indented = base >= 4 && !scan.out.skeleton.at(-1)

  // It ends at its last statement or indented line: a comment after that may be a heading.
  reach(scan, (other, distance) => {
    if (!other.trim()) return false
    const statement = isStatement(other)
    const deeper = indentOf(other) > base && !other.includes('```')
    if (!statement && !deeper) return COMMENT.test(other.trim()) ? false : 'never'
    count = distance + 1
    lines++
    statements += statement ? 1 : 0
    indented ||= deeper && lines > 1
    return false
  })
  const isShort = lines < 3 && base < 4 && !/[:{]$/.test(line.trimEnd())
  if (!indented || isShort || statements < lines * 0.4) return false

  addCode(take(scan, count), scan)
  return true
}

export function addCode(body: string[], {out, items}: Scan): void {
  items.length = 0
  const width = body.reduce((least, line) => (line.trim() ? Math.min(least, indentOf(line)) : least), Infinity)
  out.fence(
    '',
    '',
    body.map((line) => dedent(line, width)),
    'unfenced'
  )
}
