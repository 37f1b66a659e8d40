/** Past this, a timer fires at once. */
export const maxTimerMs = 2 ** 31 - 1

/** `work`, or the signal's reason as soon as it aborts. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason)
    signal?.addEventListener('abort', abort, {once: true})
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort))
    signal?.throwIfAborted()
  })
}

/** Wait for `work`, but no longer than `ms`. Tells whether it ended in that time. */
export async function atMost(ms: number, work: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined
  const lapse = new Promise<false>((resolve) => (timer = setTimeout(resolve, ms, false)))
  return Promise.race([work.then(() => true), lapse]).finally(() => clearTimeout(timer))
}

/**
 * Run `work` with a signal that aborts when any of `signals` does, or `delayMs` later. `AbortSignal.any` would leave
 * something on each of them for as long as it lives.
 */
export async function withSignals<T>(
  signals: readonly (AbortSignal | undefined)[],
  work: (signal: AbortSignal) => Promise<T>,
  delayMs = 0
): Promise<T> {
  const controller = new AbortController()
  let timer: NodeJS.Timeout | undefined
  function abort(): void {
    const {reason} = signals.find((signal) => signal?.aborted) ?? {}
    if (delayMs > 0) timer ??= setTimeout(() => controller.abort(reason), delayMs)
    else controller.abort(reason)
  }
  for (const signal of signals) signal?.addEventListener('abort', abort)
  if (signals.some((signal) => signal?.aborted)) abort()
  try {
    return await work(controller.signal)
  } finally {
    clearTimeout(timer)
    for (const signal of signals) signal?.removeEventListener('abort', abort)
  }
}
