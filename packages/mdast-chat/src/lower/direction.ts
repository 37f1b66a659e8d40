import type {Nodes, Parent, PhrasingContent, Root} from 'mdast'
import {text} from '../builders.js'
import {joinLines, splitLines} from '../lines.js'
import {plainText} from '../plain-text.js'

const MARK = '\u200f'
const RIGHT_TO_LEFT = /[\u200f\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u
/** The blocks that hold those scripts, which are much quicker to look for. */
const MAY_BE_RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufeff\ud803\ud83b]/
/** How much of a text is looked at. A longer one was not parsed either, and stays as written. */
const MOST_READ = 1024 * 1024
const HOLDS_LINES = new Set(['paragraph', 'heading', 'subtext', 'tableCell'])

/**
 * A client takes a line's direction from its first letter, so one that opens with "Docker" is laid out backwards.
 * In a reply that runs from right to left, such a line gets an invisible mark.
 */
export function markDirection(tree: Root): Root {
  return isRightToLeft(tree) ? mark(tree) : tree
}

export function isRightToLeft(tree: Root): boolean {
  return hasRightToLeft(tree) && share(prose(tree).slice(0, MOST_READ)) > 0.5
}

function hasRightToLeft(node: Nodes): boolean {
  return node.type === 'text'
    ? MAY_BE_RIGHT_TO_LEFT.test(node.value) && RIGHT_TO_LEFT.test(node.value)
    : 'children' in node && node.children.some(hasRightToLeft)
}

function mark<Node extends Nodes>(node: Node): Node {
  if (!('children' in node)) return node
  if (!HOLDS_LINES.has(node.type)) return {...node, children: (node as Parent).children.map(mark)}
  if (plainText(node).length > MOST_READ) return node
  return {...node, children: joinLines(splitLines(node.children as PhrasingContent[]).map(markLine))}
}

function markLine(line: PhrasingContent[]): PhrasingContent[] {
  const first = /[\p{L}\u200e\u200f]/u.exec(line.map(plainText).join(''))?.[0]
  if (!first || first === '\u200e' || RIGHT_TO_LEFT.test(first) || share(line.map(prose).join('')) < 0.25) return line
  // Inside the bold, a title is still all bold.
  const [only] = line
  if (only?.type === 'strong' && line.length === 1) return [{...only, children: [text(MARK), ...only.children]}]
  return [text(MARK), ...line]
}

/** The text without code and addresses, which are in Latin letters in any language. */
function prose(node: Nodes): string {
  if (node.type === 'text') return node.value.slice(0, MOST_READ).replace(/https?:\S+/g, '')
  return 'children' in node ? node.children.map(prose).join(' ') : ''
}

/** How many of the words run from right to left. */
function share(value: string): number {
  const words = value.match(/\p{L}[\p{L}\p{M}]*/gu) ?? []
  return words.filter((word) => RIGHT_TO_LEFT.test(word)).length / Math.max(words.length, 1)
}
