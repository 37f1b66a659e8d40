import type {
  BlockContent,
  Blockquote,
  Code,
  Heading,
  Paragraph,
  Parent,
  PhrasingContent,
  RootContent,
  Table
} from 'mdast'
import {link, paragraph, strong} from '../builders.js'
import {embedToBlocks} from '../embed-blocks.js'
import {flatMap} from '../flat-map.js'
import {isLabel, isTitle} from '../label.js'
import {joinLines, splitLines} from '../lines.js'
import type {Embed, EmbedField} from '../nodes.js'
import {plainText} from '../plain-text.js'
import {embedToQuote} from './embed-quote.js'
import {isFalseLabel} from './false-label.js'
import {isInline, lowerInline, revealed, warnUnknown, withLowered} from './inline.js'
import {lowerList, spacedAlike} from './list.js'
import type {Place} from './place.js'
import {lowerTable} from './table.js'

const RULE = '─'.repeat(12)

export function lowerBlocks(nodes: RootContent[], place: Place): BlockContent[] {
  const lowered = flatMap(nodes, (node) => lowerBlock(node, place))
  if (place.dialect.nests) return lowered
  const blocks = spacedAlike(lowered)
  if (!blocks.some(({type}) => type === 'thematicBreak')) return blocks
  const rules = flatMap(blocks, ({type}, index) => (type === 'thematicBreak' ? index : []))
  const earnsLine = (index = -1): boolean => separatesText(blocks[index - 1], blocks[index + 1])
  // Of two rules around something, the second alone would look like a slip.
  const opener =
    rules.length === 2 && earnsLine(rules[1]) && blocks[(rules[0] ?? 0) - 1]?.type === 'paragraph' && rules[0]
  return flatMap(blocks, (node, index): BlockContent[] => {
    if (node.type !== 'thematicBreak') return [node]
    const next = blocks[index + 1] as BlockContent
    if (!earnsLine(index) && !(index === opener && !isTitle(next) && !hasBorder(next))) return []
    return [place.top && place.dialect.rules ? node : paragraph(RULE)]
  })
}

const hasBorder = ({type}: BlockContent): boolean => type === 'code' || type === 'embed' || type === 'table'

/** A rule earns its line only where nothing else shows that a new section starts. */
function separatesText(before: BlockContent | undefined, after: BlockContent | undefined): boolean {
  if (!before || !after || before.type === 'thematicBreak' || hasBorder(before) || hasBorder(after)) return false
  if (after.type === 'heading' || isLabel(before)) return false
  return !(after.type === 'paragraph' && after.children[0]?.type === 'strong' && isLabel(after))
}

function lowerBlock(node: RootContent, place: Place): BlockContent[] {
  const {dialect} = place
  if (dialect.nests && (node.type === 'list' || node.type === 'listItem' || node.type === 'blockquote'))
    return [{...node, children: lowerBlocks(node.children, place)} as BlockContent]
  switch (node.type) {
    case 'paragraph':
      return withText(indented(withLowered(node, place)))
    case 'subtext':
      return withText(withLowered(node, place))
    case 'heading':
      return withText(lowerHeading(node, place))
    case 'list':
      return lowerList(node, place, lowerBlocks)
    case 'blockquote':
      return lowerQuote(node, place)
    case 'table':
      return nativeTable(node, place) ?? lowerBlocks(lowerTable(node, dialect.gridWidth), place)
    case 'code':
      return withText(revealed(dialect.colors ? node : withoutColors(node)))
    case 'embed':
      return dialect.embeds ? lowerEmbed(node, place) : lowerQuote(embedToQuote(node, place.say), place)
    case 'embedField':
      return lowerBlock({type: 'embed', children: [node]}, place)
    case 'math':
      return dialect.math ? [node] : lowerUnknown(node, place)
    case 'attachment':
    case 'thematicBreak':
      return [node]
    case 'listItem':
      return lowerBlocks(node.children, place)
    case 'html':
      return withText(paragraph(node.value))
    default:
      return lowerUnknown(node, place)
  }
}

