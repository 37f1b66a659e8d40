import {type Locale, type Say, translator} from 'chat-sentences'
import {createMask, type Mask, type Secrets} from 'mask-secrets'
import type {RootContent} from 'mdast'
import type {VFile} from 'vfile'

export const replyTypes = [
  'conversational',
  'data_table',
  'code',
  'search_results',
  'news_results',
  'image_results',
  'local_results',
  'list',
  'schedule',
  'error',
  'mixed',
  'long_running_ack',
  'proactive'
] as const

export type ReplyType = (typeof replyTypes)[number]

/** What plugins may rely on in a turn. `claude-code-output`'s `Turn` has more. */
export interface TurnFacts {
  format: 'markdown' | 'terminal' | 'json' | 'stream-json'
  /** The answer as markdown, without any notice about the turn's state. */
  answer: string
  notes?: string[]
  /** Each message as it was written, unmasked. */
  written?: string[]
  state: 'complete' | 'running' | 'waiting' | 'interrupted' | 'failed' | 'cut-off' | 'scrolled'
  notice?: string
  tools: {
    name: string
    /** What it does, such as `edit` or `run`. */
    kind: string
    input?: Record<string, unknown>
    /** The result's text blocks. */
    result?: string[]
    isError?: boolean
    /** The result's images, with their bytes in base64. */
    images?: {mediaType: string; data: string}[]
  }[]
}

declare module 'vfile' {
  interface DataMap {
    /** A last paragraph that is only a courtesy. It is likely to be dropped, so no layout need make room for it. */
    signOff: RootContent | undefined
    /** What the user asked. */
    prompt: string
    now: Date
    /** The reader's IANA time zone. */
    timeZone: string
    /** The language of the library's own sentences. */
    locale: Locale
    /** `false` masks no credentials, and `{values}` lists more to mask. */
    secrets: Secrets
    /** The caller's choice, or else the classifier's. */
    type: ReplyType
    turn: TurnFacts
    /** The input before the answer was taken out of it. */
    raw: string
  }
}

declare module 'mdast' {
  interface RootData {
    /** The emoji by which the reader answers an alert. */
    reactions?: string[]
  }
  interface Data {
    /** A block about the turn: its state, or the notes written along the way. It is not part of the answer. */
    notice?: boolean
  }
}

export function isNotice(node: RootContent): boolean {
  return node.data?.notice === true
}

export function sayFor(file: VFile | undefined): Say {
  return translator(file?.data.locale)
}

/** The mask for this reply. Each thing that it masks is recorded as a removal. */
export function maskFor(file: VFile): Mask {
  return createMask(file.data.secrets, (rule, shown) => recordRemoval(file, rule, shown))
}

/** The text that positions index into. The parser counts its offsets from after a BOM. */
export function sourceOf(file: VFile): string {
  return String(file).replace(/^\ufeff/, '')
}

/** A message takes hundreds of bytes, and a text can hold millions of tags or keys. */
const MOST_MESSAGES = 10_000

/** Record that `text` was left out of the reply, as a message with the source `removed`. */
export function recordRemoval(file: VFile, rule: string, text: string): undefined {
  const {messages} = file
  if (messages.length >= MOST_MESSAGES) {
    const later = messages.slice(MOST_MESSAGES)
    if (later.some(({ruleId}) => ruleId === rule)) return
    if (!later.some(({source}) => source === 'removed'))
      file.message('There are over 10,000 removals, so of the later ones only the first of each rule is listed')
  }
  // A message is an `Error` that throws its stack trace away, and taking one is nearly all of its cost.
  const depth: unknown = Reflect.get(Error, 'stackTraceLimit')
  if (depth) Reflect.set(Error, 'stackTraceLimit', 0)
  file.info(text, {ruleId: rule, source: 'removed'})
  if (depth) Reflect.set(Error, 'stackTraceLimit', depth)
}
