import type {Inline} from 'mdast-chat'
import {type Key, type Say, tables} from 'mdast-chat/internal'
import {statesError} from './machine-text.js'

const LENGTH = 200
const LABEL = /^(?:Uncaught |Exception in thread "[^"]*" )?[\w.$]+(?: ?\[\w+\])?:\s+|^npm (?:ERR!|error) /
const SYSTEM_CODE = /^(?:[a-z]+ )?E[A-Z]{4,14}: (?=[a-z]+ [a-z])/
const SUBJECT = /^[\w$.]+(?= is not (?:a function|a constructor|defined|iterable))/
const MILLISECONDS = /(?<![\w.,])(\d{2,6}000) ?(?:ms|milliseconds)\b/g

/** One plain line about a trace, in the trace's own words. What it quotes in backticks is code. */
export function summarise(trace: string, say: Say): Inline[] {
  return headlineOf(trace, say)
    .split(/`([^`]+)`/)
    .map((value, index) => (index % 2 ? {type: 'inlineCode', value} : value))
}

/** Whether a line has a code or a figure that a summary would put in words. */
export function needsWords(line: string): boolean {
  return systemCode(line) !== undefined || line.search(MILLISECONDS) >= 0
}

function headlineOf(trace: string, say: Say): string {
  const lines = trace.split('\n').map((line) => line.trim())
  const stated = lines.filter(statesError)
  // Python prints the error that ended the program last, and npm opens with bare codes.
  const headline = lines[0]?.startsWith('Traceback')
    ? (stated.at(-1) ?? lines.findLast(Boolean))
    : (stated.find((line) => !/^npm \S+ (?:code|errno|syscall|path) /.test(line)) ?? stated[0])
  if (!headline) return say('somethingWrong')

  const message = withDurations(headline.replace(LABEL, '').replace(SYSTEM_CODE, '').replace(SUBJECT, '`$&`'), say)
  const code = systemCode(headline)
  // `KeyError: 'id'` says nothing without its label.
  const line = code ? say(code) : /^(?:['"]|\S*$)/.test(message) ? headline : message
  const sentence =
    code || (/^[a-z]+ /.test(line) && line !== headline) ? line.charAt(0).toUpperCase() + line.slice(1) : line
  if (sentence.length <= LENGTH) return sentence
  const space = sentence.lastIndexOf(' ', LENGTH)
  return `${head(sentence, space > LENGTH / 2 ? space : LENGTH)}…`
}

/** `600000ms` as "10 minutes". */
function withDurations(line: string, say: Say): string {
  return line.replace(MILLISECONDS, (_, figure: string) => {
    const seconds = Number(figure) / 1000
    return seconds > 60 && seconds % 60 === 0 ? say('minutes', {count: seconds / 60}) : say('seconds', {count: seconds})
  })
}

/** A code such as `ECONNREFUSED`, if the line has one and lacks the words that systems print beside it. */
function systemCode(line: string): Key | undefined {
  const code = /\bE[A-Z_]{4,14}\b/.exec(line)?.[0] as Key
  const meaning = tables.en[code]
  return typeof meaning === 'string' && !line.toLowerCase().includes(meaning) ? code : undefined
}

/** The start of a text, without half a surrogate pair at its end. */
export function head(text: string, length: number): string {
  return text.slice(0, length).replace(/[\ud800-\udbff]$/, '')
}
