import type {Root} from 'mdast'
import {type Dialect, lower, type Target} from 'mdast-chat'
import type {VFile} from 'vfile'
import {paint} from './ansi.js'
import {drawBlocks} from './blocks.js'
import {type Row, textOf} from './row.js'

export const WIDTHS = {least: 20, usual: 80, most: 1000}

export function terminalTarget(width: number): Target {
  return {files: false, pictures: false, tables: true, collapsed: false, colors: true, width, headingDepth: 6}
}

const DIALECT: Dialect = {
  headingDepth: 6,
  listDepth: Infinity,
  gridWidth: 0,
  files: false,
  colors: true,
  nests: true,
  table: (table) => table
}

export function toRows(tree: Root, file: VFile, width: number, styled: boolean): Row[] {
  return drawBlocks(lower(tree, DIALECT, file).children, {width, styled, depth: 0, lists: 0}).map(trimmed)
}

export function compile(tree: Root, file: VFile, width: number, styled: boolean): string {
  return toRows(tree, file, width, styled)
    .map((row) => `${styled ? row.map(paint).join('') : textOf(row)}\n`)
    .join('')
}

function trimmed(row: Row): Row {
  return row.slice(0, row.findLastIndex(({text, background}) => background || text.trim()) + 1)
}
