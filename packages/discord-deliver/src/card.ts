import type {Button, Card, Line} from 'chat-deliver'
import type {APIActionRowComponent, APIButtonComponent} from 'discord.js'
import {fenced, literal} from './as-text.js'
import {isEmpty, maxContent, type OutgoingMessage} from './message.js'

const styles = {primary: 1, plain: 2, danger: 4} as const
const perRow = 5

export function toCard(
  {lines, preview = [], footer, buttons}: Card<OutgoingMessage>,
  takesEmbeds: boolean
): OutgoingMessage | undefined {
  const shown = preview
    .map(({content, embeds}) => ({content, embeds: takesEmbeds ? embeds : undefined}))
    .findLast((message) => !isEmpty(message))
  const content = [...lines.map(write), shown?.content, footer && write({text: footer, style: 'small'})]
    .filter(Boolean)
    .join('\n')
  if (content.length > maxContent) return undefined
  return {content, embeds: shown?.embeds ?? [], components: toRows(buttons), allowedMentions: {parse: []}}
}

function write({text, style, language}: Line): string {
  if (style === 'code') return fenced(text, language)
  // Discord would fetch a bare link for its preview, and draw an emoji for a name between colons.
  const inert = literal(text.trim()).replace(/:(?=\/\/|\w+:)/g, '\\:')
  return style === 'title' ? `**${inert}**` : style === 'small' ? `-# ${inert}` : inert
}

function toRows(buttons: readonly Button[]): APIActionRowComponent<APIButtonComponent>[] {
  const controls = buttons.map(({id, label, style}) => ({
    type: 2 as const,
    custom_id: id,
    label,
    style: styles[style ?? 'plain']
  }))
  return Array.from({length: Math.ceil(controls.length / perRow)}, (_, row) => ({
    type: 1,
    components: controls.slice(row * perRow, (row + 1) * perRow)
  }))
}
