import {asObject, asString, parseJson} from './json.js'
import type {Outcome} from './turn.js'

const DETAIL_LENGTH = 200
const ERROR_LENGTH = 2000

/** The first match wins. Each is tried on the error's text together with its type and status. */
const CAUSES: [pattern: RegExp, notice: string][] = [
  [
    /max(?:imum number of|_| )? ?turns/i,
    'Claude reached its limit of steps before it finished. Ask it to carry on, or raise --max-turns.'
  ],
  [
    /max_budget|(?:USD|maximum) budget/i,
    'Claude reached its spending limit for one turn. Raise --max-budget-usd to let it finish.'
  ],
  [
    /credit balance|billing_error/i,
    'The Anthropic account’s credit balance is too low. Add credit in the Anthropic Console, then try again.'
  ],
  [
    /not logged in|OAuth token|login expired/i,
    'Claude Code is not logged in. Run /login in Claude Code, then try again.'
  ],
  [
    /api[ -]key|authentication_|\b401\b/i,
    'Claude Code could not sign in. Check its API key or run /login, then try again.'
  ],
  [
    /(?:usage|hour|weekly|session|opus) limit|hit your limit|out of extra usage/i,
    'Claude has reached its usage limit. Try again when it resets.'
  ],
  [/rate[ _]limit|\b429\b/i, 'Claude has hit a rate limit. Wait a minute, then try again.'],
  [/overloaded|\b529\b/i, 'Claude is overloaded just now. Try again in a few minutes.'],
  [
    /prompt is too long|context (?:window|limit)|request_too_large/i,
    'The conversation is too long for Claude. Run /compact or start a new one.'
  ],
  [/output token maximum/i, 'The reply was too long for Claude to finish. Ask for it in parts.'],
  [/No conversation found/i, 'Claude Code could not find that conversation. Start a new one.'],
  [/timed out/i, 'The request to the Claude API timed out. Check the network, then try again.'],
  [
    /connection error|unable to connect|ECONN|ENOTFOUND/i,
    'Connection error: Claude Code could not reach the API. Check the network, then try again.'
  ],
  [/\bapi_error|server[ _]error|\b50[0234]\b/i, 'The Claude API had a fault of its own. Try again in a few minutes.']
]

/** What Claude Code prints in place of an answer. Each is the whole of one line. */
const ERROR_LINES = [
  /^API Error(?:: (?:\d{3}(?:$| [{<(·]| status code| [A-Z])|Request |Connection |Unable to |Repeated |Overloaded|Rate limit|Claude|Server |terminated)| \()/,
  /^(?:Invalid API key|Not logged in|Missing API key|Login expired|OAuth token (?:revoked|has expired)) ?[·∙.] ?(?:Fix|Please|Run)/,
  /^(?:Credit balance (?:is )?too low|Prompt is too long|Request timed out|Execution error)(?: [·∙] .*)?$/,
  /^Error: (?:Reached max turns|Exceeded USD budget) \([$\d.]+\)$/,
  /^Claude (?:AI )?usage limit reached(?:\||\. Your limit)/,
  /^(?:You['’]ve hit your (?:\w+ )?limit|You['’]re out of extra usage|[\w -]{1,20} limit reached) [·∙] resets /,
  /^No conversation found with session ID: \S+$/
]

/** An answer whose subject is an error. */
const EXPLANATION = /^API Error: \d{3}(?: \w+){0,4} (?:means|usually|indicates|happens|is (?:on|what|when))\b/

/** Whether the whole of `text` is an error from Claude Code or the API, and not an answer about one. */
export function isFailure(text: string): boolean {
  if (text.length > ERROR_LENGTH || EXPLANATION.test(text)) return false
  if (text.startsWith('{')) {
    const {type, error} = asObject(parseJson(text))
    return type === 'error' && /_error$/.test(asString(asObject(error).type) ?? '')
  }
  if (text.startsWith('API Error') && text.endsWith('}') && !text.includes('\n\n'))
    return /^API Error: \d{3}\s{1,9}\{/.test(text) || isErrorLine(text)
  return isErrorLine(text)
}

const isErrorLine = (text: string): boolean => !text.includes('\n') && ERROR_LINES.some((line) => line.test(text))

/** Say in plain words what went wrong and what to do. `codes` are the error's type and status, where known. */
export function failure(error: string, codes = ''): Outcome {
  const text = error.slice(0, ERROR_LENGTH).replace(/\s+/g, ' ').trim()
  const known = CAUSES.find(([pattern]) => pattern.test(`${text} ${codes}`))?.[1]
  const reset = /\b(?:resets|reset at) ([^·∙.]{1,40})/.exec(text)?.[1]?.trim()
  const status = (/^API Error[^{\d]{0,30}([45]\d\d)\b/.exec(text) ?? /\b([45]\d\d)\b/.exec(codes))?.[1]
  const http = status ? ` (HTTP ${status})` : ''
  if (known) {
    const notice = known.replace('. ', `${http}. `)
    return {state: 'failed', notice: reset ? notice.replace('it resets', () => `it resets (${reset})`) : notice}
  }

  const message = /"message": ?("(?:[^"\\]|\\.)*")/.exec(text)?.[1]
  const detail = (asString(parseJson(message ?? '')) ?? text.replace(/\{.*/, '')).replace(/\s+/g, ' ').trim()
  if (!detail || detail === 'Execution error') {
    return {state: 'failed', notice: `Claude Code stopped with an error${http} before it finished. Try again.`}
  }
  const short = detail.length > DETAIL_LENGTH ? `${detail.slice(0, DETAIL_LENGTH).toWellFormed()}…` : detail
  return {
    state: 'failed',
    notice: `Claude Code stopped with an error${short.includes(status ?? '') ? '' : http}: ${short}`
  }
}
