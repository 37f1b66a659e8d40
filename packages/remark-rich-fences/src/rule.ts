import type {Code} from 'mdast'
import {displayWidth} from 'mdast-chat'
import {type Canvas, drawing} from './canvas.js'

export interface Rule {
  /** The name in the rule (default: the name in the closer). */
  name?: string
  /** A short state at the rule's end, such as `garden-plan 3/5`. It is left out if it does not fit. */
  state?: string
}

/** `━━ ◆ Name ━━━━━━ state ━━`, as wide as the canvas. */
export function drawRule(speaker: string, {name = speaker, state = ''}: Rule, {width, paint}: Canvas): Code {
  const [title, note] = [`◆ ${oneLine(name)}`, oneLine(state)]
  const room = width - displayWidth(`━━ ${title} `)
  const between = room - displayWidth(` ${note} ━━`)
  const line = (length: number) => paint('grey', '━'.repeat(Math.max(length, 0)))
  const rest = note && between >= 3 ? `${line(between)} ${paint('cyan', note)} ${line(2)}` : line(room)
  return drawing([`${line(2)} ${paint('boldBlue', title)} ${rest}`])
}

function oneLine(text: string): string {
  return text.replace(/[\s\0-\x1f]+/g, ' ').trim()
}
