import {randomBytes} from 'node:crypto'
import type {Say} from 'chat-sentences'

/** A click, or text for a button that takes it. */
export interface Press {
  /** The button's. */
  id: string
  /** The id of whoever pressed. */
  user: string
  /** How to name them in the outcome. */
  name?: string
  text?: string
  /** Their language's tag, for the reply to a press that has expired (default: English). */
  language?: string
}

/** What the chat owes the one who pressed. */
export type Reaction =
  /** Tell them this, and no one else. */
  | {type: 'tell'; text: string}
  /** Ask them for text, and press `id` again with it. Each of the form's texts has at most 45 characters. */
  | {type: 'form'; id: string; title: string; label: string; submit: string}
  /** Acknowledge the press. `shown` resolves once the message shows its effect, and never rejects. */
  | {type: 'taken'; shown: Promise<void>}

interface Listener {
  users: ReadonlySet<string>
  say: Say
  /** Nothing, for an action that it does not offer. */
  onPress(action: string, press: Press): Reaction | undefined
}

const maxAsked = 1000
const ours = /^peter:([\w-]{22}):(\w+)$/

/** The buttons that are live in this process. */
export class Controls {
  private readonly listeners = new Map<string, Listener>()
  /** The place of each request that waits for an answer. */
  readonly waiting = new Set<{place: string}>()
  /** The ids of the latest calls that were put to a chat. A reply repeats an unanswered question or plan, but not these. */
  readonly asked = new Set<string | undefined>()

  noteAsked(id: string | undefined): void {
    if (id) this.asked.add(id)
    if (this.asked.size > maxAsked) this.asked.delete(this.asked.values().next().value)
  }

  /** Buttons with ids from `idOf` work until `close`. */
  open(listener: Listener): {idOf(action: string): string; close(): void} {
    const secret = randomBytes(16).toString('base64url')
    this.listeners.set(secret, listener)
    return {idOf: (action) => `peter:${secret}:${action}`, close: () => void this.listeners.delete(secret)}
  }

  /** Nothing, if the button is not one of ours. */
  press(press: Press, say: Say): Reaction | undefined {
    const [, secret, action] = ours.exec(press.id) ?? []
    if (!secret || !action) return undefined
    const listener = this.listeners.get(secret)
    if (listener && !listener.users.has(press.user)) return {type: 'tell', text: listener.say('notYours')}
    return listener?.onPress(action, press) ?? {type: 'tell', text: (listener?.say ?? say)('buttonExpired')}
  }
}

/** A list of ids, checked. A number is refused, since Discord's ids lose their last digits as numbers. */
export function readUsers(users: unknown): ReadonlySet<string> {
  const ids: unknown[] = Array.isArray(users) ? users : []
  if (ids.length === 0 || !ids.every((id): id is string => typeof id === 'string' && id.trim() !== ''))
    throw new TypeError('`users` must list the ids of those who may answer, as strings, and at least one')
  return new Set(ids.map((id) => id.trim()))
}
