import type {Paragraph, PhrasingContent} from 'mdast'
import {plainText} from 'mdast-chat'

export interface Line {
  nodes: PhrasingContent[]
  text: string
}

/** The lines of a paragraph. A break inside a style or link ends none. */
export function toLines({children}: Paragraph): Line[] {
  const lines: PhrasingContent[][] = [[]]
  for (const node of children) {
    if (node.type === 'break') lines.push([])
    else if (node.type !== 'text') lines.at(-1)?.push(node)
    else {
      node.value.split(/\r?\n/).forEach((value, index) => {
        if (index > 0) lines.push([])
        if (value) lines.at(-1)?.push({type: 'text', value})
      })
    }
  }
  return lines.map((nodes) => ({nodes, text: nodes.map(plainText).join('')}))
}

export function fromLines(lines: Line[]): Paragraph {
  const children = lines.flatMap(({nodes}, index): PhrasingContent[] => {
    return index > 0 ? [{type: 'text', value: '\n'}, ...nodes] : nodes
  })
  return {type: 'paragraph', children}
}
