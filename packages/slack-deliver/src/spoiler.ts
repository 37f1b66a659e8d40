import {SPOILER_BLOCK} from 'remark-slack'
import type {OutgoingMessage} from './message.js'

/** Whether the blocks of `message` show a spoiler that its `text` leaves out. */
export const hasSpoiler = ({blocks}: OutgoingMessage): boolean =>
  blocks?.some(({block_id}) => block_id === SPOILER_BLOCK) ?? false

/** Where a spoiler may start in text that has not been parsed: at `||`, or at a tag such as `<tg-spoiler>`. */
export const SPOILER_START = /\|\|[^\s|]|<[^<>]{0,40}spoiler/i
