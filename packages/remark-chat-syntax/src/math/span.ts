import {FUNCTIONS} from './symbols.js'

const LONGEST = 4000

// A command, a script or a relation: what tells `\[x^2\]` from the escaped brackets of `\[1\]`.
const MATH_SIGN = /\\[A-Za-z]|[\^_=<>]/
const WORD = /(?:^| )\p{L}{2,}[ ,]/u
const PROSE = /[A-Za-z]{2} [A-Za-z]{3}|[A-Za-z]{3} [A-Za-z]{2}|[\u3040-\u9fff\uac00-\ud7af]/

/** How long the LaTeX at `offset` is, its delimiters included, or 0 if there is none on this line. */
export function mathLength(source: string, offset: number): number {
  const opener = /^(?:\$\$?|\\[([]|\\begin\{[a-zA-Z]+\*?\})/.exec(source.slice(offset, offset + 24))?.[0]
  if (!opener || source[offset - 1] === '$') return 0
  const start = offset + opener.length
  const closer = closerOf(opener)
  const content = upTo(source, start, opener, closer)
  if (!content?.trim() || content.includes('`')) return 0

  const end = start + content.length + closer.length
  const before = source.charAt(offset - 1)
  const isPlain = !/\\[A-Za-z]/.test(content)
  if (opener.startsWith('$') && isPlain && !isFormula(content)) return 0
  if (opener === '$' && /\w/.test(before) && !/^[\\^_]/.test(content)) return 0
  if (opener === '$' && !isDollarMath(content, source.slice(end, end + 3))) return 0
  if (opener === '$$' && !MATH_SIGN.test(content) && WORD.test(content)) return 0
  // A group in a regular expression.
  if (
    opener === '\\(' &&
    isPlain &&
    ((/[/^]/.test(before) && /[/\\]/.test(source.charAt(end))) || /\.[*+]|a-z\]|0-9\]/.test(content))
  )
    return 0
  if (opener === '\\[' && !MATH_SIGN.test(content) && !/^ .*\d.* $/.test(content.slice(0, 200))) return 0
  if (
    opener === '\\(' &&
    isAside(content, source.slice(Math.max(offset - 200, 0), offset), source.slice(end, end + 200))
  )
    return 0
  return end - offset
}

export function closerOf(opener: string): string {
  return opener.replace('(', ')').replace('[', ']').replace('begin', 'end')
}

/** The text up to the closer. Stopping at the next opener keeps a line full of them linear. */
function upTo(source: string, start: number, opener: string, closer: string): string | undefined {
  const limit = Math.min(source.length, start + LONGEST)
  for (let index = start; index < limit && source[index] !== '\n'; index++) {
    if (source.startsWith(closer, index)) return source.slice(start, index)
    if (source[index] !== '\\') continue
    if (source.startsWith(opener, index)) break
    index++
  }
  return undefined
}

/** What is between two dollars has to start as a formula does, and hold no quote or stray bracket. */
function isFormula(content: string): boolean {
  if (!/^\s*(?:[\p{L}\p{N}([{|^+\\<>=~-]|_[{\d]|\.\d)/u.test(content) || /["@#]/.test(content)) return false
  let depth = 0
  for (const bracket of content.replace(/[^()[\]]/g, '')) {
    depth += '(['.includes(bracket) ? 1 : -1
    if (depth < 0) return false
  }
  return depth === 0
}

/** Brackets are also escaped to keep them, as Telegram's markdown needs: `\(overdue\)`, `file\(s\)`, `\(2024\)\.` */
function isAside(content: string, before: string, after: string): boolean {
  if (MATH_SIGN.test(content.replace(/\\[_=>]/g, ''))) return false
  if (PROSE.test(content) || /[A-Za-z]{2}$/.test(before.slice(-2))) return true
  // LaTeX has no use for these escapes. One after a number that opens a line only keeps it from being a list.
  if (/(?<!^\d+)\\[.=-]|\p{L}\\!(?!\S)/mu.test(before + content + after)) return true
  const words = content.startsWith(' ') ? null : content.match(/\p{L}?\p{Ll}{2,}(?![\p{L}(])/gu)
  return Boolean(
    words?.some((word) => word.length > 2 && !FUNCTIONS.has(word) && /[aeiou]|[^a-z\p{sc=Greek}]/iu.test(word))
  )
}

/** One `$` is also money (`$5 and $10`) and a shell's variables (`$HOME/$USER`). */
function isDollarMath(content: string, after: string): boolean {
  const hasCommand = /\\[A-Za-z]/.test(content)
  if (/^[\d${]/.test(after) || content.includes('**')) return false
  if (!hasCommand && (PROSE.test(content) || (/^\d/.test(content) && WORD.test(content)))) return false
  // `$n$th` and `$\mu$m` are maths, and `$a.$b` is not.
  if (/^[A-Za-z_(]/.test(after) && !hasCommand && !/^(?:[A-Za-z]|[\^_]\{?[\d+-]+\}?)$/.test(content)) return false
  const padded = [content.startsWith(' '), content.endsWith(' ')]
  if (padded[0] || padded[1])
    return hasCommand
      ? !/^\d/.test(content)
      : padded[0] === padded[1] && /^ (?:[A-Za-z] $|[A-Za-z].{0,200}[\^_=])/.test(content)
  return MATH_SIGN.test(content) || !/[/(,:;-]$/.test(content)
}
