import type {Paragraph, PhrasingContent} from 'mdast'
import {joinLines, plainText, splitLines} from 'mdast-chat'

export interface Line {
  nodes: PhrasingContent[]
  text: string
}

/** The lines of a paragraph. A break inside a style or link ends none. */
export function toLines({children}: Paragraph): Line[] {
  return splitLines(children, /\r?\n/).map((nodes) => ({nodes, text: nodes.map(plainText).join('')}))
}

export function fromLines(lines: Line[]): Paragraph {
  return {type: 'paragraph', children: joinLines(lines.map(({nodes}) => nodes))}
}
