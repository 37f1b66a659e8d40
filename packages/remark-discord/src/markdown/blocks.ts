import type {Heading, List, ListItem, RootContent} from 'mdast'
import {areClose, flatMap, isLabel, isTitle, paragraph, splitLines} from 'mdast-chat'
import {inlineLines, type Surface} from './inline.js'
import {codeBlock, ZERO_WIDTH} from './tokens.js'

export interface State {
  surface: Surface
  /** The chunker measures a node many times, so each is written once. */
  written: Map<RootContent, string>
}

type Handlers = {[Type in RootContent['type']]?: (node: Extract<RootContent, {type: Type}>, state: State) => string}

// Lowering leaves no other block but embeds and files, which are not text.
const HANDLERS: Handlers = {
  // A line with only `>` and no space would end the quote.
  blockquote: (node, state) => `> ${writeBlocks(node.children, state).replaceAll('\n', '\n> ')}`,
  code: codeBlock,
  heading,
  list,
  listItem,
  paragraph: (node, {surface}) => inlineLines(node.children, surface).join('\n').trim(),
  subtext: (node, {surface}) =>
    inlineLines(node.children, surface)
      .filter(Boolean)
      .map((line) => `-# ${line.trimStart()}`)
      .join('\n')
}

function heading({depth, children}: Heading, {surface}: State): string {
  const text = inlineLines(children, surface).join(' ').trim()
  // Discord eats trailing hashes, escaped or not.
  return text && `${'#'.repeat(depth)} ${text}${text.endsWith('#') ? ZERO_WIDTH : ''}`
}

/** A blank line starts a new list, so each item states its own number. */
function list({ordered, start, spread, children}: List, state: State): string {
  const items = children.map((item, index) => {
    const marker = ordered ? `${(start ?? 1) + index}. ` : '- '
    const text = writeBlock(item, state)
    return marker + (text.includes('\n') ? text.replaceAll('\n', `\n${' '.repeat(marker.length)}`) : text)
  })
  return items.join(spread ? '\n\n' : '\n')
}

/** Any blank line would end the list, so a gap is a line with an invisible character. */
function listItem({children, spread}: ListItem, state: State): string {
  const lines = flatMap(children, (node, index) => {
    const text = writeBlock(node, state).split('\n').filter(Boolean)
    const before = children[index - 1]
    if (!before || isTight(before, node)) return text
    // Subtext needs a line that is no quote before it.
    const hasGap =
      node.type === 'subtext' ? before.type === 'blockquote' : spread && node.type === 'paragraph' && !isLabel(before)
    return hasGap ? [ZERO_WIDTH, ...text] : text
  })
  return lines.join('\n') || ZERO_WIDTH
}

export function writeBlock(node: RootContent, state: State): string {
  let text = state.written.get(node)
  if (text === undefined) {
    const handler = HANDLERS[node.type] as ((node: RootContent, state: State) => string) | undefined
    text = handler?.(node, state) ?? ''
    state.written.set(node, text)
  }
  return text
}

/** Write blocks as marked text: see `settle`. */
export function writeBlocks(nodes: RootContent[], state: State): string {
  let result = ''
  let previous: RootContent | undefined
  for (const node of nodes) {
    const text = writeBlock(node, state)
    if (!text) continue
    result += gapBetween(previous, node) + text
    previous = node
  }
  return result
}

export function gapBetween(before: RootContent | undefined, after: RootContent): string {
  return before ? (isTight(before, after) ? '\n' : '\n\n') : ''
}

/** A code block has margins of its own here, so after one only the next step or section needs a blank line. */
function isTight(before: RootContent, after: RootContent): boolean {
  if (before.type === 'code') return after.type !== 'list' && !opensSection(after)
  if (before.type === 'list' && after.type === 'list' && (before.spread || after.spread)) return false
  return after.type === 'code' || areClose(before, after)
}

const opensSection = (node: RootContent): boolean =>
  isTitle(node.type === 'paragraph' ? paragraph(splitLines(node.children)[0] ?? []) : node)
