/** A line that closes the block above it, or goes on with it. */
const CONTINUES = /^\s*(?:[)\]}]|<\/|(?:end|fi|done|esac|else|elif|elsif|except|catch|finally|rescue)\b)/
/** A line that is no use without what follows: an opener, a comment, a heading or an import. */
const LEADS_ON = /[:{([]\s*$|^\s*(?:[#@]|\/[/*]|\*\/|-- |(?:import|from|using|use|package) )/

const indentOf = (line: string): number => line.search(/\S/)

/**
 * How many lines of longer code to show: up to `most`, ending between the outermost blocks that leave a third of that.
 * Where there are none, as in a log, it is `most`.
 */
export function linesToShow(lines: string[], most: number): number {
  let best = {count: most, indent: Infinity}
  /** How many lines there are up to the last one that is not blank. */
  let count = 0
  for (let at = 0; at < lines.length && count <= most; at++) {
    const line = lines[at] as string
    const indent = indentOf(line)
    if (indent < 0) continue
    const above = lines[count - 1] ?? ''
    const isApart = count < at || indentOf(above) > indent || (indentOf(above) === indent && CONTINUES.test(above))
    const startsBlock = isApart && !CONTINUES.test(line) && !LEADS_ON.test(above.slice(0, 300))
    if (startsBlock && count >= most / 3 && indent <= best.indent) best = {count, indent}
    count = at + 1
  }
  return best.count
}
