// The parser's time grows with the square of the items, rows or lines in its input. So a long reply is parsed a
// window at a time, and the lists, tables and paragraphs that cross a seam are joined again.
import type {Root} from 'mdast'
import {movePositions} from 'mdast-chat/internal'
import {graft, reopening} from './seam.js'
import {revertUnresolved} from './unresolved.js'

interface Window {
  /** The index of its first line. */
  line: number
  offset: number
  /** Nothing before it can go on in it. */
  isFresh: boolean
}

const WINDOW_LINES = 60
const WINDOW_SIZE = 3000
// A seam within a paragraph, a quote or an item can cut a style, so it is the last resort.
const FORCED = 4

const ITEM_OR_ROW = /^(?:(?:[-*+]|\d{1,9}[.)]) +[^-*\s]|\|)/
const DELIMITER = /^[ \t>]*\|(?::?-:?\||\|)+$/
const LABEL = /\[([^[\]]{1,999})\](:?)/g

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
  function parseWindow(index: number, header: string): Root {
    const {line, offset} = windows[index] as Window
    const text = header + source.slice(offset, windows[index + 1]?.offset)
    // A reference is one only if the parser sees a definition, so each gets a stand-in.
    const standIns = new Set(
      labels(defined.size > 0 ? text : '').flatMap(({name}) => (defined.has(name) ? `\n\n[${name}]: x` : []))
    )
    const root = parse(text + [...standIns].join(''))
    root.children = root.children.filter(({position}) => (position?.start.offset ?? 0) < text.length)
    if (index === 0) return root
    const lines = line - (header.split('\n').length - 1)
    movePositions(root, (point) => ({
      line: point.line + lines,
      column: point.column,
      offset: (point.offset ?? 0) + offset - header.length
    }))
    return root
  }

  const tree = parseWindow(0, '')
  let next = 1
  for (; next < windows.length && mayGoOn(); next++) {
    const {offset, isFresh} = windows[next] as Window
    graft(tree, parseWindow(next, isFresh ? '' : reopening(tree, source, offset)), offset)
  }
  if (defined.size > 0) revertUnresolved(tree)
  return {tree, length: (windows[next]?.offset ?? source.length + 1) - 1}
}

function labels(text: string): {name: string; defines: boolean}[] {
  return Array.from(text.matchAll(LABEL), ([, name = '', colon]) => ({
    // A label may wrap, in a quote too.
    name: name
      .replace(/\n[ \t>]*/g, ' ')
      .replace(/\s+/g, ' ')
      .trim()
      .toLowerCase(),
    defines: colon === ':'
  }))
}

function findWindows(source: string, isFenceEnd: (line: number) => boolean): Window[] {
  const windows: Window[] = [{line: 0, offset: 0, isFresh: true}]
  const lines = source.split('\n')
  if (lines.length <= WINDOW_LINES && source.length < WINDOW_SIZE) return windows
  let offset = 0
  /** How long the last table's header is. Each window in that table parses it again. */
  let header = 0
  let inQuotedFence = false

  lines.forEach((text, line) => {
    const previous = lines[line - 1] ?? ''
    const last = windows.at(-1) as Window
    const fullness = Math.max((line - last.line) / WINDOW_LINES, (offset - last.offset) / (WINDOW_SIZE + header))
    if (fullness >= 1) {
      const startsBlock = previous === '' && /^\S/.test(text)
      const mayCut = text !== '' && !inQuotedFence && !DELIMITER.test(text) && !isFenceEnd(line)
      if (startsBlock || (mayCut && (fullness >= FORCED || ITEM_OR_ROW.test(text))))
        windows.push({line, offset, isFresh: startsBlock && !/^(?:[-*+]|\d{1,9}[.)])(?!\S)/.test(text)})
    }
    if (!text.includes('|')) header = 0
    else if (DELIMITER.test(text)) header = previous.length + text.length
    inQuotedFence = text.includes('>') && inQuotedFence !== /^[ >]*>.*(?:```|~~~)/.test(text.slice(0, 100))
    offset += text.length + 1
  })
  return windows
}
