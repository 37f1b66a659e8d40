import type {Link, PhrasingContent} from 'mdast'
import {flatMap, plainText} from 'mdast-chat'
import {alwaysEscape, guardStart, literal, settle, startsBlock, unmark} from './escape.js'
import {clean, codeSpan, encode, tag, ZERO_WIDTH} from './tokens.js'

const MARKERS = {spoiler: '||', strong: '**', underline: '__', emphasis: '*', delete: '~~'} as const

type Marker = (typeof MARKERS)[keyof typeof MARKERS]

/** A stretch of one line with one set of styles: literal text, or else a finished token such as a code span. */
interface WrittenRun {
  value: string
  isText: boolean
  markers: Marker[]
}

/** Where the text goes: links unfurl only in a message's content. */
export type Surface = 'content' | 'embed'

// An address as Discord finds one in text.
const ADDRESS = /(https?:\/\/[^\s<>]*[^\s<>.,:;"'\]])/

/** Text without these is one line, with no address in it and nothing to clean or escape. */
const NOT_PLAIN = /[\0\t\n\r\\*_~|`[\]<]|:\/\//

/** Write inline nodes as marked lines. Each style is closed on the line where it opens. */
export function inlineLines(nodes: PhrasingContent[], surface: Surface): string[] {
  const only = nodes.length === 1 ? nodes[0] : undefined
  if (only?.type === 'text' && !NOT_PLAIN.test(only.value)) return [guardStart(only.value.toWellFormed().trimEnd())]
  return toRuns(nodes, surface, []).map((runs) => guardStart(nest(flatMap(runs, withAddresses)).trimEnd()))
}

function toRuns(nodes: PhrasingContent[], surface: Surface, inherited: Marker[]): WrittenRun[][] {
  const lines: WrittenRun[][] = [[]]
  const add = (value: string, isText: boolean, markers: Marker[]): void => {
    const line = lines.at(-1) as WrittenRun[]
    const last = line.at(-1)
    if (isText && last?.isText && areSame(last.markers, markers)) last.value += value
    else if (value) line.push({value, isText, markers})
  }

  function walk(node: PhrasingContent, markers: Marker[]): void {
    if (node.type === 'text' && !/[\0\t\n\r]/.test(node.value)) add(node.value.toWellFormed(), true, markers)
    else if (node.type === 'text') {
      clean(node.value)
        .replaceAll('\t', ' ')
        .split('\n')
        .forEach((value, index) => {
          if (index > 0) lines.push([])
          add(value, true, markers)
        })
    } else if (node.type === 'break') lines.push([])
    else if (node.type === 'inlineCode') {
      // A style ends at its closer even inside code. A spoiler has to stay, and the other styles give way.
      const value =
        markers.includes('||') || inherited.includes('||')
          ? node.value.replace(/\|(?=\|)/g, `|${ZERO_WIDTH}`)
          : node.value
      add(codeSpan(value), false, without(markers, value))
    } else if (node.type === 'mention' && /^[A-Z]/.test(node.id)) {
      // Slack's ids mean nothing here.
      walk({type: 'text', value: plainText(node)}, markers)
    } else if (node.type === 'mention' || node.type === 'timestamp') add(tag(node), false, without(markers, tag(node)))
    else if (node.type === 'link') link(node, markers)
    else if ('children' in node) {
      const marker = MARKERS[node.type as keyof typeof MARKERS]
      const isOpen = markers.includes(marker) || inherited.includes(marker)
      const inner = isOpen ? markers : markers.length > 0 ? [...markers, marker].sort() : [marker]
      for (const child of node.children) walk(child, inner)
    }
  }

  function link(node: Link, markers: Marker[]): void {
    const text = plainText(node)
    const label = text === node.url ? undefined : maskedLabel(node, surface, markers)
    if (label) {
      const target = encode(node.url, markers.length > 0 ? /[\s<>()\\*|~]|_(?=_)/g : /[\s<>()\\]/g)
      add(`[${label}](${surface === 'content' ? `<${target}>` : target})`, false, markers)
      return
    }
    if (text !== node.url) {
      for (const child of node.children) walk(child, markers)
      add(' (', true, markers)
    }
    const {value, markers: kept} = address(node.url, markers)
    add(value, false, kept)
    if (text !== node.url) add(')', true, markers)
  }

  for (const node of nodes) walk(node, [])
  return lines
}

/** A link's label, unless it needs a backslash: Discord shows those in labels. */
function maskedLabel(node: Link, surface: Surface, markers: Marker[]): string | undefined {
  const marked = toRuns(node.children, surface, markers).map(nest).join(' ')
  const label = unmark(marked)
  const text = plainText(node)
  const needsEscape = settle(`${marked}]`).split('\\').length !== text.split('\\').length
  const balanced = !/[[\]]/.test(label.replace(/\[[^[\]]*\]/g, ''))
  if (needsEscape || !balanced || !label.trim() || without(markers, text).length < markers.length) return undefined
  return startsBlock(marked) ? ZERO_WIDTH + label : label
}

const areSame = (one: Marker[], other: Marker[]): boolean =>
  one.length === other.length && one.every((marker, at) => marker === other[at])

function without(markers: Marker[], value: string): Marker[] {
  return markers.filter((marker) => !value.includes(marker))
}

/** Angle brackets stop the preview, and keep the text after an address out of it. */
function address(url: string, markers: Marker[]): WrittenRun {
  const value = encode(url, markers.includes('||') ? /[\s<>|]/g : /[\s<>]/g)
  return {value: `<${value}>`, isText: false, markers: without(markers, value)}
}

/** Discord links addresses in plain text too, and shows any backslash in them. */
function withAddresses(run: WrittenRun): WrittenRun | WrittenRun[] {
  if (!run.isText || !run.value.includes('://')) return run
  const runs: WrittenRun[] = []
  let text = ''
  run.value.split(ADDRESS).forEach((part, index) => {
    const url = index % 2 === 1 && (part.includes('(') ? part : part.split(')', 1)[0])
    if (!url || !URL.canParse(url)) {
      text += part
      return
    }
    if (text) runs.push({...run, value: text})
    runs.push(address(url, run.markers))
    text = part.slice(url.length)
  })
  return text ? [...runs, {...run, value: text}] : runs
}

/** Join runs, opening at each point the style that lasts longest. */
function nest(runs: WrittenRun[]): string {
  let result = ''
  let closer = ''
  for (let index = 0; index < runs.length; ) {
    const run = runs[index] as WrittenRun
    let outer: Marker | undefined
    let end = index + 1
    for (const marker of run.markers) {
      let stop = index + 1
      while (runs[stop]?.markers.includes(marker)) stop++
      if (!outer || stop > end) [outer, end] = [marker, stop]
    }

    const piece = outer ? wrap(runs.slice(index, end), outer) : run.isText ? text(run.value) : run.value
    if (closer && /^(?:\*\*|``|~_)$/.test(closer + piece.charAt(0))) result += ZERO_WIDTH
    result += piece
    closer = outer || !run.isText ? piece.slice(-1) : ''
    index = end
  }
  return result
}

function text(value: string): string {
  // After a token, Discord reads ` * ` as a bullet.
  return /^ *\* /.test(value) ? guardStart(literal(value)) : literal(value)
}

function wrap(runs: WrittenRun[], marker: Marker): string {
  const inner = nest(
    runs.map((run) => ({
      value: run.value,
      isText: run.isText,
      markers: run.markers.filter((other) => other !== marker)
    }))
  )
  const core = inner.trim()
  if (!core) return inner
  const start = inner.length - inner.trimStart().length
  const body = guardStart(marker === '*' ? alwaysEscape(core, '*') : core)
  const gap = (marker === '~~' || marker === '||') && core.endsWith(marker.charAt(0)) ? ZERO_WIDTH : ''
  return inner.slice(0, start) + marker + body + gap + marker + inner.slice(start + core.length)
}
