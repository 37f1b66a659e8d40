import {type Key, type Say, tables} from 'chat-sentences'
import type {Inline} from 'mdast-chat'
import {statesError} from './machine-text.js'

const LENGTH = 200
const LABEL = /^(?:Uncaught |Exception in thread "[^"]*" )?[\w.$]+(?: ?\[\w+\])?:\s+|^npm (?:ERR!|error) /
const SYSTEM_CODE = /^(?:[a-z]+ )?E[A-Z]{4,14}: (?=[a-z]+ [a-z])/
const SUBJECT = /^[\w$.]+(?= is not (?:a function|a constructor|defined|iterable))/
/** The one figure of a line, where it is how long something took or may take. */
const MILLISECONDS = /(?<=^[^\d'"`]*\b(?:after|in|of|within|[Tt]imeout) )(\d{2,6}000) ?(?:ms|milliseconds)\b(?=\D*$)/
/** A failed system call as Node words it, which is all of the message. */
const FAILED_CALL =
  /^(?:Uncaught )?Error: (?:(?:connect|read|write|listen|bind|getaddrinfo|open|kill) )?(E[A-Z_]{4,14})(?: \S*[.:/]\S*| localhost)?$/
/** Labels that say no more than the warning sign does. */
const BARE_LABEL = /^(?:(?:Uncaught )?(?:error|exception|fatal|panic)(?: ?\[\w+\])?:|npm |(?:ba|z)?sh:)/i
/** A message with one of these says by itself that something is wrong. */
const FAILS =
  /n['’]t\b|\b(?:no|not|cannot|unable|fail\w*|invalid|unexpected|unsupported|undefined|missing|denied|refused|exceeded|expired|timed out|out of|must|too)\b/i
/** The first word is the name of something, whose case matters. */
const OPENS_WITH_NAME =
  /^[b-z] |^(?!(?:the|this|it|there) )\S+ (?:is|are|was|has|must|should|cannot|does|not|failed|exited)\b/
/** A line is read this far. */
const HEAD = 600

/** One plain line about a trace, in the trace's own words. What it quotes in backticks is code. */
export function summarise(trace: string, say: Say): Inline[] {
  return headlineOf(trace, say)
    .split(/`([^`]+)`/)
    .map((value, index) => (index % 2 ? {type: 'inlineCode', value} : value))
}

/** Whether a line has a code or a figure that a summary would put in words. */
export function needsWords(line: string): boolean {
  return systemCode(line) !== undefined || MILLISECONDS.test(head(line, HEAD))
}

/** The line that states the error which ended the program. */
function errorLine(trace: string): string | undefined {
  const lines = trace.trim().split('\n')
  const isFlush = (line: string) => /^\S/.test(line)
  if (lines[0]?.startsWith('Traceback')) {
    // Python prints it under the last frame. A screen may have lost the indentation.
    const frame = lines.findLastIndex((line) => /^\s*File "/.test(line))
    const under = lines.slice(frame + 1)
    return /^\s/.test(lines[frame] ?? '') ? under.find(isFlush) : (under.findLast(statesError) ?? under.at(-1))
  }
  // An indented line may be quoted source, and npm opens with bare codes.
  const stated = lines.filter(statesError)
  return stated.find((line) => isFlush(line) && !/^npm \S+ (?:code|errno|syscall|path) /.test(line)) ?? stated[0]
}

/** Without their labels, `KeyError: 'id'` says nothing and `AssertionError: user is saved` says the opposite. */
function withoutLabel(line: string): string {
  const message = line.replace(LABEL, '').replace(SYSTEM_CODE, '')
  const label = line.slice(0, line.length - message.length)
  if (/^(?:['"]|\S*$)/.test(message)) return line
  if (/assert/i.test(label)) return /^expected /i.test(message) ? message : line
  return BARE_LABEL.test(label) || (/error|exception/i.test(label) && FAILS.test(message)) ? message : line
}

function headlineOf(trace: string, say: Say): string {
  const headline = head(errorLine(trace)?.trim() ?? '', HEAD)
  if (!headline) return say('somethingWrong')

  const code = systemCode(headline)
  const message = withoutLabel(headline)
  const line = code ? say(code) : withDurations(message, say).replace(SUBJECT, '`$&`')
  const isSentence = code || (message !== headline && /^[a-z]+ /.test(line) && !OPENS_WITH_NAME.test(line))
  const sentence = isSentence ? line.charAt(0).toUpperCase() + line.slice(1) : line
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

/** A code such as `ECONNREFUSED`, if it is the line's own cause and not one that the line mentions. */
function systemCode(line: string): Key | undefined {
  const code = FAILED_CALL.exec(head(line, HEAD))?.[1] as Key
  return typeof tables.en[code] === 'string' ? code : undefined
}

/** The start of a text, without half a surrogate pair at its end. */
export function head(text: string, length: number): string {
  return text.slice(0, length).replace(/[\ud800-\udbff]$/, '')
}
