import type {Outcome} from '../turn.js'
import type {Line} from './line.js'
import {PERMISSIONS, STOCK_CHOICE} from './releases.js'

const QUESTION_LENGTH = 300
const CHOICE = /^(?:❯ )?\d{1,2}\. (?:\[.\] )?(.+)/

/** Say what a dialog is waiting for. Claude's own question is passed on, since it appears nowhere else. */
export function waitingAt(lines: Line[]): Outcome {
  const rows = lines.map(({text}) => text.replace(/^[│╭╰─╌]+|│$/g, '').trim()).filter((text) => /[\p{L}\d]/u.test(text))
  const request = PERMISSIONS.find(([title]) => title.test(rows[0] ?? ''))?.[1]
  const firstChoice = rows.findIndex((text) => CHOICE.test(text))
  const isQuestion = /[☐☒]/.test(rows[0] ?? '') && firstChoice > 1
  if (!isQuestion) {
    const asks = request !== undefined || rows.some((text) => /^Do you want to |\by\/n\b/i.test(text))
    const what = asks ? `permission to ${request ?? 'go on'}` : 'a choice in its terminal'
    return {state: 'waiting', notice: `Claude is waiting for ${what}.`}
  }
  const choices = rows.flatMap((text) => CHOICE.exec(text)?.[1] ?? []).filter((text) => !STOCK_CHOICE.test(text))
  const question = `${rows.slice(1, firstChoice).join(' ')} (${choices.join(' / ')})`
  const shown = question.length > QUESTION_LENGTH ? `${question.slice(0, QUESTION_LENGTH).toWellFormed()}…` : question
  return {state: 'waiting', notice: `Claude is waiting for an answer: ${shown}`}
}
