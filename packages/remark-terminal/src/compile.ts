import type {Root} from 'mdast'
import {lower, type Profile, type Traits, toDialect, toTarget} from 'mdast-chat'
import type {VFile} from 'vfile'
import {paint} from './ansi.js'
import {drawBlocks} from './blocks.js'
import {type Row, textOf} from './row.js'

export const WIDTHS = {least: 20, usual: 80, most: 1000}

const PROFILE: Profile = {
  name: 'a terminal',
  headingDepth: 6,
  listDepth: Infinity,
  tables: true,
  colors: 'text',
  nests: true
}

const DIALECT = toDialect(PROFILE)

export const terminalTarget = (width: number): Traits => toTarget({...PROFILE, width})

export function toRows(tree: Root, file: VFile, width: number, styled: boolean): Row[] {
  return drawBlocks(lower(tree, DIALECT, file).children, {width, styled, depth: 0, lists: 0}).map(trimmed)
}

export function compile(tree: Root, file: VFile, width: number, styled: boolean): string {
  const lines = toRows(tree, file, width, styled).map(styled ? painted : textOf)
  return lines.length > 0 ? `${lines.join('\n')}\n` : ''
}

const painted = (row: Row): string => row.reduce((line, span) => line + paint(span), '')

function trimmed(row: Row): Row {
  const end = row.findLastIndex(({text, background}) => background || text.trim()) + 1
  return end < row.length ? row.slice(0, end) : row
}
