import {readJson, readStream} from './events/read-events.js'
import {checkInput, checkOptions, type Options} from './options.js'
import {mayBeScreen} from './screen/detect.js'
import {emulate, inferColumns, isRawStream} from './screen/emulator.js'
import {readScreen} from './screen/read-screen.js'
import {readText} from './text/read-text.js'
import type {Turn} from './turn.js'

/** Read anything that Claude Code printed. */
export async function readTurn(raw: string, options: Options = {}): Promise<Turn> {
  if (!needsEmulator(raw, options)) return readTurnSync(raw, options)
  const certain = options.from === 'terminal'
  try {
    const columns = options.columns ?? inferColumns(raw)
    const capture = await emulate(raw, columns)
    return readScreen(capture, columns, certain) ?? readText(capture)
  } catch (error) {
    if (certain) throw error
    return readText(raw)
  }
}

/** Whether the input is a raw terminal stream, which only `readTurn` can read. */
export function needsEmulator(raw: string, options: Options = {}): boolean {
  checkOptions(options)
  checkInput(raw)
  const {from = 'auto'} = options
  return (from === 'auto' || from === 'terminal') && isRawStream(raw)
}

/** Like `readTurn`, for all input but a raw terminal stream. */
export function readTurnSync(raw: string, options: Options = {}): Turn {
  if (needsEmulator(raw, options)) throw new Error('A raw terminal stream cannot be read synchronously: use readTurn')
  const {from = 'auto', columns} = options
  const text = raw.replace(/^\ufeff/, '')
  if (from === 'markdown' || !text.trim()) return readText(text)
  if (from === 'auto') return readJson(text) ?? readStream(text, false) ?? tryScreen(text, columns) ?? readText(text)

  const readers = {
    json: () => readJson(text),
    'stream-json': () => readStream(text, true),
    terminal: () => readScreen(text, columns, true)
  }
  const turn = readers[from]()
  if (turn) return turn
  const actual = isRawStream(text) ? 'terminal' : readTurnSync(text).format
  throw new Error(
    `The input is not Claude Code's ${from} output: it looks like ${actual}, so set "from" to that or to auto`
  )
}

/** Reading a screen is guesswork. If it goes wrong, the text as it stands still holds the answer. */
function tryScreen(text: string, columns: number | undefined): Turn | undefined {
  try {
    return mayBeScreen(text) ? readScreen(text, columns, false) : undefined
  } catch {
    return undefined
  }
}
