import type {RootContent} from 'mdast'
import {isLabel} from 'mdast-chat'

export interface Leaf {
  node: RootContent
  /** Child indexes, from the block down to the node. */
  path: number[]
  /** Where it starts in the outline's text. */
  start: number
  /** The seam before it, if it opens a block: between the block's own children, or deeper. */
  seam?: 'outer' | 'inner'
  /** It is inside a style, such as bold. */
  styled: boolean
}

/** The start of a block as one string, in which every offset is a place where the block could be cut. */
export interface Outline {
  text: string
  leaves: Leaf[]
  /** The text covers the whole block. */
  complete: boolean
}

const BLOCK_PARENTS = new Set(['blockquote', 'list', 'listItem', 'table', 'footnoteDefinition'])
const STYLES = new Set(['strong', 'emphasis', 'delete', 'underline', 'spoiler'])
const ATOMS = new Set(['link', 'linkReference', 'tableRow', 'embed', 'attachment'])

/** Outline a block's first `budget` characters. It never looks further, so each cut costs the same. */
export function outline(block: RootContent, budget: number): Outline {
  const leaves: Leaf[] = []
  let text = ''
  let seam: Leaf['seam']

  function walk(node: RootContent, path: number[], styled: boolean): boolean {
    if ('children' in node && !isAtom(node)) {
      const children: RootContent[] = node.children
      return children.every((child, index) => {
        if (BLOCK_PARENTS.has(node.type) && index > 0 && !isTied(node, children[index - 1] as RootContent, index)) {
          seam = path.length === 0 ? 'outer' : 'inner'
        }
        return walk(child, [...path, index], styled || STYLES.has(node.type))
      })
    }
    const value = isDivisible(node) ? node.value : node.type === 'break' ? '\n' : '\ufffc'
    leaves.push({node, path, start: text.length, seam, styled})
    seam = undefined
    const room = budget - text.length
    text += value.slice(0, room + 1)
    return value.length <= room
  }

  const complete = walk(block, [], false)
  return {text, leaves, complete}
}

/** The length of a block's outline, if that is within `budget`, and otherwise some larger number. */
export function lengthWithin(node: RootContent, budget: number): number {
  if (node.type === 'text') return node.value.length
  if (!('children' in node) || isAtom(node)) return isDivisible(node) ? node.value.length : 1
  let length = 0
  for (const child of node.children) {
    length += lengthWithin(child, budget - length)
    if (length > budget) break
  }
  return length
}

export function isDivisible(node: RootContent): node is Extract<RootContent, {value: string}> {
  return 'value' in node && !isAtom(node)
}

/** A node with both a source and a form in text, such as a formula, has no place at which both can be cut. */
function isAtom(node: RootContent): boolean {
  return ATOMS.has(node.type) || ('value' in node && 'children' in node)
}

/** The lines of a code block that are repeated after a split. */
export function headerOf(node: RootContent): string {
  return node.type === 'code' && node.data?.headerLines
    ? `${node.value.split('\n', node.data.headerLines).join('\n')}\n`
    : ''
}

/** The leaf that holds `position`. */
export function leafAt({leaves}: Outline, position: number): Leaf {
  return leaves.findLast((leaf) => leaf.start <= position) as Leaf
}

/** A header row, a label and an item's own text each stay with what follows them. */
function isTied(parent: RootContent, previous: RootContent, index: number): boolean {
  return (index === 1 && (parent.type === 'table' || parent.type === 'listItem')) || isLabel(previous)
}
