import {toTerminal} from 'remark-preset-peter/terminal'
import {WIDTHS} from 'remark-terminal/internal'
import {UsageError} from '../arguments.js'
import {adapt, type Render} from './chat.js'

/** Render for a terminal. It was asked for by name, so it has colours in a pipe too, as `less -R` wants. */
export function terminalOfWidth(given: number | undefined): Render {
  const {least, usual, most} = WIDTHS
  if (given !== undefined && (given < least || given > most))
    throw new UsageError(`--width takes a number from ${least} to ${most}, not ${given}.`)
  const {NO_COLOR, COLUMNS} = process.env

  return adapt(
    (input, options) => {
      const found = options.columns || process.stdout.columns || Number.parseInt(COLUMNS ?? '', 10) || usual
      const width = given ?? Math.min(Math.max(Math.floor(found), least), most)
      return toTerminal(input, {terminal: {width, color: !NO_COLOR}, ...options})
    },
    (messages) => messages.map(({text}) => text).join('\n'),
    (message) => message
  )
}
