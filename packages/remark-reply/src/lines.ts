import type {PhrasingContent} from 'mdast'
import {plainText} from 'mdast-chat'

export const LINE_END = /\r\n?|\n/

/** Inline content, line by line. A style that spans a line break stays whole, on the line where it starts. */
export function splitLines(children: PhrasingContent[]): PhrasingContent[][] {
  let line: PhrasingContent[] = []
  const lines = [line]
  for (const child of children) {
    const pieces = child.type === 'break' ? ['', ''] : child.type === 'text' ? child.value.split(LINE_END) : []
    if (pieces.length < 2) {
      line.push(child)
      continue
    }
    for (const [index, value] of pieces.entries()) {
      if (index > 0) {
        line = []
        lines.push(line)
      }
      if (value) line.push({type: 'text', value})
    }
  }
  return lines
}

export function joinLines(lines: PhrasingContent[][]): PhrasingContent[] {
  return lines.flatMap((line, index): PhrasingContent[] => (index > 0 ? [{type: 'text', value: '\n'}, ...line] : line))
}

export function lineText(line: PhrasingContent[]): string {
  return line.map(plainText).join('')
}

/** Where each sentence after the first starts. */
export function sentenceStarts(text: string): number[] {
  return [...text.matchAll(/(?<=[.!?\p{Extended_Pictographic}]\uFE0F? |\n)\p{L}/gu)].map(({index}) => index)
}
