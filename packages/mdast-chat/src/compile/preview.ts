import type {Link, Nodes, RootContent} from 'mdast'

/** The link that is there to be seen, in one message's lowered blocks: a card's image, another picture, or a lone link. */
export function previewOf(blocks: RootContent[]): Link | undefined {
  const [first] = blocks
  const lone = blocks.length === 1 && first?.type === 'paragraph' && first.children.length === 1 && first.children[0]
  if (lone && lone.type === 'link') return lone
  const card = blocks.find((block) => block.type === 'blockquote' && block.data?.pictured)
  return (card && pictures(card).at(-1)) ?? blocks.flatMap(pictures)[0]
}

function pictures(node: Nodes): Link[] {
  if (node.type === 'link') return node.data?.picture ? [node] : []
  return 'children' in node && node.type !== 'spoiler' ? node.children.flatMap(pictures) : []
}
