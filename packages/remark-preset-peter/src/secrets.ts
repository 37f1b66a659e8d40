import type {Nodes, Root} from 'mdast'
import {maskFor} from 'mdast-chat/internal'
import type {VFile} from 'vfile'

/** The fields in which a node holds text. */
const FIELDS = ['value', 'url', 'alt', 'title', 'meta', 'name', 'source', 'author', 'footer', 'image', 'thumbnail']

/** A turn's texts are masked as it is read. This masks the rest: a builder's tree, a plugin's text, or a key that was written with entities. */
export function maskTree(tree: Root, file: VFile): undefined {
  if (file.data.secrets === false) return
  const {prose} = maskFor(file)
  const mask = (node: Nodes): void => {
    if (node.type === 'text') node.value = prose(node.value)
    else {
      const fields = node as unknown as Record<string, unknown>
      for (const name of FIELDS) if (typeof fields[name] === 'string') fields[name] = prose(fields[name])
    }
    if ('children' in node) node.children.forEach(mask)
    if (node.type === 'excerpt') node.whole?.forEach(mask)
    if (node.type === 'drawing' && node.table) mask(node.table)
  }
  mask(tree)
}

export const remarkMaskTree = () => maskTree
