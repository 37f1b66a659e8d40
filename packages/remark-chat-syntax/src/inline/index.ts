import type {PhrasingContent, Text} from 'mdast'
import {decodeString} from 'micromark-util-decode-string'
import {mathToInline} from '../math/nodes.js'
import {MAX_DEPTH} from '../source/guards.js'
import {ACCIDENTS} from './accidents.js'
import {type ChatAtom, LABELLED_LINK} from './atoms.js'
import {resolveHtml} from './html.js'
import {mediaToNode} from './media.js'
import {resolvePairs} from './pairs.js'
import {tagToNode} from './tags.js'

const text = (value: string, position?: Text['position']): Text =>
  position ? {type: 'text', value, position} : {type: 'text', value}

/** Turn the parser's inline nodes into what their author meant. */
export function finishInline(top: PhrasingContent[], source: string, inTable: boolean): PhrasingContent[] {
  const written = ({position}: PhrasingContent): string =>
    source.slice(position?.start.offset ?? 0, position?.end.offset ?? 0)
  // In a table every pipe is escaped, a spoiler's too.
  const isEscaped = (node: PhrasingContent): boolean => (inTable ? /\\\*/ : /\\[*|]/).test(written(node))

  function finish(nodes: PhrasingContent[], depth: number, inLink: boolean): PhrasingContent[] {
    const finished: PhrasingContent[] = []
    let hasHtml = false
    for (const node of nodes) {
      hasHtml ||= node.type === 'chatAtom' && node.kind === 'html'
      if (node.type === 'text') finished.push(node)
      else for (const made of finishNode(node, depth, inLink)) finished.push(made)
    }
    return mergeText(resolvePairs(hasHtml ? resolveHtml(finished) : finished, isEscaped))
  }

  function finishNode(node: PhrasingContent, depth: number, inLink: boolean): PhrasingContent[] {
    if (node.type === 'chatAtom') return fromAtom(node, inLink, inTable)
    if (!('children' in node)) return [node]
    if (depth >= MAX_DEPTH) return [text(written(node), node.position)]
    // `<std::vector>` and `Ann <ann@example.com>` are no links.
    if (node.type === 'link' && /^<(?!https?:)/i.test(written(node))) return [text(written(node), node.position)]

    // Nor is `handlers[name](event)`.
    const before = source.charAt((node.position?.start.offset ?? 0) - 1)
    if (node.type === 'link' && /[\w\])]/.test(before) && !/^[a-z]+:/i.test(node.url))
      return [text(written(node), node.position)]

    const isLink = node.type === 'link' || node.type === 'linkReference'
    node.children = finish(node.children, depth + 1, inLink || isLink)
    const marker = isLink ? undefined : accidentalMarker(node, source)
    return marker ? [text(marker), ...node.children, text(marker)] : [node]
  }

  return finish(top, 0, false)
}

function fromAtom(node: ChatAtom, inLink: boolean, inTable: boolean): PhrasingContent[] {
  const {kind, value, position} = node
  if (kind === 'html') return [node]
  if (kind === 'tag') return [{...tagToNode(value), position}]
  if (kind === 'media' && !inLink) return [{...mediaToNode(value), position}]
  if (kind === 'math') return mathToInline(inTable ? value.replaceAll('\\|', '|') : value)
  if (kind === 'labelled' && !inLink) {
    const [, address = '', label = ''] = LABELLED_LINK.exec(value) ?? []
    const url = address.replaceAll('&amp;', '&')
    return [{type: 'link', url, children: [text(decodeString(label).trim() || url)], position}]
  }
  if (kind === 'url' && !inLink) return [{type: 'link', url: value, children: [text(value)], position}]
  return [text(value, position)]
}

function accidentalMarker(node: PhrasingContent, source: string): string | undefined {
  const start = node.position?.start.offset ?? 0
  const end = node.position?.end.offset ?? 0
  const double = node.type === 'strong' || (node.type === 'delete' && source[start + 1] === '~')
  const marker = source.slice(start, start + (double ? 2 : 1))
  const span = {
    marker,
    before: source.slice(Math.max(0, start - 2), start),
    content: source.slice(start + marker.length, end - marker.length),
    after: source.slice(end, end + 2)
  }
  return ACCIDENTS.some(({test}) => test(span)) ? marker : undefined
}

function mergeText(nodes: PhrasingContent[]): PhrasingContent[] {
  const result: PhrasingContent[] = []
  for (const node of nodes) {
    const last = result.at(-1)
    if (node.type === 'text' && last?.type === 'text') {
      const position = last.position && node.position && {start: last.position.start, end: node.position.end}
      result[result.length - 1] = text(last.value + node.value, position)
    } else result.push(node)
  }
  return result
}
