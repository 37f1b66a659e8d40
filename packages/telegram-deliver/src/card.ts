import type {InlineKeyboardButton} from '@grammyjs/types'
import type {Button, Card, Line} from 'chat-deliver'
import {inert, joinLines, NO_PREVIEW, preformatted, type Styled} from './inert.js'
import {MAX_ENTITIES, MAX_TEXT, type OutgoingMessage} from './message.js'

/** Ends the data of a button that takes text, so that a reply to its message can stand for it. */
export const TAKES_TEXT = '+'

const STYLES = {title: 'bold', small: 'italic'} as const
const GAP: Styled = {text: '', entities: []}
/** About how many characters a phone shows in a row of buttons, which share its width equally. */
const ROW = 30

export function drawCard({lines, preview, footer, buttons}: Card<OutgoingMessage>): OutgoingMessage | undefined {
  const last = preview?.flatMap((message) => message.fallback ?? message).findLast(({text}) => text)
  const answer = last?.text ? [GAP, {text: last.text, entities: last.entities ?? []}, GAP] : []
  const end = footer ? [inert(footer, 'italic')] : []
  // Where code over each name would take too many entities, whole lines are code.
  const body = [drawLine, ({text}: Line) => preformatted(text)]
    .map((draw) => joinLines([...lines.map(draw), ...answer, ...end]))
    .find(({text, entities}) => text.length <= MAX_TEXT && entities.length <= MAX_ENTITIES)
  return body && {...body, ...NO_PREVIEW, ...(buttons.length > 0 && {reply_markup: {inline_keyboard: rows(buttons)}})}
}

export function drawLine({text, style, language}: Line): Styled {
  return style === 'code' ? preformatted(text, language) : inert(text, style && STYLES[style])
}

function rows(buttons: readonly Button[]): InlineKeyboardButton[][] {
  const result: InlineKeyboardButton[][] = []
  for (const {id, label, style, takesText} of buttons) {
    const button = {text: label, callback_data: takesText ? id + TAKES_TEXT : id, ...(style && {style})}
    const row = [...(result.at(-1) ?? []), button]
    if (result.length > 0 && row.length <= 3 && row.every(({text}) => text.length <= ROW / row.length)) result.pop()
    else row.splice(0, row.length - 1)
    result.push(row)
  }
  return result
}
