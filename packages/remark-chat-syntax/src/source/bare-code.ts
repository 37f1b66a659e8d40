import {dedent, indentOf, type Repair, reach, take} from './scan.js'

const STATEMENTS = [
  /[{}]$|[\w)\]"'+];$/,
  /^(?:def|class|async def) \w.*:$/,
  /^(?:if|elif|for|while|with|except) .*:$|^(?:try|else|except|finally):$/,
  /^(?:import [\w.{*]|from [\w.]+ import |#include|return\b|(?:const|let|var) \w+ =|@\w+(?:\(|$))/,
  /^(?:SELECT|FROM|WHERE|sudo|npm|npx|pip|git|cd|curl|docker|\$) /,
  /^[\w.[\]'"]{1,60} ?[+*/:-]?= ?\S/,
  /^[\w.]{1,60}\(.*[),]$|^[\])]+,?$/,
  /^<\/?[a-z].*>$/i
]
const COMMENT = /^(?:\/[/*]|#(?!#)|\*\/|<!--)/
const MARKDOWN = /^(?:```|~~~|[-+•] |\d+\. |\\|\$\$|\*\*|\||> )/

function isStatement(line: string): boolean {
  const code =
    line
      .trim()
      .slice(0, 300)
      .split(/ (?:\/\/|#) /, 1)[0]
      ?.trimEnd() ?? ''
  return !MARKDOWN.test(code) && !/^\* /.test(code) && STATEMENTS.some((pattern) => pattern.test(code))
}

/** Indented prose is prose. A run of lines that read as code, and rest on their indentation, gets a fence. */
export const bareCode: Repair = (line, scan) => {
  if (scan.items.length > 0 || !(isStatement(line) || /^\s*\/[/*]/.test(line))) return false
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

  const body = take(scan, count)
  const width = body.reduce((least, other) => (other.trim() ? Math.min(least, indentOf(other)) : least), base)
  scan.out.fence(
    '',
    '',
    body.map((other) => dedent(other, width)),
    'unfenced'
  )
  return true
}
