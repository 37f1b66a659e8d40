import type {Block} from './blocks.js'

export interface Size {
  /** UTF-16 units of text and formulas. */
  length: number
  /** The same in UTF-8, with the addresses of links. */
  bytes: number
  /** List items and table rows count too. */
  blocks: number
}

const encoder = new TextEncoder()

export function sizeOf(block: Block): Size {
  const size = {length: 0, bytes: 0, blocks: 1}

  function add(value: unknown, key: string): void {
    if (typeof value === 'string') {
      if (/^(?:text|summary|expression)$/.test(key)) size.length += value.length
      if (/^(?:text|summary|expression|url)$/.test(key)) size.bytes += encoder.encode(value).length
    } else if (Array.isArray(value)) {
      if (/^(?:blocks|items|cells)$/.test(key)) size.blocks += value.length
      for (const each of value) add(each, key === 'cells' ? 'row' : key)
    } else if (typeof value === 'object') {
      for (const [name, each] of Object.entries(value ?? {})) add(each, name)
    }
  }

  add(block, '')
  return size
}
