import type {BlockContent} from 'mdast'
import {link, paragraph, strong, subtext} from './builders.js'
import type {Embed, EmbedField} from './nodes.js'

/** An embed's content as ordinary blocks, for where there are no cards. */
export function embedToBlocks(node: Embed): BlockContent[] {
  const blocks: BlockContent[] = []
  if (node.author) blocks.push(paragraph(strong(node.author)))
  const title = node.url ? link(node.url, node.title) : node.title
  if (title) blocks.push(paragraph(strong(title)))
  for (const child of node.children) blocks.push(...(child.type === 'embedField' ? fieldToBlocks(child) : [child]))
  if (node.image) blocks.push(paragraph({type: 'image', url: node.image, alt: ''}))
  if (node.footer) blocks.push(subtext(node.footer))
  return blocks
}

export function fieldToBlocks({children: [label, ...value]}: EmbedField): BlockContent[] {
  return label.children.length > 0 ? [paragraph(strong(...label.children)), ...value] : value
}
