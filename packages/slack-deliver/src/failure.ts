import {type Failure, networkFailure} from 'chat-deliver'

const kinds: Record<string, Failure['kind']> = {
  // Slack says of these two that part of the call may have worked.
  internal_error: 'doubtful',
  fatal_error: 'doubtful',
  service_unavailable: 'later',
  request_timeout: 'later',
  ratelimited: 'later',
  rate_limited: 'later',
  message_not_found: 'gone'
}

const advice: Record<string, string> = {
  channel_not_found: 'give the id of a conversation that the app is in',
  not_in_channel: 'invite the app to the channel',
  is_archived: 'the channel is archived',
  not_authed: 'give the client a bot token',
  invalid_auth: 'check the bot token',
  token_revoked: 'install the app again, and use its new token',
  account_inactive: 'install the app again, and use its new token'
}

/** The failure of a step that posts nothing, so that it is safe to repeat. */
export class NothingPosted extends Error {
  constructor(cause: unknown) {
    super('A step that posts nothing failed', {cause})
  }
}

/** No text of the error is passed on: it may hold a URL or a token. */
export function diagnose(error: unknown): Failure {
  if (error instanceof NothingPosted) {
    const failure = diagnose(error.cause)
    return failure.kind === 'doubtful' ? {...failure, kind: 'later'} : failure
  }
  const {data, statusCode, retryAfter, original = error} = Object(error)
  if (data) return refusal(data)
  if (typeof retryAfter === 'number')
    return {kind: 'later', code: 429, reason: 'Slack is limiting the rate', retryAfterMs: retryAfter * 1000}
  // The client throws a plain error for a 429 with no `Retry-After`.
  const status = statusCode ?? (/^Retry header/.test(Object(error).message) ? 429 : undefined)
  if (status) {
    const kind = status >= 500 ? 'doubtful' : status === 429 || status === 408 ? 'later' : 'refused'
    return {kind, code: status, reason: `Slack answered with HTTP ${status}`}
  }
  const code = Object(original).cause?.code ?? Object(original).name
  return networkFailure(original) ?? {kind: 'refused', code, reason: `the request could not be made (${code})`}
}

function refusal({error: code, needed}: {error?: string; needed?: string}): Failure {
  // A body that is not JSON, such as a proxy's page, is given in place of the code.
  if (!code || !/^\w{1,80}$/.test(code)) return {kind: 'doubtful', reason: 'Slack’s answer could not be read'}
  const hint = code === 'missing_scope' ? `give the app the scope ${needed}, and install it again` : advice[code]
  return {kind: kinds[code] ?? 'refused', code, reason: hint ? `${code}; ${hint}` : code}
}
