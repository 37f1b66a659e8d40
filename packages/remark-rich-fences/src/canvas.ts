import type {Say} from 'chat-sentences'
import type {Code} from 'mdast'
import {displayWidth, LINE_BREAK} from 'mdast-chat'

/** Chats know only the eight basic colours, and their grey is the code for black. */
const SGR = {bold: '1', grey: '30', red: '31', green: '32', blue: '34', cyan: '36', boldBlue: '1;34'}

export interface Canvas {
  width: number
  color: boolean
  say: Say
  paint(style: keyof typeof SGR, text: string): string
}

/** The lines of a drawing, or nothing if the source does not parse or fit. */
export type Draw = (lines: string[], canvas: Canvas) => string[] | undefined

export function createCanvas(width: number, color: boolean, say: Say): Canvas {
  // Each span closes itself, so a block can be split at any line.
  return {
    width,
    color,
    say,
    paint: (style, text) => (color && text.trim() ? `\x1b[${SGR[style]}m${text}\x1b[0m` : text)
  }
}

export function drawing(lines: string[]): Code {
  const value = lines.map((line) => line.trimEnd()).join('\n')
  return {type: 'code', lang: value.includes('\x1b') ? 'ansi' : null, value, data: {drawn: true}}
}

export function pad(text: string, width: number): string {
  return text + ' '.repeat(Math.max(width - displayWidth(text), 0))
}

/** Text as lines within `width`, or nothing if a word is wider than that. */
export function wrap(text: string, width: number): string[] | undefined {
  const lines: string[] = []
  let line = ''
  let used = 0
  for (const word of text.split(LINE_BREAK)) {
    const bare = word.trimEnd()
    const needed = displayWidth(bare)
    if (needed > width) return
    if (used + needed > width) {
      lines.push(line.trimEnd())
      line = ''
      used = 0
    }
    line += word
    used += needed + word.length - bare.length
  }
  return [...lines, line.trimEnd()]
}

/** Map every item, or give nothing if one of them fails. */
export function mapAll<In, Out>(items: In[], map: (item: In, index: number) => Out | undefined): Out[] | undefined {
  const all = items.map(map)
  return all.every((item) => item !== undefined) ? all : undefined
}
