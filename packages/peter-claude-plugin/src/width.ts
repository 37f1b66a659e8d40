import {WIDTHS} from 'remark-terminal/internal'
import type {RunProgram} from './engine.js'

/** Claude Code indents a reply by this much. */
const GUTTER = 2
const TIMEOUT_MS = 1000
/** `stty` names its device with `-F` on Linux and `-f` on macOS, but reads its input on both. */
const MEASURE = ['sh', '-c', 'stty size </dev/tty']

/** The columns that a reply has. Claude Code tells only the hooks that redraw, so the terminal is asked. */
export async function measureWidth(run: RunProgram, otherwise: number): Promise<number> {
  const {stdout} = await run(MEASURE, TIMEOUT_MS).catch(() => ({stdout: ''}))
  const columns = Number(/^\d+ (\d+)/.exec(stdout)?.[1]) || Math.floor(otherwise) || WIDTHS.usual
  return Math.min(Math.max(columns - GUTTER, WIDTHS.least), WIDTHS.most)
}
