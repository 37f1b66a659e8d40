import {displayWidth, printable, replaceEach, revealOverrides} from 'mdast-chat'
import type {Color} from './palette.js'

export interface Style {
  color?: Color
  /** An SGR code from 40 to 47. Only a workflow card has one. */
  background?: number
  bold?: boolean
  italic?: boolean
  underline?: boolean
  strike?: boolean
  /** It is inline code, or a part of some. */
  code?: boolean
  /** It is a whole web address. */
  address?: boolean
}

/** A stretch of text in one style. It holds no control character, but for a tab in a block of code. */
export interface Span extends Style {
  text: string
}

/** One row of the terminal. */
export type Row = Span[]

/** Where a block is drawn. */
export interface Page {
  width: number
  /** Whether styles will show. Without them, what they would say is said in characters. */
  styled: boolean
  /** How many lists and quotes are around it, and how many of those are lists. */
  depth: number
  lists: number
}

export const textOf = (row: Row): string => row.map(({text}) => text).join('')
export const widthOf = (row: Row): number => displayWidth(textOf(row))
export const spaces = (count: number): Span => ({text: ' '.repeat(Math.max(count, 0))})

/** Text that cannot drive a terminal or reorder a row. The 8-bit controls have no pictures, and one of them opens a sequence. */
export function harmless(text: string): string {
  return revealOverrides(replaceEach(printable(text), /[\x7f-\x9f]+/g, ({length}) => '\ufffd'.repeat(length)))
}
