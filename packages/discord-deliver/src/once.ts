// discord.js repeats a request at once after a 5xx or a timeout, waits out 429s for ever, and its methods take no
// signal. Under our own retries, that multiplies copies and posts after an abort.
import {withSignals} from 'chat-deliver'
import type {REST, RequestData, RouteLike} from 'discord.js'
import {Unreadable, withoutRequest} from './failure.js'

type Host = {rest: REST}
type Method = 'get' | 'post' | 'put' | 'patch' | 'delete'

const methods: Method[] = ['get', 'post', 'put', 'patch', 'delete']
const watched = new WeakSet<REST>()
const requests = new WeakMap<AbortSignal, (error: Error) => void>()
const unrepeating = new WeakMap<object, REST>()

/** Call a method of discord.js on `target`, so that its request ends at its first fault, or when `signal` aborts. */
export async function once<Target extends object, Result>(
  client: Host,
  target: Target,
  signal: AbortSignal | undefined,
  call: (target: Target) => Promise<Result>
): Promise<Result> {
  let isMade = false
  const through = (method: Method) => (route: RouteLike, data?: RequestData) => {
    isMade = true
    const hasNoNonce = method === 'post' && route.startsWith('/webhooks/')
    return request(hasNoNonce ? restWithoutRetries(client.rest, target) : client.rest, method, route, data, signal)
  }
  const rest = Object.fromEntries(methods.map((method) => [method, through(method)]))
  const standIn = Object.create(client, {rest: {value: rest}})
  // What discord.js builds from the response goes into its caches, and must hold the real client.
  const view: Target = Object.create(target, {client: {get: () => (isMade ? client : standIn)}})
  const result = await call(view)
  Object.assign(target, view)
  return result
}

/** discord.js retries a timeout before `watch` hears of it. A webhook needs no token, so it gets a client that never retries. */
function restWithoutRetries(rest: REST, webhook: object): REST {
  const options = {...rest.options, agent: rest.agent, retries: 0, hashSweepInterval: 0, handlerSweepInterval: 0}
  const own = unrepeating.get(webhook) ?? new (rest.constructor as typeof REST)(options)
  unrepeating.set(webhook, own)
  return own
}

function request(
  rest: REST,
  method: Method,
  route: RouteLike,
  data?: RequestData,
  outer?: AbortSignal
): Promise<unknown> {
  watch(rest)
  // discord.js never takes its listeners off a signal, so each request has its own.
  const send = (signal: AbortSignal) =>
    new Promise((resolve, reject) => {
      requests.set(signal, reject)
      rest[method](route, {...data, signal}).then(
        // discord.js takes any 200 for a success, even a page from a proxy or a Wi-Fi login, and gives its bytes.
        (body) => (Object(body).byteLength > 0 ? reject(new Unreadable()) : resolve(body)),
        (error) => reject(withoutRequest(error))
      )
    })
  return withSignals([outer], send)
}

function watch(rest: REST): void {
  if (watched.has(rest)) return
  watched.add(rest)
  rest.on('response', ({data}, {status, headers}) => {
    const reject = data.signal && requests.get(data.signal)
    if (!reject || (status !== 429 && status < 500)) return
    // discord.js reads this signal before it retries. Aborting the real one would break the response that it is reading.
    data.signal = AbortSignal.abort()
    const retryAfter = status === 429 ? (Number(headers.get('retry-after')) || 0) * 1000 : undefined
    const problem = status === 429 ? 'Discord is rate limiting the bot' : 'Discord had a fault of its own'
    reject(Object.assign(new Error(problem), {status, retryAfter}))
  })
}
