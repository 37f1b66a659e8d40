// The parser's time grows with the square of the items, rows or lines in its input. So a long reply is parsed a
// window at a time, and the lists, tables and paragraphs that cross a seam are joined again.
import type {Parent, Root, RootContent} from 'mdast'
import {movePositions} from 'mdast-chat/internal'
import {revertUnresolved} from './unresolved.js'

interface Window {
  /** The index of its first line. */
  line: number
  offset: number
  /** How it carries on from the window before. */
  seam: 'block' | 'item' | 'row' | 'line'
  /** The header and delimiter of the table that it is in. */
  header: string
}

const WINDOW_LINES = 60
const WINDOW_SIZE = 3000
// A seam within a paragraph, a quote or an item can cut a style or flatten a list, so it is the last resort.
const FORCED = 4

const ITEM = /^(?:[-*+]|\d{1,9}[.)]) +[^-*\s]/
const DELIMITER = /^\|(?::?-:?\||\|)+$/
const LABEL = /\[([^[\]\n]{1,100})\](:?)/g

/** Parse a window at a time, as long as `mayGoOn`. `length` says how much of the source is in the tree. */
export function parseInWindows(
  source: string,
  isFenceEnd: (line: number) => boolean,
  parse: (text: string) => Root,
  mayGoOn: () => boolean
): {tree: Root; length: number} {
  const windows = findWindows(source, isFenceEnd)
  if (windows.length === 1) return {tree: parse(source), length: source.length}

  const defined = new Set(
    labels(source.includes(']:') ? source : '').flatMap(({name, defines}) => (defines ? name : []))
  )
  function parseWindow(index: number): Root {
    const {line, offset, header} = windows[index] as Window
    const text = header + source.slice(offset, windows[index + 1]?.offset)
    // A reference is one only if the parser sees a definition, so each gets a stand-in.
    const standIns = new Set(
      labels(defined.size > 0 ? text : '').flatMap(({name}) => (defined.has(name) ? `\n\n[${name}]: x` : []))
    )
    const root = parse(text + [...standIns].join(''))
    root.children = root.children.filter(({position}) => (position?.start.offset ?? 0) < text.length)
    if (header) (root.children[0] as Parent).children.shift()
    const lines = line - (header ? 2 : 0)
    if (index === 0) return root
    movePositions(root, (point) => ({
      line: point.line + lines,
      column: point.column,
      offset: (point.offset ?? 0) + offset - header.length
    }))
    return root
  }

  const tree = parseWindow(0)
  let next = 1
  for (; next < windows.length && mayGoOn(); next++) {
    const root = parseWindow(next)
    const joined = join(tree.children.at(-1), root.children[0], (windows[next] as Window).seam)
    for (const child of root.children.slice(joined ? 1 : 0)) tree.children.push(child)
    extend(tree, root)
  }
  if (defined.size > 0) revertUnresolved(tree)
  return {tree, length: (windows[next]?.offset ?? source.length + 1) - 1}
}

function labels(text: string): {name: string; defines: boolean}[] {
  return Array.from(text.matchAll(LABEL), ([, name = '', colon]) => ({
    name: name.toLowerCase(),
    defines: colon === ':'
  }))
}

function findWindows(source: string, isFenceEnd: (line: number) => boolean): Window[] {
  const windows: Window[] = [{line: 0, offset: 0, seam: 'block', header: ''}]
  const lines = source.split('\n')
  if (lines.length <= WINDOW_LINES && source.length < WINDOW_SIZE) return windows
  let offset = 0
  let header = ''
  let inList = false
  let inQuotedFence = false

  lines.forEach((text, line) => {
    const previous = lines[line - 1] ?? ''
    const last = windows.at(-1) as Window
    const fullness = Math.max((line - last.line) / WINDOW_LINES, (offset - last.offset) / (WINDOW_SIZE + header.length))
    if (!text.startsWith('|')) header = ''
    const isItem = ITEM.test(text)
    const startsBlock = previous === '' && /^\S/.test(text)
    const isTableTop = DELIMITER.test(text) || DELIMITER.test(previous)

    const canForce = fullness >= FORCED && text !== '' && !inQuotedFence && !isTableTop && !isFenceEnd(line)
    const seam = startsBlock ? 'block' : isItem && inList ? 'item' : header && !isTableTop ? 'row' : canForce && 'line'
    if (seam && fullness >= 1) windows.push({line, offset, seam, header})

    if (DELIMITER.test(text) && previous.startsWith('|') && !header) header = `${previous}\n${text}\n`
    if (startsBlock || isItem) inList = isItem && (inList || startsBlock || !/^\d/.test(text) || text.startsWith('1.'))
    inQuotedFence = text.includes('>') && inQuotedFence !== /^[ >]*>.*(?:```|~~~)/.test(text.slice(0, 100))
    offset += text.length + 1
  })
  return windows
}

/** Add the first block of a window to the last of the one before, if they are one block. */
function join(before: RootContent | undefined, after: RootContent | undefined, seam: Window['seam']): boolean {
  if (!before || !after || before.type !== after.type) return false
  if (before.type === 'list') {
    if (before.ordered !== (after as typeof before).ordered) return false
  } else if (before.type === 'paragraph' && seam === 'line') before.children.push({type: 'text', value: '\n'})
  else if (seam !== 'row' && !(seam === 'line' && before.type === 'blockquote')) return false

  for (const child of (after as Parent).children) (before as Parent).children.push(child)
  extend(before, after)
  return true
}

function extend(node: Root | RootContent, {position}: Root | RootContent): void {
  if (node.position && position) node.position.end = position.end
}
