import type {Table} from 'mdast'
import type {Container} from './containers.js'

/** Lines that can be shown now, whatever comes after them. */
export type Piece = Written | Leaf | Drawable

/** Markdown for Claude Code to draw. */
export interface Written {
  kind: 'written'
  lines: string[]
}

export interface Leaf {
  /** `prose` is left to Claude Code if that is safe, and `literal` is not markdown. Nor is `math`, which wraps at spaces. */
  kind: 'prose' | 'block' | 'literal' | 'math'
  /** As they came. */
  lines: string[]
  around: Container[]
  text: string
  /** The text, if it is a table that could be read a row at a time. */
  table?: Table
}

export interface Drawable {
  kind: 'fence'
  lines: string[]
  around: Container[]
  lang: string
  meta: string
  text: string
  /** What to show if it cannot be drawn. */
  otherwise: Piece[]
}

export const written = (...lines: string[]): Written => ({kind: 'written', lines})
