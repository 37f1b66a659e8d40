import type {Message} from 'remark-preset-peter/slack'
import {barred} from './readable.js'

type Block = Message['blocks'][number]
type RichText = Extract<Block, {type: 'rich_text'}>['elements'][number]
type Inline = Extract<RichText, {type: 'rich_text_section'}>['elements'][number]

const MARKERS = {code: '`', strike: '~~', underline: '__', italic: '_', bold: '**'} as const

/** A Slack message as text for a terminal, with markers where its styles are. */
export function describeSlack({blocks}: Message): string {
  return blocks.map(describeBlock).join('\n\n')
}

function describeBlock(block: Block): string {
  switch (block.type) {
    case 'rich_text':
      return block.elements.map(describeRichText).join('\n')
    case 'header':
      return `# ${block.text.text}`
    case 'context':
      return block.elements.map((element) => ('text' in element ? `(small) ${element.text}` : '')).join(' ')
    case 'table':
      return block.rows
        .map((row) => row.map((cell) => (cell.type === 'rich_text' ? describeBlock(cell) : cell.text)))
        .map((cells) => `│ ${cells.join(' │ ').replaceAll('\n', ' ↵ ')} │`)
        .join('\n')
    default:
      return '─'.repeat(12)
  }
}

function describeRichText(element: RichText): string {
  if (element.type === 'rich_text_section') return describeLine(element)
  if (element.type === 'rich_text_quote') return barred(describeLine(element))
  const text =
    element.type === 'rich_text_list'
      ? describeList(element)
      : `\`\`\`${element.language ?? ''}\n${describeLine(element)}\n\`\`\``
  return element.border ? barred(text) : text
}

function describeList(list: Extract<RichText, {type: 'rich_text_list'}> & {offset?: number}): string {
  const indent = '    '.repeat(list.indent ?? 0)
  const items = list.elements.map((item, index) => {
    const marker = indent + (list.style === 'ordered' ? `${(list.offset ?? 0) + index + 1}. ` : '• ')
    return marker + describeLine(item).replaceAll('\n', `\n${' '.repeat(marker.length)}`)
  })
  return items.join('\n')
}

/** A last line break only ends the line. */
function describeLine({elements}: {elements: Inline[]}): string {
  return elements.map(describeInline).join('').replace(/\n$/, '')
}

function describeInline(element: Inline): string {
  if (element.type === 'channel') return `#${element.channel_id}`
  if (element.type !== 'text' && element.type !== 'link' && element.type !== 'date') return ''
  let text = (element.type === 'date' ? element.fallback : element.text) ?? ''
  if (element.type === 'link') text = text ? `[${text}](${element.url})` : element.url
  for (const [style, marker] of Object.entries(MARKERS)) {
    if (element.style?.[style as keyof typeof MARKERS]) text = marker + text + marker
  }
  return text
}
