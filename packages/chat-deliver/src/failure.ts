import {setTimeout as sleep} from 'node:timers/promises'
import pRetry from 'p-retry'
import {unlessAborted} from './signals.js'

/** Why a request failed. */
export interface Failure {
  /**
   * `refused`: it will not work as it is. `gone`: the message that it edits or deletes is not there.
   * `later`: it did nothing, and may work later. `doubtful`: it may work later, and may have worked already.
   */
  kind: 'refused' | 'gone' | 'later' | 'doubtful'
  /** One line that says what to do. It holds no secret. */
  reason: string
  code?: number | string
  retryAfterMs?: number
}

export interface RetryOptions {
  /** How often to try a message again after a 429, a 5xx or a network fault (default: 10). */
  retries?: number
  /** The first wait between tries. It doubles, up to 15 seconds (default: 500). */
  retryDelayMs?: number
  /** Stops the call: nothing more is sent, and it rejects with the signal's reason. */
  signal?: AbortSignal
}

/** Discord forgets a nonce after "a few minutes", so a later retry could post twice. */
const maxRetryMs = 120_000
const neverConnected = /^(?:ECONNREFUSED|ENETUNREACH|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$/
// undici also has codes for a request that it will never send, such as one with a line break in its token.
const brokeOff = /^(?:UND_ERR_(?!INVALID|NOT_SUPPORTED)|ECONN|ENET|EHOST|ETIMEDOUT|EPIPE|(?:Abort|Timeout)Error$)/

export const isTransient = ({kind}: Failure): boolean => kind === 'later' || kind === 'doubtful'

/** What `error` or its cause means, if it is a fault of the network. Its message is not used: it may hold a URL. */
export function networkFailure(error: unknown): Failure | undefined {
  const {code, name, cause}: {code?: unknown; name?: unknown; cause?: {code?: unknown}} = Object(error)
  for (const each of [code, cause?.code, name].map(String)) {
    const kind = neverConnected.test(each) ? 'later' : brokeOff.test(each) ? 'doubtful' : undefined
    if (kind) return {kind, code: each, reason: `the network failed (${each})`}
  }
  return undefined
}

/** Run `request` until it works, or fails in a way that waiting cannot cure. `mayRepeat` can end the tries sooner. */
export async function persist<T>(
  request: (signal?: AbortSignal) => Promise<T>,
  diagnose: (error: unknown) => Failure,
  {retries = 10, retryDelayMs = 500, signal}: RetryOptions,
  mayRepeat: () => boolean = () => true
): Promise<T> {
  const deadline = performance.now() + maxRetryMs
  // p-retry would judge some errors by itself, so it sees each in a wrapper.
  const attempt = () => unlessAborted(request(signal), signal).catch((cause) => Promise.reject(new Error('', {cause})))
  try {
    return await pRetry(attempt, {
      retries,
      signal,
      minTimeout: retryDelayMs,
      maxTimeout: 15_000,
      maxRetryTime: maxRetryMs,
      async shouldRetry({error}) {
        const failure = diagnose(error.cause)
        const {retryAfterMs = 0} = failure
        if (!isTransient(failure) || !mayRepeat() || performance.now() + retryAfterMs > deadline) return false
        if (retryAfterMs > 0) await sleep(retryAfterMs, undefined, {signal})
        return true
      }
    })
  } catch (error) {
    signal?.throwIfAborted()
    throw (error as Error).cause ?? error
  }
}
