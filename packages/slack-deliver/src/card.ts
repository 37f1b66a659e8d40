import type {AnyBlock, PlainTextElement, RichTextBlockElement} from '@slack/types'
import type {Button, Card, Line} from 'chat-deliver'
import {clip} from 'chat-deliver'
import {blocksText} from './blocks-text.js'
import {inert, maxText, type OutgoingMessage} from './message.js'
import {hasSpoiler, SPOILER_START} from './spoiler.js'

const maxBlocks = 50
const maxSmallPrint = 3000
const maxNotification = 400

export const plain = (text: string): PlainTextElement => ({type: 'plain_text', text, emoji: false})

export function toCard({lines, preview = [], footer, buttons}: Card<OutgoingMessage>): OutgoingMessage | undefined {
  const latest = preview.findLast(({blocks}) => blocks?.length)
  // A status may raise a notification, which would show the spoiler.
  const shown = latest?.blocks && !hasSpoiler(latest) ? latest.blocks : []
  const end: Line[] = footer ? [{text: footer, style: 'small'}] : []
  const controls: AnyBlock[] = buttons.length > 0 ? [{type: 'actions', elements: buttons.map(toButton)}] : []
  const blocks = [...toBlocks(lines), ...shown, ...toBlocks(end), ...controls]
  if (blocks.length > maxBlocks || blocksText(blocks).length > maxText) return undefined
  const [opening = '', hidden] = lines
    .map(({text}) => text)
    .join(' ')
    .split(SPOILER_START, 2)
  return {...inert(clip(hidden === undefined ? opening : `${opening}…`, maxNotification)), blocks}
}

/** Rich text holds no markup, so a line needs no escape there. Neighbours share a block, which has a margin. */
function toBlocks(lines: readonly Line[]): AnyBlock[] {
  const blocks: AnyBlock[] = []
  let open: RichTextBlockElement[] | undefined
  for (const line of lines.filter(({text}) => text)) {
    // Slack may read an entity or a tag in plain text.
    if (line.style === 'small' && line.text.length <= maxSmallPrint && !/[&<>]/.test(line.text)) {
      blocks.push({type: 'context', elements: [plain(line.text)]})
      open = undefined
      continue
    }
    if (!open) {
      open = []
      blocks.push({type: 'rich_text', elements: open})
    }
    open.push(toElement(line))
  }
  return blocks
}

function toElement({text, style, language}: Line): RichTextBlockElement {
  if (style === 'code') return {type: 'rich_text_preformatted', elements: [{type: 'text', text}], language}
  const marks = style && {style: style === 'title' ? {bold: true} : {italic: true}}
  return {type: 'rich_text_section', elements: [{type: 'text', text, ...marks}]}
}

function toButton({id, label, style}: Button) {
  return {type: 'button' as const, action_id: id, text: plain(label), style}
}
