import type {Locale} from 'chat-sentences'
import type {BlockContent} from 'mdast'
import {subtext} from 'mdast-chat'
import {fields} from 'mdast-chat/internal'
import {preview} from './blocks.js'
import {invalidParameters, serviceUnavailable} from './errors.js'

// 37777 is the worker's port.
const FROM_MEMORY = /claude-mem|:37777\b/i
const UNAVAILABLE = /ECONNREFUSED|connection refused|fetch failed|unavailable|not (?:available|running|responding)/i
const INVALID = /\b(?:invalid|missing|required|must be)\b/i

/** The reply for an error from claude-mem, in JSON. Errors from anything else are not for this plugin. */
export function failureReply(value: unknown, searched: boolean, locale?: Locale): BlockContent[] | undefined {
  const {error, message, parameter, details} = fields(value)
  const words = [error, fields(error).message, message].filter((part) => typeof part === 'string')
  const text = words.join(': ')
  if (!error || !(searched || FROM_MEMORY.test(text))) return
  if (UNAVAILABLE.test(text)) return [...serviceUnavailable(locale), subtext(preview(text))]
  if (!INVALID.test(text)) return

  const named = Array.isArray(details) ? [] : Object.entries(fields(details))
  const problems =
    named.length > 0
      ? named.map(([name, problem]) => [name, describe(problem)])
      : [[typeof parameter === 'string' ? parameter : '', words.at(-1) ?? '']]
  return invalidParameters(Object.fromEntries(problems), undefined, locale)
}

function describe(problem: unknown): string {
  return typeof problem === 'string' ? problem : JSON.stringify(problem)
}
