import type {Saying} from 'chat-sentences'

export interface ToolCall {
  /** As Claude Code gives it, such as `Bash` or `mcp__brave-search__brave_web_search`. */
  name: string
  id?: string
  /** A screen shows only a summary of the input, which is given as `{summary}`. */
  input?: Record<string, unknown>
  /** The result's text blocks. Absent until the call has ended. */
  result?: string[]
  isError?: boolean
  /** Claude Code refused the call for lack of permission. */
  denied?: boolean
  /** For a subagent's call: the id of the call that started the subagent. */
  parentId?: string
}

export interface Usage {
  inputTokens?: number
  outputTokens?: number
  cacheReadTokens?: number
  cacheWriteTokens?: number
  costUsd?: number
  durationMs?: number
}

/** Something that was left out of the answer, and the rule that did it. */
export interface Removal {
  rule: string
  text: string
}

export interface Turn {
  format: 'markdown' | 'terminal' | 'json' | 'stream-json'
  /** The answer as markdown, without any notice about the turn's state. */
  answer: string
  /** What Claude wrote between tool calls, if that is not part of the answer: a markdown text for each stretch. */
  notes?: string[]
  state: 'complete' | 'running' | 'waiting' | 'interrupted' | 'failed' | 'cut-off' | 'scrolled'
  /** One line of plain text for the reader, when the turn did not end with a whole answer. */
  notice?: string
  /** The command, file, page or tool that a permission dialog asks about. */
  request?: string
  tools: ToolCall[]
  removed: Removal[]
  usage?: Usage
  sessionId?: string
}

/** How a turn ended. */
export type Outcome = Pick<Turn, 'state' | 'request'> & {notice?: Saying}

/** A turn whose notice is not yet in words. */
export type Reading = Omit<Turn, 'notice'> & Outcome
