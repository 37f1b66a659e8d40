import type {Nodes} from 'mdast'
import type {Mention, Timestamp} from './nodes.js'

const LINE_PARENTS = new Set(
  'root blockquote list listItem table embed embedField excerpt drawing math footnoteDefinition'.split(' ')
)

/** The text that a reader sees in a node, with a line break between blocks. Files have none. */
export function plainText(node: Nodes): string {
  if (node.type === 'text') return node.value
  if (node.type === 'attachment') return ''
  if ('children' in node) {
    const separator = node.type === 'tableRow' ? ' ' : LINE_PARENTS.has(node.type) ? '\n' : ''
    let text: string | undefined
    for (const child of node.children)
      text = text === undefined ? plainText(child) : text + separator + plainText(child)
    return text ?? ''
  }
  if ('value' in node) return node.value
  if (node.type === 'break') return '\n'
  if (node.type === 'timestamp') return timestampText(node)
  if (node.type === 'mention') return mentionText(node)
  return ('alt' in node && node.alt) || ''
}

function timestampText({unix, style}: Timestamp): string {
  const date = new Date(unix * 1000)
  if (Number.isNaN(date.getTime())) return String(unix)
  const [day = '', time = ''] = date.toISOString().split('T')
  const clock = `${time.slice(0, style === 'T' || style === 'S' ? 8 : 5)} UTC`
  if (style === 'd' || style === 'D') return day
  return style === 't' || style === 'T' ? clock : `${day} ${clock}`
}

function mentionText({kind, id, name}: Mention): string {
  if (kind === 'emoji') return `:${name ?? id}:`
  if (kind === 'command') return `/${name ?? id}`
  return `${kind === 'user' || kind === 'role' ? '@' : '#'}${name ?? id}`
}
