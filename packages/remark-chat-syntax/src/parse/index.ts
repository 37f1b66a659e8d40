import type {Root} from 'mdast'
import {mask} from './mask.js'
import {parseOutdented} from './outdent.js'
import {restore} from './restore.js'

export type Parse = (text: string) => Root

// What a parser may take for HTML, a bare link or indented code.
const MISREADABLE = /[<@[]|www\.|http|\t| {4}/i

/** Parse with each atom as one node, and with no HTML, bare links or indented code, whatever the parser. */
export function parseWithAtoms(text: string, parse: Parse, math: boolean, isStrict: () => boolean): Root {
  const strict = MISREADABLE.test(text) && isStrict()
  const masked = mask(text, math, strict)
  return restore(strict ? parseOutdented(masked.text, parse) : parse(masked.text), masked)
}

/** Whether a parser still reads indented code, HTML or bare links. */
export function readsStrictly(parse: Parse): boolean {
  const [block] = parse('    <a> www.a.b').children
  return block?.type !== 'paragraph' || block.children.length > 1
}
