import {mathLength} from '../math/span.js'

const CODE_OR_MATH = /`[^`]{0,500}`|\$\$?[^$`]{1,200}\$\$?|\\\(.{1,200}?\\\)/g
/** One expression, with its brackets closed and no relation or list in it. */
const OPERAND =
  /^(?!.*\\(?:text|Rightarrow|implies|iff|land|wedge|lor|vee)\b)(?:[^()[\],=<>|]|\([^()]*\)|\[[^[\]]*\])+$/
const NEEDLESS_BRACES = /(?<=\\rVert)\{\}(?![A-Za-z])/g

/** In a table, `\|` is both LaTeX's double bar and an escaped pipe. Only around an operand is it a norm. */
export function spellNorms(row: string): string {
  if (!row.includes('\\|')) return row
  return row.replace(CODE_OR_MATH, (span) => {
    const parts = span.split('\\|')
    const arePaired = parts.length % 2 === 1 && parts.every((part, index) => index % 2 === 0 || OPERAND.test(part))
    if (!arePaired || mathLength(span, 0) !== span.length) return span
    return parts
      .reduce((all, part, index) => all + (index % 2 ? '\\lVert ' : '\\rVert{}') + part)
      .replace(NEEDLESS_BRACES, '')
  })
}
