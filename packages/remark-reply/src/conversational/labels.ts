import type {Heading, PhrasingContent, Root} from 'mdast'
import {paragraph} from 'mdast-chat'
import {mapBlocks, withoutStyles} from 'mdast-chat/internal'

type Style = 'underline' | 'emphasis' | undefined

/** Turn headings into bold labels. Where there are several levels, the top is underlined and the lowest are italic. */
export function headingsToLabels(tree: Root): undefined {
  const depths: number[] = []
  mapBlocks(tree.children, (node) => {
    if (node.type === 'heading') depths.push(node.depth)
  })
  if (depths.length === 0) return

  const levels = [...new Set(depths)].sort()

  tree.children = mapBlocks(tree.children, (node) => {
    if (node.type !== 'heading') return
    const rank = levels.indexOf(node.depth)
    const style = levels.length === 1 || rank === 1 ? undefined : rank < 1 ? 'underline' : 'emphasis'
    return node.children.length > 0 ? [paragraph(label(node, style))] : []
  })
}

function label(heading: Heading, style: Style): PhrasingContent {
  // A style inside itself would close it.
  const children = withoutStyles(heading.children, 'strong', style)
  return {type: 'strong', children: style ? [{type: style, children}] : children}
}
