import {toTelegram} from 'remark-preset-peter/telegram'
import remarkTerminal from 'remark-terminal'
import {harmless, WIDTHS} from 'remark-terminal/internal'
import type {Processor} from 'unified'
import {UsageError} from './arguments.js'
import type {Render} from './platforms.js'

/** Render for a terminal. It was asked for by name, so it has colours in a pipe too, as `less -R` wants. */
export function toTerminal(given: number | undefined): Render {
  const {least, usual, most} = WIDTHS
  if (given !== undefined && (given < least || given > most))
    throw new UsageError(`--width takes a number from ${least} to ${most}, not ${given}.`)
  const {NO_COLOR, COLUMNS} = process.env

  return async (input, options) => {
    const found = options.columns || process.stdout.columns || Number.parseInt(COLUMNS ?? '', 10) || usual
    const width = given ?? Math.min(Math.max(Math.floor(found), least), most)
    // What a plugin attaches comes after every listed plugin, and the last compiler wins.
    function compiler(this: Processor): undefined {
      this.use(remarkTerminal, {width, color: !NO_COLOR})
    }
    // If a plugin throws, the answer comes from the chat's own compiler. Telegram's keeps all of it as plain text.
    const {messages, ...facts} = await toTelegram(input, {
      conversational: {keepHeadings: true},
      richFences: {rule: true},
      ...options,
      plugins: [...(options.plugins ?? []), compiler]
    })
    const drawn: unknown = messages
    const text = (typeof drawn === 'string' ? drawn : harmless(messages.map(({text}) => text).join('\n'))).trimEnd()
    return {...facts, bodies: () => (text ? [{text}] : []), readable: () => text}
  }
}
