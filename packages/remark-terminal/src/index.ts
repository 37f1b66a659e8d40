import type {Root} from 'mdast'
import {checkRange} from 'mdast-chat'
import type {Plugin} from 'unified'
import {compile, terminalTarget, WIDTHS} from './compile.js'

export interface Options {
  /** The columns to draw in, from 20 to 1,000 (default: 80). */
  width?: number
  /** Use colours and styles. Without them the text holds no escape code at all (default: `true`). */
  color?: boolean
}

/** Compile a tree to text for a terminal. */
const remarkTerminal: Plugin<[Options?], Root, string> = function ({width = WIDTHS.usual, color = true} = {}) {
  if (typeof color !== 'boolean')
    throw new TypeError(`The option \`color\` must be true or false, not ${JSON.stringify(color)}.`)
  checkRange('width', width, WIDTHS.least, WIDTHS.most)
  this.data('target', terminalTarget(width))
  this.compiler = (tree, file) => compile(tree as Root, file, width, color)
}

export default remarkTerminal
