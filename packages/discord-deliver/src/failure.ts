import {type Failure, networkFailure} from 'chat-deliver'
import {Code} from './peer.js'

/** What discord.js and the network put on an error. Read by shape, since a host may load two copies of discord.js. */
interface DiscordError {
  name?: string
  message?: string
  code?: number | string
  status?: number
  retryAfter?: number
  rawError?: {code?: unknown; errors?: Record<string, unknown>}
}

/** Discord's own codes are 0, or this and above. A proxy's is an HTTP status. */
const firstJsonCode = 10_001
const waitCodes = [20028, 20029, 30046, 130000]

const advice: Record<number, string> = {
  401: 'check the token',
  [Code.UnknownChannel]: 'check the channel id',
  [Code.UnknownWebhook]: 'check the webhook URL',
  [Code.InvalidWebhookToken]: 'check the webhook URL',
  [Code.CannotSendMessagesInNonTextChannel]: 'name a text channel or a thread',
  [Code.WebhooksPostedToForumChannelsMustHaveAThreadNameOrThreadId]: 'name the thread to post in',
  [Code.MissingAccess]: 'give the bot the View Channel permission there',
  [Code.MissingPermissions]: 'give the bot the Send Messages permission there, or Send Messages in Threads'
}

/** A response that is not JSON, so that the request may or may not have reached Discord. */
export class Unreadable extends Error {
  constructor() {
    super('Discord’s answer could not be read')
  }
}

const read = (error: unknown): DiscordError => Object(error)

/**
 * What is safe to keep of a request's error. The error holds the URL and the body, and `fetch` or a proxy may quote the
 * URL or a header in its message. Each can hold a token, so only Discord's own words are kept.
 */
export function withoutRequest(error: unknown): Error {
  const {message, code, status, retryAfter, rawError} = read(error)
  const isDiscords = rawError?.code === 0 || Number(rawError?.code) >= firstJsonCode
  if (isDiscords) return Object.assign(new Error(message), {code, status, rawError: {errors: rawError?.errors}})
  if (status) return Object.assign(new Error(`Discord answered with HTTP ${status}`), {status})
  if (retryAfter !== undefined) return Object.assign(new Error('Discord is rate limiting the bot'), {retryAfter})
  const network = networkFailure(error)
  const reason = network?.reason ?? 'the request could not be made; check the token and the API’s address'
  return Object.assign(new Error(reason), {code: network?.code ?? code})
}

export function codeOf(error: unknown): number | string | undefined {
  return read(error).code || read(error).status
}

export function hasCode(error: unknown, ...codes: (number | string)[]): boolean {
  return codes.includes(codeOf(error) ?? '')
}

/** What Discord found wrong in `field` of the request's body, if anything. */
export function blames(error: unknown, field: string): unknown {
  return read(error).rawError?.errors?.[field]
}

export function diagnose(error: unknown): Failure {
  const {status = 0, retryAfter} = read(error)
  const facts = {code: codeOf(error), reason: explain(error)}
  if (retryAfter !== undefined || hasCode(error, ...waitCodes))
    return {...facts, kind: 'later', retryAfterMs: retryAfter}
  if (status >= 500 || error instanceof Unreadable) return {...facts, kind: 'doubtful'}
  const kind = networkFailure(error)?.kind ?? (hasCode(error, Code.UnknownMessage) ? 'gone' : 'refused')
  return {...facts, kind}
}

/** One line about `error`. */
export function explain(error: unknown): string {
  const code = codeOf(error)
  const {name, message} = read(error)
  const text = (message || name || 'unknown error').replaceAll('\n', ' ')
  const hint = advice[Number(code)]
  return `${text}${code && !text.includes(String(code)) ? ` (${code})` : ''}${hint ? `; ${hint}` : ''}`
}
