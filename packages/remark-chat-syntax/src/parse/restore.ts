import type {Nodes, Root, RootContent, Text} from 'mdast'
import {flatMap} from 'mdast-chat'
import type {Point} from 'mdast-chat/internal'
import {decodeString} from 'micromark-util-decode-string'
import type {Masked} from './mask.js'

// The fields in which a parser decodes escapes and character references.
const DECODED = new Set(['url', 'title', 'label', 'lang', 'meta'])

/** Make a node of each atom in the tree's text, and take the masks off everywhere else, in nodes of any kind. */
export function restore(tree: Root, {text, atoms, masks}: Masked): Root {
  if (masks.size === 0) return tree
  const signs = new Map([...masks].map(([sign, mask]) => [mask, sign]))
  const maskOf = (sign: string): string => `\\u${(masks.get(sign) ?? '\0').charCodeAt(0).toString(16).padStart(4, '0')}`
  const anyMask = new RegExp(`[${[...masks.keys()].map(maskOf).join('')}]`, 'g')
  const unmask = (value: string): string => value.replace(anyMask, (mask) => signs.get(mask) as string)
  const encoded = new RegExp(`${maskOf('\\')}.|${maskOf('&')}${maskOf('#')}?\\w+[;${maskOf(';')}]`, 'g')
  const escapedPipe = new RegExp(maskOf('\\') + maskOf('|'), 'g')
  let next = 0

  function unmaskFields(fields: Record<string, unknown>): void {
    for (const key of Object.keys(fields)) {
      const value = key === 'children' || key === 'position' ? undefined : fields[key]
      if (typeof value === 'string' && value.search(anyMask) >= 0)
        fields[key] = unmask(DECODED.has(key) ? value.replace(encoded, (code) => decodeString(unmask(code))) : value)
      else if (value && typeof value === 'object') unmaskFields(value as typeof fields)
    }
  }

  function split(node: Text): Text | RootContent[] {
    const {value, position} = node
    if (value.search(anyMask) < 0) return node
    if (!position) return Object.assign(node, {value: unmask(value)})
    const nodes: RootContent[] = []
    let point = position.start
    let index = 0
    const addText = (stop: number, end: Point): void => {
      if (stop > index)
        nodes.push({type: 'text', value: unmask(value.slice(index, stop)), position: {start: point, end}})
    }
    for (let atom = atoms[next]; atom && atom.end <= (position.end.offset ?? 0); atom = atoms[++next]) {
      const masked = text.slice(atom.start, atom.end)
      const found = atom.start < (point.offset ?? 0) ? -1 : value.indexOf(masked, index)
      if (found < 0) continue
      const start = advance(point, text.slice(point.offset, atom.start))
      addText(found, start)
      point = advance(start, masked)
      index = found + masked.length
      nodes.push({type: 'chatAtom', kind: atom.kind, value: unmask(masked), position: {start, end: point}})
    }
    addText(value.length, position.end)
    return nodes
  }

  function walk(node: Nodes, inCell: boolean): Nodes | Nodes[] {
    if (node.type === 'text') return split(node)
    // In a cell, even code has its pipes escaped.
    if (inCell && node.type === 'inlineCode') node.value = node.value.replace(escapedPipe, '|')
    unmaskFields(node as never)
    if ('children' in node)
      node.children = flatMap(node.children, (child) => walk(child, inCell || node.type === 'tableCell')) as never
    return node
  }

  return walk(tree, false) as Root
}

function advance({line, column, offset = 0}: Point, text: string): Point {
  const lines = text.split('\n')
  return {
    line: line + lines.length - 1,
    column: (lines.length > 1 ? 1 : column) + (lines.at(-1) as string).length,
    offset: offset + text.length
  }
}
