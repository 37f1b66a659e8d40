import type {MessageEntity} from '@grammyjs/types'
import {printable} from 'mdast-chat'

export interface Styled {
  text: string
  entities: MessageEntity[]
}

/** Scripts that put no spaces between words end one. */
const WORD = /[\w@/][!-~\p{sc=Latin}\p{sc=Cyrillic}]*/gu
const CLOSING = /[.,:;!?)"']{1,3}$/
/** What Telegram finds by itself in anything but code: a name, an address, or a command that a tap would send. */
const LIVE = /@\w|:\/\/|\.\p{L}{2}|\d\.\d+\.\d+\.\d|^\/\w/u

/** `text` as written, with code over each word that would notify someone or become a link. */
export function inert(raw: string, style?: 'bold' | 'italic'): Styled {
  const text = printable(raw)
  const entities: MessageEntity[] = []
  let at = 0
  // Code cannot stand inside a style.
  const styleUpTo = (end: number) =>
    style && text.slice(at, end).trim() && entities.push({type: style, offset: at, length: end - at})
  for (const {0: found, index} of text.matchAll(WORD)) {
    const word = found.replace(CLOSING, '')
    if (!LIVE.test(word)) continue
    styleUpTo(index)
    entities.push({type: 'code', offset: index, length: word.length})
    at = index + word.length
  }
  styleUpTo(text.length)
  return {text, entities}
}

export function preformatted(raw: string, language?: string): Styled {
  const text = printable(raw)
  return {
    text,
    entities: text.trim() ? [{type: 'pre', offset: 0, length: text.length, ...(language && {language})}] : []
  }
}

/** The parts, each on a line of its own. */
export function joinLines(parts: readonly Styled[]): Styled {
  let start = 0
  const entities = parts.flatMap((part) => {
    const moved = part.entities.map((entity) => ({...entity, offset: entity.offset + start}))
    start += part.text.length + 1
    return moved
  })
  return {text: parts.map(({text}) => text).join('\n'), entities}
}

export const NO_PREVIEW = {link_preview_options: {is_disabled: true}} as const
