import type {Destination, Envelope, Posted} from './adapter.js'
import {isTransient, persist, type RetryOptions} from './failure.js'

/** One request's worth of a reply, and what is known of the tries so far. */
export interface Part<Message> {
  message: Message
  key: string
  since?: number
  /** The latest try, which an adapter may let finish after an abort. */
  sending?: Promise<Posted<Message>>
  /** A try failed in a way that leaves open whether the chat stored it. */
  isInDoubt?: boolean
}

/** Post `part`, through faults, with as few copies as the chat allows. */
export function postOnce<Message>(
  destination: Destination<Message>,
  part: Part<Message>,
  leads: boolean,
  options: RetryOptions & {warn: (warning: string) => void}
): Promise<Posted<Message>> {
  const {repeatsInDoubt = 1} = destination
  const diagnose = (error: unknown) => destination.diagnose(error)
  part.since ??= Date.now()
  const envelope: Envelope = {key: part.key, since: part.since, leads, signal: options.signal}
  // By the time of a resume, the chat may have forgotten the key.
  let mustLook = part.isInDoubt === true
  let doubts = 0
  let lastError: unknown

  /** A bot that may not read the history finds nothing, and sends again. */
  const look = () =>
    destination.find?.(part.message, envelope).catch((error) => {
      if (isTransient(diagnose(error))) throw error
      return undefined
    })
  let isSpent = false

  async function attempt(): Promise<Posted<Message>> {
    const found = mustLook && (await look())
    if (found) return found
    mustLook = false
    isSpent = doubts > repeatsInDoubt
    if (isSpent) throw lastError
    try {
      if (part.isInDoubt && !destination.canRepeat?.())
        options.warn('A message was sent again after a fault, so it may be there twice')
      part.sending = destination.send(part.message, envelope)
      return await part.sending
    } catch (error) {
      if (diagnose(error).kind === 'doubtful') {
        part.isInDoubt = true
        mustLook = !destination.canRepeat?.()
        if (mustLook) doubts++
        isSpent = doubts > repeatsInDoubt && !destination.find
        lastError = error
      }
      throw error
    }
  }

  return persist(attempt, diagnose, options, () => !isSpent)
}
