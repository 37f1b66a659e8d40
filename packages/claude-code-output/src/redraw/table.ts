import type {Line} from '../screen/line.js'
import {inlineToMarkdown, labelledLink} from './inline.js'

/** A table that was found on screen, and the row after it. */
export interface Table {
  rows: Line[][]
  rightAligned?: boolean[]
  end: number
}

export function tableToMarkdown({rows: [header = [], ...body], rightAligned}: Table): string[] {
  const row = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
  return [
    row(header.map((cell) => inlineToMarkdown(cell, {bold: true}))),
    row(header.map((_, column) => (rightAligned?.[column] ? '--:' : '---'))),
    ...body.map((cells) => row(cells.map((cell) => labelledLink(cell) ?? inlineToMarkdown(cell))))
  ]
}