/** Front matter, directives, stray inline nodes and whatever else other plugins make. */
function lowerUnknown(node: RootContent, place: Place): BlockContent[] {
  const source = 'value' in node && typeof node.value === 'string' && !isInline(node) ? node.value : undefined
  if (source === undefined && !holdsBlocks(node))
    return withText(paragraph(lowerInline([node as PhrasingContent], place)))
  warnUnknown(node, place)
  return lowerBlocks(source === undefined ? (node as Parent).children : [{type: 'code', value: source}], place)
}

function holdsBlocks(node: RootContent): boolean {
  return (
    'children' in node &&
    node.children.some(
      (child) => /^(?:paragraph|heading|code|list|table|blockquote)$/.test(child.type) || holdsBlocks(child)
    )
  )
}

/** Chats collapse or trim plain spaces at the start of a line, but not em spaces. */
function indented(node: Paragraph): Paragraph {
  if (!node.data?.indents) return node
  const {indents, ...data} = node.data
  const lines = splitLines(node.children)
  // A plugin may have joined or split its lines.
  if (lines.length !== indents.length) return node
  const children = joinLines(lines.map((line, at) => paragraph('\u2003'.repeat(indents[at] ?? 0), line).children))
  return {...node, data, children}
}

function withText(node: BlockContent): BlockContent[] {
  return hasText(node) ? [node] : []
}

function hasText(node: RootContent): boolean {
  return 'children' in node ? node.children.some(hasText) : /\S/.test(plainText(node))
}

function withoutColors(node: Code): Code {
  return node.lang?.toLowerCase() === 'ansi'
    ? {...node, lang: null, value: node.value.replace(/\x1b\[[\d;]*m/g, '')}
    : node
}

function nativeTable(node: Table, place: Place): Table[] | undefined {
  const {dialect} = place
  if (!dialect.table) return undefined
  const children = node.children.map((row) => ({
    ...row,
    children: row.children.map((cell) => ({...cell, children: lowerInline(cell.children, place)}))
  }))
  const table = dialect.table({...node, children})
  return table && [table]
}

function lowerHeading(node: Heading, place: Place): BlockContent {
  const children = lowerInline(node.children, place)
  if (place.top && node.depth <= place.dialect.headingDepth) return {...node, children}
  const label = strong(...children.flatMap((child) => (child.type === 'strong' ? child.children : [child])))
  return {...paragraph(label), data: {headingDepth: node.depth}}
}

/** Quotes do not nest, and hold no embed, file or table. */
function lowerQuote(node: Blockquote, place: Place): BlockContent[] {
  const blocks = lowerBlocks(node.children, {...place, top: false, quoted: true})
  if (place.quoted) return blocks

  const result: BlockContent[] = []
  for (const block of blocks) {
    const last = result.at(-1)
    const staysOut = /^(?:embed|attachment|table)$/.test(block.type) || (block.type === 'code' && place.listDepth > 0)
    if (staysOut) result.push(block)
    else if (last?.type === 'blockquote') last.children.push(block)
    else result.push({...node, children: [block]})
  }
  return result
}

function lowerEmbed(node: Embed, place: Place): BlockContent[] {
  const {url, ...unlinked} = node
  if (url && isFalseLabel(node.title ?? '', url))
    return lowerEmbed({...unlinked, children: [paragraph(link(url)), ...node.children]}, place)
  const files: BlockContent[] = []
  const lower = (nodes: RootContent[], top: boolean): BlockContent[] =>
    lowerBlocks(nodes, {...place, top, listDepth: 0, quoted: false}).flatMap((block) => {
      if (block.type === 'embed') return lower(embedToBlocks(block), top)
      if (block.type !== 'attachment') return [block]
      files.push(block)
      return []
    })

  const children = flatMap(node.children, (child): (BlockContent | EmbedField)[] => {
    if (child.type !== 'embedField') return lower([child], true)
    const [label, ...value] = child.children
    return [{...child, children: [paragraph(...lowerInline(label.children, place)), ...lower(value, false)]}]
  })
  return [{...node, children}, ...files]
}
