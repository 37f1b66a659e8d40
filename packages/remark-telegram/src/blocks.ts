import type {Code, List, ListItem, RootContent} from 'mdast'
import {areClose, plainText, printable} from 'mdast-chat'
import {writeInline} from './inline.js'
import {concat, type Styled, wrap} from './styled.js'

const BULLETS = ['•', '◦', '▫']
const INDENT = '    '
/** About three lines on a phone. */
const SHORT_ITEM = 120
/** A collapsed quote still shows three lines. */
const UNFOLDED = /^(?:.{0,80}\n){0,4}.{0,80}$/

// A list that is split keeps its items, which lowering made afresh, so each is written once.
const bodies = new WeakMap<ListItem, {depth: number; body: Styled}>()

export function writeBlocks(nodes: RootContent[], write: (node: RootContent) => Styled): Styled {
  const parts = nodes.flatMap((node, at) => [at > 0 ? gapBetween(nodes[at - 1] as RootContent, node) : '', write(node)])
  const {text, entities} = concat(parts)
  // A cut can leave a block that holds only white space.
  const start = text.search(/[^\n]|$/)
  return {
    text: text.slice(start).trimEnd(),
    entities: entities.map((entity) => ({...entity, offset: entity.offset - start}))
  }
}

export function gapBetween(before: RootContent, after: RootContent): string {
  return areClose(before, after) && !(after.type === 'list' && isLoose(before)) ? '\n' : '\n\n'
}

/** Write a lowered block that is `depth` lists deep. */
export function writeBlock(node: RootContent, depth = 0, quoted = false): Styled {
  switch (node.type) {
    case 'paragraph':
      return writeInline(node.children, INDENT.repeat(depth))
    case 'subtext':
      return writeInline([{type: 'emphasis', children: node.children}], INDENT.repeat(depth))
    case 'code':
      return code(node, quoted)
    case 'list':
      return list(node, depth)
    case 'blockquote':
      return wrap(
        {type: node.data?.folded ? 'expandable_blockquote' : 'blockquote'},
        writeBlocks(node.children, (child) => writeBlock(child, 0, true))
      )
    default:
      throw new Error(`Cannot write a \`${node.type}\` node: it should have been lowered.`)
  }
}

function code(node: Code, quoted: boolean): Styled {
  const {text, ...language} = codeOf(node)
  const block = wrap({type: 'pre', ...language}, {text, entities: []})
  // Quotes do not nest.
  return !quoted && isFolded(node) ? wrap({type: 'expandable_blockquote'}, block) : block
}

export function codeOf({lang, value}: Code): {text: string; language?: string} {
  const text = printable(value)
    .replace(/^\s*\n/, '')
    .trimEnd()
  const language = /^[\w+#-]{1,32}(?![\w+#-])/.exec(lang ?? '')?.[0].toLowerCase()
  return {text, ...(language && {language})}
}

/** Whether a block stays closed until the reader opens it. */
export function isFolded(node: RootContent): boolean {
  if (node.type === 'code') return node.data?.folded === true && !UNFOLDED.test(codeOf(node).text)
  return node.type === 'blockquote' && node.data?.folded === true
}

function list(node: List, depth: number): Styled {
  const {ordered, start, children} = node
  const items = children.map((item, index) => {
    const marker = ordered ? `${(start ?? 1) + index}. ` : isTask(item) ? '' : `${BULLETS[depth % BULLETS.length]} `
    const hasText = item.children[0] && item.children[0].type !== 'list'
    return concat([INDENT.repeat(depth), hasText ? marker : marker.trimEnd(), itemBody(item, depth)])
  })
  const gap = depth === 0 && isLoose(node) ? '\n\n' : '\n'
  return concat(items.flatMap((item, index) => (index > 0 ? [gap, item] : item)))
}

function itemBody(item: ListItem, depth: number): Styled {
  const known = bodies.get(item)
  if (known?.depth === depth) return known.body
  const lines = item.children.flatMap((block, at) => {
    const styled = writeBlock(block, depth + 1)
    if (block.type === 'list') return ['\n', styled]
    return at === 0 ? [styled] : [`\n${INDENT.repeat(depth + 1)}`, styled]
  })
  const body = concat(lines)
  bodies.set(item, {depth, body})
  return body
}

/** A wrapped line is not indented, so only a gap shows where a long item ends. */
function isLoose(node: RootContent): boolean {
  return node.type === 'list' && node.children.some((item) => plainText(item).length > SHORT_ITEM)
}

/** Its checkbox serves as its bullet. */
function isTask({children: [first]}: ListItem): boolean {
  const start = first?.type === 'paragraph' && first.children[0]
  return Boolean(start && /^[☐☑] /.test(plainText(start)))
}
