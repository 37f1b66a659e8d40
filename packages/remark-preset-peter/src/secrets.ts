import type {Nodes, Root} from 'mdast'
import {maskFor} from 'mdast-chat/internal'
import type {VFile} from 'vfile'

/** The fields in which a node holds text. */
const FIELDS = new Set('value url alt title meta name source author footer image thumbnail'.split(' '))

/** A turn's texts are masked as it is read. This masks the rest: a builder's tree, a plugin's text, or a key that was written with entities. */
export function maskTree(tree: Root, file: VFile): undefined {
  if (file.data.secrets === false) return
  const {prose} = maskFor(file)
  const mask = (node: Nodes): void => {
    const fields = node as unknown as Record<string, unknown>
    // Going through the fields that a node has is much faster than asking it for each that it may have.
    for (const name in fields) {
      const value = fields[name]
      if (typeof value === 'string') {
        if (name !== 'type' && FIELDS.has(name)) fields[name] = prose(value)
      } else if (name === 'children' || name === 'whole') {
        if (Array.isArray(value)) for (const child of value) mask(child)
      } else if (name === 'table' && value) mask(value as Nodes)
    }
  }
  mask(tree)
}

export const remarkMaskTree = () => maskTree
