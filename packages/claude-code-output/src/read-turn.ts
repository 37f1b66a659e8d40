import {readJson, readStream} from './events/read-events.js'
import {checkInput, checkOptions, type Options} from './options.js'
import {readText} from './text/read-text.js'
import type {Turn} from './turn.js'

/** Read anything that Claude Code printed. */
export async function readTurn(raw: string, options: Options = {}): Promise<Turn> {
  return readTurnSync(raw, options)
}

/** Whether the input is a raw terminal stream, which only `readTurn` can read. */
export function needsEmulator(_raw: string, _options: Options = {}): boolean {
  return false
}

/** Like `readTurn`, for all input but a raw terminal stream. */
export function readTurnSync(raw: string, options: Options = {}): Turn {
  checkOptions(options)
  checkInput(raw)
  const {from = 'auto'} = options
  const text = raw.replace(/^\ufeff/, '')
  if (from === 'markdown' || from === 'terminal' || !text.trim()) return readText(text)
  if (from === 'auto') return readJson(text) ?? readStream(text, false) ?? readText(text)

  const turn = from === 'json' ? readJson(text) : readStream(text, true)
  if (turn) return turn
  const actual = readTurnSync(text).format
  throw new Error(
    `The input is not Claude Code's ${from} output: it looks like ${actual}, so set "from" to that or to auto`
  )
}
