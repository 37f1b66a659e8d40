import {getSystemErrorMap} from 'node:util'
import {statesError} from './machine-text.js'

const LENGTH = 200
const LABEL = /^(?:Uncaught |Exception in thread "[^"]*" )?[\w.$]+(?: ?\[\w+\])?:\s+|^npm (?:ERR!|error) /

/** One plain line about a trace, in the trace's own words. */
export function summarise(trace: string): string {
  const lines = trace.split('\n').map((line) => line.trim())
  const stated = lines.filter(statesError)
  // Python prints the error that ended the program last, and npm opens with bare codes.
  const headline = lines[0]?.startsWith('Traceback')
    ? (stated.at(-1) ?? lines.findLast(Boolean))
    : (stated.find((line) => !/^npm \S+ (?:code|errno|syscall|path) /.test(line)) ?? stated[0])
  if (!headline) return 'Something went wrong'

  const message = headline.replace(LABEL, '')
  // `KeyError: 'id'` says nothing without its label.
  const line = systemMeaning(headline) ?? (/^(?:['"]|\S*$)/.test(message) ? headline : message)
  const sentence = /^[a-z]+ /.test(line) && line !== headline ? line.charAt(0).toUpperCase() + line.slice(1) : line
  if (sentence.length <= LENGTH) return sentence
  const space = sentence.lastIndexOf(' ', LENGTH)
  return `${head(sentence, space > LENGTH / 2 ? space : LENGTH)}…`
}

/** What a code such as `ECONNREFUSED` means, if the line has one and does not say. */
export function systemMeaning(line: string): string | undefined {
  const code = /\bE[A-Z_]{4,14}\b/.exec(line)?.[0]
  if (!code) return
  // Node makes this code up for a failed DNS look-up, so the system's table lacks it.
  if (code === 'ENOTFOUND') return 'host name not found'
  const meaning = [...getSystemErrorMap().values()].find(([name]) => name === code)?.[1]
  return meaning && !line.toLowerCase().includes(meaning.toLowerCase()) ? meaning : undefined
}

/** The start of a text, without half a surrogate pair at its end. */
export function head(text: string, length: number): string {
  return text.slice(0, length).replace(/[\ud800-\udbff]$/, '')
}
