import {type Draw, mapAll, wrap} from '../canvas.js'

/** The output of the `tree` command, or a tree that the author drew. */
const DRAWN = /[│├└]|^\s*[|`+\\]--/

/** An indented outline with its branches drawn. */
export const tree: Draw = (lines, {width, paint}) => {
  const depths = readDepths(lines)
  if (!depths?.some((depth) => depth > 0) || lines.some((line) => DRAWN.test(line))) return

  const rails: string[] = []
  return mapAll(lines, (line, index) => {
    const depth = depths[index] ?? 0
    const isLast = depths.find((other, at) => at > index && other <= depth) !== depth
    const trunk = rails.slice(0, depth).join('')
    const [branch, rail] = depth === 0 ? ['', ''] : isLast ? ['└─ ', '   '] : ['├─ ', '│  ']
    rails[depth] = rail
    const label = line.trim().replace(/^[-*+•] +/, '')
    return wrap(label, width - trunk.length - branch.length)?.map((part, nth) => {
      return depth === 0 ? paint('bold', part) : paint('cyan', trunk + (nth === 0 ? branch : rail)) + part
    })
  })?.flat()
}

/** Nothing if a line goes back to an indent that none of its ancestors has. */
function readDepths(lines: string[]): number[] | undefined {
  const indents: number[] = []
  return mapAll(lines, (line) => {
    const indent = line.length - line.trimStart().length
    if (indent > (indents.at(-1) ?? -1)) indents.push(indent)
    const depth = indents.indexOf(indent)
    if (depth < 0) return
    indents.length = depth + 1
    return depth
  })
}
