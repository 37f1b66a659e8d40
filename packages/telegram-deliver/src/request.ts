import {type Failure, networkFailure, withSignals} from 'chat-deliver'
import type {Api, RawApi} from 'grammy'

/** grammY would wait for 500 seconds. */
const TIMEOUT_MS = 30_000
/** An upload has longer, as if at 100 KB a second. */
const BYTES_PER_MS = 100

const ADVICE: [RegExp, string][] = [
  [/^Unauthorized|^Not Found$/, 'check the token'],
  [/chat not found/, 'check the chat’s id, and that its user has started the bot or the bot is in the group'],
  [/thread not found|TOPIC_(?:CLOSED|DELETED)/, 'check the topic’s id, and that it is open'],
  [/not enough rights/, 'give the bot that right in the group']
]

/** What is safe to keep of an error. grammY's own holds the request's URL, and so the token. */
export class RequestError extends Error {
  constructor(
    readonly failure: Failure,
    /** The new id of a group that became a supergroup. */
    readonly movedTo?: number
  ) {
    super(failure.reason)
  }
}

/** Call a method once. It rejects only with a `RequestError`, or the signal's reason. */
export async function request<Result = unknown>(
  api: Api,
  method: keyof RawApi,
  body: object,
  signal?: AbortSignal,
  bytes = 0
): Promise<Result> {
  signal?.throwIfAborted()
  const timeout = new AbortController()
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS + Math.ceil(bytes / BYTES_PER_MS))
  const call = api.raw[method] as (body: object, signal: unknown) => Promise<Result>
  try {
    return await withSignals([signal, timeout.signal], (either) => call(body, either))
  } catch (error) {
    signal?.throwIfAborted()
    if (timeout.signal.aborted)
      throw new RequestError({kind: 'doubtful', code: 'ETIMEDOUT', reason: 'Telegram did not answer'})
    throw new RequestError(read(error, api.token), Object(error).parameters?.migrate_to_chat_id)
  } finally {
    clearTimeout(timer)
  }
}

export function diagnose(error: unknown): Failure {
  if (error instanceof RequestError) return error.failure
  return networkFailure(error) ?? {kind: 'refused', reason: String(Object(error).message ?? error)}
}

/** By shape, since a host may load two copies of grammY. */
function read(error: unknown, token: string): Failure {
  const {name, message, error: cause, error_code: code, description, parameters} = Object(error)
  if (name === 'HttpError') {
    // Such as a proxy's page of HTML.
    const unknown = /^[A-Z_]+$/.test(cause?.code) ? `the network failed (${cause.code})` : 'no answer could be read'
    return networkFailure(cause) ?? {kind: 'doubtful', reason: unknown}
  }
  const secret = token.split(':').at(-1) || token
  const text = String(description ?? message ?? error)
    .replaceAll(secret, '…')
    .replace(/\s+/g, ' ')
  if (typeof code !== 'number') return {kind: 'refused', reason: text}

  const advice = ADVICE.find(([pattern]) => pattern.test(text))?.[1]
  const reason = `${text} (${code})${advice ? `; ${advice}` : ''}`
  if (code === 429) return {kind: 'later', code, reason, retryAfterMs: (parameters?.retry_after ?? 0) * 1000}
  if (code >= 500) return {kind: 'doubtful', code, reason}
  return {kind: /message to (?:edit|delete) not found/.test(text) ? 'gone' : 'refused', code, reason}
}
