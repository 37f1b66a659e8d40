import type {BlockContent, Blockquote, Heading, PhrasingContent, RootContent} from 'mdast'
import {type Embed, type EmbedField, embedToBlocks, isLabel, paragraph, plainText, strong} from 'mdast-chat'
import {lowerInline} from './inline.js'
import {lowerList} from './list.js'
import {lowerTable} from './table.js'

export interface Place {
  /** Discord draws headings here. */
  headings: boolean
  listDepth: number
  quoted: boolean
}

const MAX_HEADING_DEPTH = 3
const RULE = '─'.repeat(12)

export function lowerBlocks(nodes: RootContent[], place: Place): BlockContent[] {
  const blocks = nodes.flatMap((node) => lowerBlock(node, place))
  return blocks.flatMap((node, index) => {
    if (node.type !== 'thematicBreak') return [node]
    return separatesText(blocks[index - 1], blocks[index + 1]) ? [paragraph(RULE)] : []
  })
}

/** A rule earns its line only where nothing else shows that a new section starts. */
function separatesText(before: BlockContent | undefined, after: BlockContent | undefined): boolean {
  if (!before || !after || before.type === 'embed' || before.type === 'thematicBreak' || after.type === 'embed')
    return false
  if (after.type === 'heading' || isLabel(before)) return false
  return !(after.type === 'paragraph' && after.children[0]?.type === 'strong' && isLabel(after))
}

function lowerBlock(node: RootContent, place: Place): BlockContent[] {
  switch (node.type) {
    case 'paragraph':
    case 'subtext':
      return withText({...node, children: lowerInline(node.children)})
    case 'heading':
      return withText(lowerHeading(node, place))
    case 'list':
      return lowerList(node, place, lowerBlocks)
    case 'blockquote':
      return lowerQuote(node, place)
    case 'table':
      return lowerBlocks(lowerTable(node), place)
    case 'code':
      return withText(node)
    case 'embed':
      return lowerEmbed(node)
    case 'embedField':
      return lowerEmbed({type: 'embed', children: [node]})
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

/** Front matter, maths, directives, stray inline nodes and whatever else other plugins make. */
function lowerUnknown(node: RootContent, place: Place): BlockContent[] {
  if ('value' in node && node.type !== 'text' && node.type !== 'inlineCode')
    return withText({type: 'code', value: node.value})
  if ('children' in node && node.children.some((child) => child.type === 'paragraph'))
    return lowerBlocks(node.children, place)
  return withText(paragraph(...lowerInline([node as PhrasingContent])))
}

function withText(node: BlockContent): BlockContent[] {
  return /\S/.test(plainText(node)) ? [node] : []
}

function lowerHeading(node: Heading, place: Place): BlockContent {
  const children = lowerInline(node.children)
  if (place.headings && node.depth <= MAX_HEADING_DEPTH) return {...node, children}
  return paragraph(strong(...children.flatMap((child) => (child.type === 'strong' ? child.children : [child]))))
}

/** Quotes do not nest, and hold no embed or file. */
function lowerQuote(node: Blockquote, place: Place): BlockContent[] {
  const blocks = lowerBlocks(node.children, {...place, headings: false, quoted: true})
  if (place.quoted) return blocks

  const result: BlockContent[] = []
  for (const block of blocks) {
    const last = result.at(-1)
    const staysOut =
      block.type === 'embed' || block.type === 'attachment' || (block.type === 'code' && place.listDepth > 0)
    if (staysOut) result.push(block)
    else if (last?.type === 'blockquote') last.children.push(block)
    else result.push({...node, children: [block]})
  }
  return result
}

function lowerEmbed(node: Embed): BlockContent[] {
  const files: BlockContent[] = []
  const lower = (nodes: RootContent[], headings: boolean): BlockContent[] =>
    lowerBlocks(nodes, {headings, listDepth: 0, quoted: false}).flatMap((block) => {
      if (block.type === 'embed') return lower(embedToBlocks(block), headings)
      if (block.type !== 'attachment') return [block]
      files.push(block)
      return []
    })

  const children = node.children.flatMap((child): (BlockContent | EmbedField)[] => {
    if (child.type !== 'embedField') return lower([child], true)
    const [label, ...value] = child.children
    return [{...child, children: [paragraph(...lowerInline(label.children)), ...lower(value, false)]}]
  })
  return [{...node, children}, ...files]
}
