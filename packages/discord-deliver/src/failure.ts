import {setTimeout as sleep} from 'node:timers/promises'
import pRetry from 'p-retry'
import {Code} from './peer.js'

/** What discord.js and the network put on an error. Read by shape, since a host may load two copies of discord.js. */
interface Failure {
  name?: string
  message?: string
  code?: number | string
  status?: number
  retryAfter?: number
  rawError?: {errors?: Record<string, unknown>}
  cause?: unknown
}

export interface RetryOptions {
  /** How often to try a message again after a 429, a 5xx or a network fault (default: 10). */
  retries?: number
  /** The first wait between tries. It doubles, up to 15 seconds (default: 500). */
  retryDelayMs?: number
}

// Discord honours a nonce for "a few minutes"; a later retry could post twice.
const nonceLifeMs = 120_000
const waitCodes = [20028, 20029, 30046, 130000]
// undici also has codes for a request that it will never send, such as one with a line break in its token.
const networkCode = /^(?:UND_ERR_(?!INVALID|NOT_SUPPORTED)|ECONN|ENET|EHOST|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN)/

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

const read = (error: unknown): Failure => Object(error)

export function codeOf(error: unknown): number | string | undefined {
  return read(error).code || read(error).status
}

export function hasCode(error: unknown, ...codes: (number | string)[]): boolean {
  return codes.includes(codeOf(error) ?? '')
}

/** Whether Discord refused the request's body because of `field`. */
export function blames(error: unknown, field: string): boolean {
  return read(error).rawError?.errors?.[field] !== undefined
}

/** Whether the same request may work later. If so, it may also have been stored already. */
export function isTransient(error: unknown): boolean {
  const {name, code, status = 0, retryAfter, cause} = read(error)
  if (status >= 500 || retryAfter !== undefined || name === 'AbortError') return true
  if (typeof code === 'number') return waitCodes.includes(code)
  return networkCode.test(code ?? '') || networkCode.test(String(read(cause).code))
}

/** One line about `error`. It uses neither the URL nor the body on a discord.js error: they hold tokens. */
export function explain(error: unknown): string {
  const code = codeOf(error)
  const {name, message} = read(error)
  const text = (message || name || 'unknown error').replaceAll('\n', ' ')
  const hint = advice[Number(code)]
  return `${text}${code && !text.includes(String(code)) ? ` (${code})` : ''}${hint ? `; ${hint}` : ''}`
}

/** Run `request` until it works, or fails in a way that waiting cannot cure. */
export function persist<T>(request: () => Promise<T>, {retries = 10, retryDelayMs = 500}: RetryOptions): Promise<T> {
  return pRetry(request, {
    retries,
    minTimeout: retryDelayMs,
    maxTimeout: 15_000,
    maxRetryTime: nonceLifeMs,
    async shouldRetry({error}) {
      // discord.js waits out a 429 itself, unless the host has set `rejectOnRateLimit`.
      const {retryAfter} = read(error)
      if (retryAfter) await sleep(retryAfter)
      return isTransient(error)
    }
  })
}
