import {type Line, textOf} from '../screen/line.js'

const COMMAND =
  /(?<![\w:]{2}|\\)\\(?:d?frac|sqrt|times|cdot|div|pm|sum|prod|int|lim|infty|text|math(?:bb|cal|rm|bf)|left|rightarrow|approx|[lgn]eq?|alpha|beta|gamma|[Dd]elta|theta|lambda|mu|pi|[Ss]igma|omega|log|ln|sin|cos|boxed)(?![a-zA-Z\\])/
const TOKEN =
  /\\[a-zA-Z]+|[{}]|[a-zA-Z]{3,}|\b(?:[Aa][nst]|[Bb][ey]|[Ii][fnst]|[Oo][fnr]|[Ss]o|[Tt]o|[Ww]e)\b|[.:;] |[\p{Lo}\p{sc=Cyrillic}、。：，]+/gu
const BLOCK_ROWS = 30

/**
 * Claude Code takes `\(` and `\[` for escapes: 2.1 shows the bare brackets, and earlier releases nothing at all.
 * This splits a text so that every second part is a formula: a stretch with a LaTeX command and no words.
 */
export function splitMaths(text: string): string[] {
  if (!COMMAND.test(text) || /\$(?!\d)/.test(text)) return [text]
  const parts: string[] = []
  let copied = 0
  let start = 0
  let depth = 0
  const close = (end: number): undefined => {
    const stretch = text.slice(start, end)
    if (!COMMAND.test(stretch)) return
    const [from, to] = bounds(stretch)
    const formula = stretch.slice(from, to)
    parts.push(text.slice(copied, start + from), isEnclosed(formula) ? formula.slice(1, -1).trim() : formula)
    copied = start + to
  }
  for (const {0: token, index} of text.matchAll(TOKEN)) {
    if (token === '{') depth++
    else if (token === '}') depth = Math.max(depth - 1, 0)
    else if (depth === 0 && !token.startsWith('\\')) {
      close(index)
      start = index + token.length
    }
  }
  close(text.length)
  return [...parts, text.slice(copied)]
}

/** Leave out the sentence's own punctuation, and brackets that open or close beyond the stretch. */
function bounds(stretch: string): [from: number, to: number] {
  const command = stretch.search(COMMAND)
  const open: number[] = []
  let from = 0
  let to = stretch.length
  for (const {0: bracket, index} of stretch.matchAll(/[()[\]]/g)) {
    if ('(['.includes(bracket)) open.push(index)
    else if (open.pop() !== undefined) continue
    else if (index < command) from = index + 1
    else to = Math.min(to, index)
  }
  for (const index of open) {
    if (index < command) from = Math.max(from, index + 1)
    else to = Math.min(to, index)
  }
  while (/[ ,.:]/.test(stretch.charAt(from))) from++
  while (/[ ,.:]/.test(stretch.charAt(to - 1))) to--
  return [from, to]
}

function isEnclosed(formula: string): boolean {
  let depth = 0
  for (const {0: bracket, index} of formula.matchAll(/[()[\]]/g)) {
    depth += '(['.includes(bracket) ? 1 : -1
    if (depth === 0) return index === formula.length - 1 && /^[([]/.test(formula)
  }
  return false
}

/** A formula on rows of its own, between `$$`, between bare square brackets, or in an environment. */
export function readMathsBlock(lines: Line[], start: number): {markdown: string[]; end: number} | undefined {
  const first = lines[start]?.text.trim() ?? ''
  const environment = /^\\begin(\{\w{1,20}\*?\})/.exec(first)?.[1]
  const closer = environment ? `\\end${environment}` : first === '[' ? ']' : first === '$$' ? first : undefined
  if (!closer) return undefined
  const length = lines.slice(start + 1, start + BLOCK_ROWS).findIndex(({text}) => text.trim() === closer)
  const end = start + length + 2
  const body = textOf(environment ? lines.slice(start, end) : lines.slice(start + 1, end - 1))
  if (length < 1 || (first === '[' && (!COMMAND.test(body) || body.includes('"'))) || body.includes('\n\n'))
    return undefined
  // A line break, `\\`, is shown as one backslash.
  const rows = body.split('\n').map((row) => row.trim().replace(/(?<!\\)\\(?=$|\[\d)/, '\\\\'))
  return {markdown: ['$$', ...rows, '$$'], end}
}
