import type {RootContent} from 'mdast'
import {plainText} from 'mdast-chat'

interface LineShape {
  name: string
  pattern: RegExp
  example: string
  lookAlike: string
}

/** Lines that state an error. */
export const errorLines: LineShape[] = [
  {
    name: 'exception',
    pattern:
      /^(?:Uncaught (?:\(in promise\) )?|Unhandled exception\. )?(?:[\w$]+(?:\.|::))*\w*(?:Error|Exception|RejectionWarning)(?: \[\w+\])?:(?:\s|$)/,
    example: 'TypeError: x is not a function',
    lookAlike: 'TypeError means that a value has the wrong type'
  },
  {
    name: 'dotted exception',
    pattern: /^(?:[a-z]\w*\.)+(?:(?:exceptions|errors?)\.\w+: |\w+(?:Error|Exception)$)/,
    example: 'requests.exceptions.ReadTimeout: timed out',
    lookAlike: 'requests.exceptions holds them all'
  },
  {
    name: 'severity',
    pattern:
      /^(?:(?:API|MCP|HTTP|PHP|Fatal|Parse|Runtime|Syntax|Unhandled|Internal) ){0,2}(?:error|fatal|panic)(?:\[\w+\]| [A-Z]{0,4}-?\d+(?: \(\w+\))?)?:(?:\s|$)/i,
    example: 'fatal: not a git repository',
    lookAlike: 'Error handling: three approaches'
  },
  {
    name: 'log level',
    pattern: /^(?:\[?\d[\d\-:.,TZ ]{7,30}\]? )?(?:\[(?:ERROR|FATAL|error)\]|ERROR\b|FATAL\b)/,
    example: '2027-01-04 06:45:01 ERROR sync failed',
    lookAlike: 'ERRORS are counted per day'
  },
  {
    name: 'system error code',
    pattern:
      /^(?:E[A-Z]{4,14}: [a-z]+ [a-z]+.{0,40}, [a-z]+\b|(?:connect|read|write|listen|getaddrinfo|spawn \S+) E[A-Z_]{4,14}\b)/,
    example: "ENOENT: no such file or directory, open 'a.txt'",
    lookAlike: 'EMAIL: sent to the school'
  },
  {
    name: 'package manager',
    pattern: /^(?:npm (?:ERR!|error (?:code|Missing)\b)|ERR_PNPM_\w+|make(?:\[\d+\])?: \*\*\*)/,
    example: 'npm ERR! code ERESOLVE',
    lookAlike: 'npm errors are often about peers'
  },
  {
    name: 'compiler',
    pattern: /^\S+(?:\(\d+,\d+\):|:\d+:(?:\d+(?::| -))?) (?:fatal )?error\b/,
    example: 'src/a.ts(3,1): error TS2304: Cannot find name',
    lookAlike: 'src/a.ts:3 has the error'
  },
  {
    name: 'shell',
    pattern:
      /^(?:[\w/.-]+: .{0,200}(?:command not found|No such file or directory$|Permission denied$|Connection (?:refused|timed out)$)|curl: \(\d+\) |Segmentation fault(?:$|:| \())/,
    example: 'bash: pnpm: command not found',
    lookAlike: 'Segmentation faults come from bad pointers'
  },
  {
    name: 'HTTP status',
    pattern: /^HTTP(?:\/[\d.]+)? [45]\d\d(?::|(?: [A-Z][a-z]+){1,4}(?:$|:))/,
    example: 'HTTP/1.1 503 Service Unavailable',
    lookAlike: 'HTTP 404 means that the page is missing'
  },
  {
    name: 'thread',
    pattern: /^(?:Exception in thread "|thread '[^']*' panicked at)/,
    example: 'Exception in thread "main" java.lang.NullPointerException',
    lookAlike: 'Exception in the rules: bank holidays'
  }
]

/** Lines that open a trace whose error comes further down. */
export const traceLines: LineShape[] = [
  {
    name: 'traceback',
    pattern: /^Traceback \(most recent call last\)/,
    example: 'Traceback (most recent call last):',
    lookAlike: 'Tracebacks are read from the bottom'
  },
  {
    name: 'frame',
    pattern: /^(?:at (?:\S+ ){0,3}\S+[a-z>]:\d+(?::\d+)?\)?$|File "[^"]+", line \d+)/,
    example: 'at run (/app/index.js:3:9)',
    lookAlike: 'at the station by 9:30'
  },
  {
    name: 'throw site',
    pattern: /^(?:node:[\w/]+|(?:file:\/\/)?\/\S+\.[cm]?[jt]s):\d+$/,
    example: 'node:internal/modules/cjs/loader:1228',
    lookAlike: '/app/index.js:3 is where it starts'
  }
]

/** Lines are read this far, which bounds what the patterns above can cost. */
const HEAD = 300
/** An error that is an amount is a measurement, or says that all went well. A whole number may be a status code. */
const MEASURED = /^errors?: (?:[±~≈<]|-?\d+(?:[.,]\d+)? ?%|(?:-?\d+[.,]\d+(?: \p{L}{1,3})?|0|none)(?:\.? *$|\. ))/iu
const WARNING_SIGN = /^[⚠❌]\uFE0F?\s*/u
const fits = (shapes: LineShape[], line: string): boolean => {
  const head = line.trim().slice(0, HEAD)
  return shapes.some(({pattern}) => pattern.test(head))
}

export function statesError(line: string): boolean {
  return fits(errorLines, line)
}

export function isMachineLine(line: string): boolean {
  return statesError(line) || fits(traceLines, line)
}

export function withoutSign(text: string): string {
  return text.replace(WARNING_SIGN, '')
}

/** Whether a block starts with what a program prints when it fails. */
export function opensWithError(node: RootContent | undefined): boolean {
  if (node?.type !== 'code' && node?.type !== 'paragraph') return false
  // In YAML, `error:` is a key.
  if (node.type === 'code' && /^ya?ml$/i.test(node.lang ?? '')) return false
  const [line = ''] = plainText(node).trimStart().split('\n', 1)
  return isMachineLine(withoutSign(line)) && !MEASURED.test(line.slice(0, HEAD))
}
