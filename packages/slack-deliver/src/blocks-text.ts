/** The fields of Block Kit that hold words. */
interface Piece {
  type?: string
  text?: string | Piece
  url?: string
  name?: string
  fallback?: string
  channel_id?: string
  style?: string | {strike?: boolean}
  indent?: number
  offset?: number
  elements?: Piece[]
  fields?: Piece[]
  rows?: Piece[][]
}

const lines = new Set(['rich_text_section', 'rich_text_quote', 'rich_text_preformatted'])

/** All that blocks say, with their addresses. A message's own `text` has no addresses, and may be cut. */
export function blocksText(blocks: readonly object[]): string {
  return blocks.map(write).filter(Boolean).join('\n\n')
}

function write(piece: Piece): string {
  const {type = '', text = '', url, style, indent = 0, offset = 0, elements = [], fields = [], rows} = piece
  if (rows) return rows.map((row) => row.map(write).join(' | ')).join('\n')
  if (type === 'emoji') return `:${piece.name}:`
  if (type === 'channel') return `#${piece.channel_id}`
  if (type === 'date') return piece.fallback ?? ''
  if (lines.has(type)) return elements.map(write).join('')
  if (type === 'rich_text_list') {
    const marker = (index: number) => (style === 'ordered' ? `${offset + index + 1}.` : '•')
    return elements.map((item, index) => `${'    '.repeat(indent)}${marker(index)} ${write(item)}`).join('\n')
  }
  const label = typeof text === 'string' ? text : write(text)
  const own = url && label ? `${label} (${url})` : (url ?? label)
  const isStruck = typeof style === 'object' && style.strike
  return [isStruck ? `~${own}~` : own, ...[...fields, ...elements].map(write)].filter(Boolean).join('\n')
}
