import type {PhrasingContent} from 'mdast'
import {flatMap} from './flat-map.js'
import {plainText} from './plain-text.js'

/** Inline nodes, line by line. A line break inside a style or a link stays there. */
export function splitLines(nodes: PhrasingContent[], lineEnd: string | RegExp = '\n'): PhrasingContent[][] {
  const lines: PhrasingContent[][] = [[]]
  for (const node of nodes) {
    const pieces = node.type === 'text' && /[\r\n]/.test(node.value) ? node.value.split(lineEnd) : []
    if (node.type === 'break') lines.push([])
    else if (pieces.length < 2) lines.at(-1)?.push(node)
    else {
      pieces.forEach((value, index) => {
        if (index > 0) lines.push([])
        if (value) lines.at(-1)?.push({type: 'text', value})
      })
    }
  }
  return lines
}

export const lineText = (line: PhrasingContent[]): string => line.reduce((text, node) => text + plainText(node), '')

export function joinLines(lines: PhrasingContent[][]): PhrasingContent[] {
  return flatMap(lines, (line, index): PhrasingContent[] => (index > 0 ? [{type: 'text', value: '\n'}, ...line] : line))
}

/** Runs of parts as one, with `separator` between them. */
export function joined<Part>(runs: Part[][], separator: string): (Part | string)[] {
  return flatMap(runs, (run, index): (Part | string)[] => (index > 0 ? [separator, ...run] : run))
}
