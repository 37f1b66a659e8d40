import {replaceEach} from 'mask-secrets/internal'
import type {Nodes, Parents} from 'mdast'
import {plainText} from '../plain-text.js'

/** A lowered node as text for a person to read. Nothing is escaped, and only the marks that carry meaning are kept. */
export function unformatted(node: Nodes): string {
  switch (node.type) {
    case 'root':
      return parts(node).filter(Boolean).join('\n\n')
    case 'blockquote':
      return `> ${replaceEach(parts(node).join('\n\n'), /\n/g, () => '\n> ')}`
    case 'list':
      return parts(node)
        .map((item, index) => {
          const marker = node.ordered ? `${(node.start ?? 1) + index}. ` : '- '
          return marker + item.replaceAll('\n', `\n${' '.repeat(marker.length)}`)
        })
        .join('\n')
    case 'listItem':
      return parts(node).join('\n')
    case 'table':
      return parts(node)
        .toSpliced(1, 0, `|${'---|'.repeat(node.children[0]?.children.length ?? 1)}`)
        .join('\n')
    case 'tableRow':
      return `| ${parts(node).join(' | ')} |`
    case 'heading':
      return `${'#'.repeat(node.depth)} ${parts(node).join('')}`
    case 'code': {
      const fence = node.value.includes('```') ? '~~~~' : '```'
      return `${fence}${node.lang ?? ''}\n${node.value}\n${fence}`
    }
    case 'thematicBreak':
      return '---'
    case 'inlineCode':
      return `\`${node.value}\``
    case 'delete':
      return `~~${parts(node).join('')}~~`
    case 'spoiler':
      return `||${parts(node).join('')}||`
    case 'link':
      return plainText(node) === node.url ? node.url : `${parts(node).join('')} (${node.url})`
    default:
      return 'children' in node ? parts(node).join('') : plainText(node)
  }
}

function parts({children}: Parents): string[] {
  return children.map(unformatted)
}
