import type {BlockContent} from 'mdast'
import {subtext} from 'mdast-chat'
import {preview} from './blocks.js'
import {invalidParameters, serviceUnavailable} from './errors.js'
import {fields} from './response.js'

// 37777 is the worker's port.
const FROM_MEMORY = /claude-mem|:37777\b/i
const UNAVAILABLE = /ECONNREFUSED|connection refused|fetch failed|unavailable|not (?:available|running|responding)/i
const INVALID = /\b(?:invalid|missing|required|must be)\b/i

/** The reply for an error from claude-mem, in JSON. Errors from anything else are not for this plugin. */
export function failureReply(value: unknown, searched: boolean): BlockContent[] | undefined {
  const {error, message, parameter, details} = fields(value)
  const words = [error, fields(error).message, message].filter((part) => typeof part === 'string')
  const text = words.join(': ')
  if (!error || !(searched || FROM_MEMORY.test(text))) return
  if (UNAVAILABLE.test(text)) return [...serviceUnavailable(), subtext(preview(text))]
  if (!INVALID.test(text)) return

  const named = Array.isArray(details) ? [] : Object.entries(fields(details))
  if (named.length > 0)
    return invalidParameters(Object.fromEntries(named.map(([name, problem]) => [name, describe(problem)])))
  return invalidParameters({[typeof parameter === 'string' ? parameter : '']: words.at(-1) ?? ''})
}

function describe(problem: unknown): string {
  return typeof problem === 'string' ? problem : JSON.stringify(problem)
}
