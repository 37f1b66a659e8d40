import type {WebClient as Client, FetchFunction, WebClientOptions} from '@slack/web-api'
import {withSignals} from 'chat-deliver'
import {WebClient} from './peer.js'

const defaultTimeoutMs = 30_000
const uploadTimeoutMs = 120_000

/** What a client keeps of its options. They are private, so each may be missing, and only a convenience rests on one. */
interface Kept extends Pick<WebClientOptions, 'logger' | 'teamId' | 'timeout'> {
  fetchFn?: FetchFunction
  defaultHeaders?: Record<string, string>
}

/** `fetch` would quote such a token in an error, which the client logs. */
export function checkToken({token = ''}: Client): void {
  if (/[\0\r\n]/.test(token.trim())) throw new TypeError('The client’s token has a line break in it')
}

/**
 * A twin of `client` that makes each request once, and drops it when `signal` aborts. A `WebClient` repeats a failed
 * post ten times in half an hour, and neither that nor a signal can be set for one call.
 */
export function once(client: Client, signal?: AbortSignal): Client {
  checkToken(client)
  const {logger, teamId, timeout, defaultHeaders} = client as unknown as Kept
  return new WebClient(client.token, {
    slackApiUrl: client.slackApiUrl,
    retryConfig: {retries: 0},
    rejectRateLimitedCalls: true,
    fetch: fetcher(client, timeout || defaultTimeoutMs, signal),
    headers: {...defaultHeaders},
    logger,
    teamId
  })
}

/** Post a file's bytes to the address that Slack gave for them. It takes no token. */
export async function postBytes(client: Client, url: string, bytes: Uint8Array, signal?: AbortSignal): Promise<void> {
  const body = new FormData()
  body.append('body', new Blob([new Uint8Array(bytes)]), 'file')
  const response = await fetcher(client, uploadTimeoutMs, signal)(url, {method: 'POST', body, redirect: 'manual'})
  if (!response.ok) throw Object.assign(new Error('The upload failed'), {statusCode: response.status})
}

/** The client's own `fetch` may go through a proxy. */
function fetcher(client: Client, timeoutMs: number, signal?: AbortSignal): FetchFunction {
  const {fetchFn = fetch} = client as unknown as Kept
  return (url, init) => {
    const deadline = new AbortController()
    const timer = setTimeout(() => deadline.abort(new DOMException('', 'TimeoutError')), timeoutMs)
    return withSignals([signal, deadline.signal], async (either) => {
      const response = await fetchFn(url, {...init, signal: either})
      // The body can hang too, so it is read while the signal still holds.
      const body = await response.arrayBuffer()
      const {ok, status, statusText, headers} = response
      const whole = new Response(body)
      const readers = {arrayBuffer: async () => body, json: () => whole.json(), text: () => whole.text()}
      return {ok, status, statusText, headers, url: response.url, ...readers}
    }).finally(() => clearTimeout(timer))
  }
}
