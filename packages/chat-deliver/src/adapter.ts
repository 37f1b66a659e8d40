import type {Locale} from 'chat-sentences'
import type {Turn} from 'claude-code-output'
import type {Secrets} from 'mask-secrets'
import type {Button, Card} from './card.js'
import type {Failure} from './failure.js'
import type {DeliverOptions} from './options.js'

export type Rendered<Message> = {messages: readonly Message[]; notice?: string; removed?: readonly {rule: string}[]}
export type Render<Message> = (
  raw: string,
  options: {prompt: string; from?: 'markdown'; locale?: Locale; secrets?: Secrets; turn?: Turn}
) => Rendered<Message> | Promise<Rendered<Message>>

/** All that is particular to one chat. `Options` are its own additions to those of `deliver`. */
export interface Adapter<Target, Message, Options = unknown> {
  /** Throws a `TypeError` if `target` is no place to post. */
  open(target: Target, options: DeliverOptions & Options): Destination<Message>
  /** Throws as `open` would, and does nothing else. A conversation calls it before it starts Claude on a prompt. */
  check?(target: Target): unknown
  /** Renders a plan, unless the caller gives a `render`. */
  render: Render<Message>
}

/** One place in a chat. A request is made once, with no retry of the client's own, and ends when its signal aborts. */
export interface Destination<Message> {
  /** Replies with the same place go out one after another. */
  place: string
  /** The message that is being answered. */
  question?: {id: string; text?: string}

  send(message: Message, envelope: Envelope): Promise<Posted<Message>>
  /** What an error of any request means. */
  diagnose(error: unknown): Failure

  /** `card` as a message that takes one request, or nothing if it is too long. 1,000 characters must fit. */
  card(card: Card<Message>): Message | undefined
  /** A reply that could not be rendered, as written. It goes through `split`. */
  text(text: string): Message
  /** A message of one text file. It goes through `split`. */
  file(name: string, text: string): Message

  /** `message` as messages that take one request each (default: as it is). */
  split?(message: Message): readonly Message[]
  /** What to send after `message` was refused with `error`. */
  fallBack?(message: Message, error: unknown): Substitute<Message> | undefined
  /** Whether `send`, if it is repeated now with the same key, cannot post twice (default: it can). */
  canRepeat?(): boolean
  /** Look for a message whose send was doubtful. */
  find?(message: Message, envelope: Envelope): Promise<Posted<Message> | undefined>
  /** How often a message is sent again after doubtful failures, within `retries` (default: 1). */
  repeatsInDoubt?: number
  /** Runs after a reply's last message. It resolves to a warning, if it has one, and never rejects. */
  finish?(reply: readonly Message[], last: Posted<Message>, persist: Persist): Promise<string | undefined>

  /** Shows the bot as typing. */
  typing?: {everyMs: number; send(signal: AbortSignal): Promise<unknown>}
  /** The default of the option (default: 1,500). */
  editIntervalMs?: number
  /** Show progress in the chat's own way. `edits` does so by editing one message. */
  display?(edits: Display<Message>): Display<Message>
  /** Whether `send` would now fill a placeholder that the answer replaces, and post nothing new. */
  fillsPlaceholder?(): boolean
  /** Withdraw whatever still tells the reader that an answer is coming. */
  close?(persist: Persist): Promise<unknown>
}

/** Runs a request until it works, or fails in a way that waiting cannot cure. */
export type Persist = <T>(request: (signal?: AbortSignal) => Promise<T>) => Promise<T>

export interface Envelope {
  /** 25 characters that are the same for every try of this message, in any process. */
  key: string
  /** When it was first tried, as `Date.now()` gives it. */
  since: number
  /** Whether it notifies, and shows as a reply to the question. Any other message is silent. */
  leads: boolean
  signal?: AbortSignal
  /**
   * A status has this in place of `signal`, and it aborts when the answer is ready. A request that still waits its turn
   * rejects with its reason. One that is under way goes on, unless it would hold up the answer.
   */
  unwanted?: AbortSignal
}

/** A message that the chat has stored. */
export interface Posted<Message> {
  id: string
  edit(message: Message, signal?: AbortSignal): Promise<unknown>
  remove(signal?: AbortSignal): Promise<unknown>
  /** What to send for a part that the chat dropped and gave no error for. */
  fallback?: Substitute<Message>
}

export interface Substitute<Message> {
  /** For the receipt. */
  warning?: string
  /** Goes in the message's place, with its key. It is the message itself if only the route has changed. */
  instead?: Message
  /** Follow it. Each takes one request. */
  after?: readonly Message[]
  /** Files that nothing can carry. The rest goes, and then the call rejects with these unsent. */
  unsent?: readonly Message[]
}

/** A turn in progress. Its text is plain, but for `draft`. */
export interface Status<Message> {
  activity: string
  /** A request with buttons is open in the same place, and its answer may have to be typed. */
  isAsking: boolean
  checklist?: string
  /** The latest tool calls. */
  steps: readonly {id: string; text: string; state: 'running' | 'done' | 'failed'}[]
  clock: string
  /** With `preview`: the end of the answer so far, rendered. */
  preview?: readonly Message[]
  /** With it: all of the answer so far that more text cannot redraw, as the model's own markdown. */
  draft?: string
  stop?: Button
}

/** Shows a status. No method rejects: it must never cost the answer. */
export interface Display<Message> {
  /** Resolves to whether it can wait for the next change. Calls do not overlap. */
  show(status: Status<Message>): Promise<boolean>
  /** Wait for whatever could still land after the answer. */
  settle(): Promise<void>
  /** Resolves to whether the status is gone. It may be called again. */
  remove(persist: Persist): Promise<boolean>
  /** The most time between calls of `show`, if that is less than `progressIntervalMs`. */
  lifeMs?: number
}
