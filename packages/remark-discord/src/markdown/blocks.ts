import type {Heading, List, RootContent} from 'mdast'
import {areClose, isTitle} from 'mdast-chat'
import {inlineLines, type Surface} from './inline.js'
import {codeBlock, ZERO_WIDTH} from './tokens.js'

type Handlers = {[Type in RootContent['type']]?: (node: Extract<RootContent, {type: Type}>, surface: Surface) => string}

// Lowering leaves no other block but embeds and files, which are not text.
const HANDLERS: Handlers = {
  // A line with only `>` and no space would end the quote.
  blockquote: (node, surface) => writeBlocks(node.children, surface).replace(/(^|\n)/g, '$1> '),
  code: codeBlock,
  heading,
  list,
  paragraph: (node, surface) => inlineLines(node.children, surface).join('\n').trim(),
  subtext: (node, surface) =>
    inlineLines(node.children, surface)
      .filter(Boolean)
      .map((line) => `-# ${line.trimStart()}`)
      .join('\n')
}

function heading({depth, children}: Heading, surface: Surface): string {
  const text = inlineLines(children, surface).join(' ').trim()
  // Discord eats trailing hashes, escaped or not.
  return text && `${'#'.repeat(depth)} ${text}${text.endsWith('#') ? ZERO_WIDTH : ''}`
}

function list({ordered, start, children}: List, surface: Surface): string {
  const items = children.map((item, index) => {
    const marker = ordered ? `${(start ?? 1) + index}. ` : '- '
    // Any blank line would end the list. Subtext needs a line that is no quote before it.
    const lines = writeBlocks(item.children, surface)
      .split('\n')
      .flatMap((line, at, all) =>
        line ? line : all[at - 1]?.startsWith('> ') && all[at + 1]?.startsWith('-# ') ? ZERO_WIDTH : []
      )
    return marker + (lines.join(`\n${' '.repeat(marker.length)}`) || ZERO_WIDTH)
  })
  return items.join('\n')
}

export function writeBlock(node: RootContent, surface: Surface): string {
  const handler = HANDLERS[node.type] as ((node: RootContent, surface: Surface) => string) | undefined
  return handler?.(node, surface) ?? ''
}

/** Write blocks as marked text: see `settle`. */
export function writeBlocks(nodes: RootContent[], surface: Surface, write = writeBlock): string {
  let result = ''
  let previous: RootContent | undefined
  for (const node of nodes) {
    const text = write(node, surface)
    if (!text) continue
    result += previous ? (isTight(previous, node) ? '\n' : '\n\n') + text : text
    previous = node
  }
  return result
}

/** A code block has margins of its own here, so only a title after one needs a blank line. */
function isTight(before: RootContent, after: RootContent): boolean {
  if (before.type === 'code') return !isTitle(after)
  return after.type === 'code' || areClose(before, after)
}
