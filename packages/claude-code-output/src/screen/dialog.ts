import type {Outcome} from '../turn.js'
import {type Line, textOf} from './line.js'
import {is, PERMISSIONS, STOCK_CHOICE} from './releases.js'

const SHOWN_LENGTH = 300
const CHOICE = /^(?:❯ )?\d{1,2}\. (?:\[.\] )?(.+)/

/** Say what a dialog is waiting for. Claude's own question is passed on, since it appears nowhere else. */
export function waitingAt(lines: Line[]): Outcome {
  const rows = wordsIn(lines)
  const action = PERMISSIONS.find(([title]) => title.test(rows[0] ?? ''))?.[1]
  const firstChoice = rows.findIndex((text) => CHOICE.test(text))
  const isQuestion = /[☐☒]/.test(rows[0] ?? '') && firstChoice > 1
  if (!isQuestion) {
    const asks = rows.some((text) => /^Do you want to |\by\/n\b/i.test(text))
    const key = action ?? (asks ? 'waitsToGoOn' : 'waitsForChoice')
    const request = shorten(readRequest(lines, rows))
    return {state: 'waiting', notice: {key}, ...(request && {request})}
  }
  const choices = rows.flatMap((text) => CHOICE.exec(text)?.[1] ?? []).filter((text) => !STOCK_CHOICE.test(text))
  const question = `${rows.slice(1, firstChoice).join(' ')} (${choices.join(' / ')})`
  return {state: 'waiting', notice: {key: 'waitsForAnswer', values: {question: shorten(question)}}}
}

const wordsIn = (lines: Line[]): string[] =>
  lines.map(({text}) => text.replace(/^[╭╰─╌]+|│/g, '').trim()).filter((text) => /[\p{L}\d]/u.test(text))

const shorten = (text: string): string =>
  text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH).toWellFormed()}…` : text

/** The command, or else the file, page or tool that stands under the title. */
function readRequest(lines: Line[], [title = '', ...rows]: string[]): string {
  const question = rows.findIndex((text) => text.startsWith('Do you want to ') || CHOICE.test(text))
  const body = question < 0 ? rows : rows.slice(0, question)
  if (!title.endsWith(' command')) {
    return is('request', title) ? (body[0] ?? '').replace(/ Tool: \(MCP\)$/, '') : ''
  }
  // 2.1 sets the command between dashed rules. Before, a description follows it.
  const ruled = textOf(lines).split(/^╌+$/m)[1]
  const described = body.length > 1 && /^\p{Lu}\p{Ll}+ /u.test(body.at(-1) ?? '')
  return (ruled ?? body.slice(0, described ? -1 : undefined).join(' ')).replace(/\s+/g, ' ').trim()
}
