import type {HeaderBlock, KnownBlock} from '@slack/types'
import type {Say} from 'chat-sentences'
import type {Heading, RootContent} from 'mdast'
import {withEmoji} from './emoji.js'
import {runsOf} from './inline.js'
import {LIMITS} from './limits.js'
import {joinRichText, type Part, writeRichText} from './rich-text.js'
import {smallPrint} from './small-print.js'
import {writeTable} from './table.js'

export interface Written {
  node: RootContent
  /** A block of its own, or elements to share a rich text block with its neighbours. */
  content: KnownBlock | Part['elements']
}

export function writeBlock(node: RootContent, say: Say): Written['content'] {
  if (node.type === 'table') return writeTable(node, say)
  if (node.type === 'thematicBreak') return {type: 'divider'}
  const own = node.type === 'heading' ? header(node, say) : node.type === 'subtext' ? smallPrint(node, say) : undefined
  return own ?? writeRichText(node, say)
}

export function joinBlocks(written: Written[]): KnownBlock[] {
  const groups: (KnownBlock | Part[])[] = []
  for (const {node, content} of written) {
    const last = groups.at(-1)
    if (!Array.isArray(content)) groups.push(content)
    else if (Array.isArray(last)) last.push({node, elements: content})
    else groups.push([{node, elements: content}])
  }
  return groups.flatMap((group): KnownBlock | KnownBlock[] => {
    if (!Array.isArray(group)) return group
    const elements = joinRichText(group)
    return elements.length > 0 ? {type: 'rich_text', elements} : []
  })
}

/** A header is one short line of plain text. */
function header({children}: Heading, say: Say): HeaderBlock | undefined {
  const runs = runsOf(children.map(withEmoji), say)
  const text = runs.map((run) => run.text).join('')
  const isPlain = runs.every(({marks}) => marks.every((mark) => mark === 'strong')) && !/[\n&<>]/.test(text)
  if (!isPlain || !text || text.length > LIMITS.header) return undefined
  return {type: 'header', text: {type: 'plain_text', text, emoji: false}}
}
