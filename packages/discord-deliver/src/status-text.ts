import type {ToolCall} from 'claude-code-output'
import {activityOf, describeStep} from './activity.js'
import {maxContent, type OutgoingMessage} from './message.js'

const shownSteps = 3
const notice =
  '⚠️ This is taking longer than expected. I’m still working on it, and will send the result when it’s ready.'

interface Facts {
  prompt: string
  tools: readonly ToolCall[]
  overdue: boolean
  /** The end of the answer so far. */
  preview?: OutgoingMessage
}

/** The status, without its last line: the time changes by itself, and is no reason for an edit. */
export function statusBody({prompt, tools, overdue, preview}: Facts): OutgoingMessage {
  const steps = tools.slice(-shownSteps).map((tool) => `-# ${describeStep(tool)}`)
  const isWriting = preview && tools.every((tool) => tool.result !== undefined)
  const activity = overdue ? notice : isWriting ? '✍️ Writing…' : activityOf(tools.at(-1), prompt)
  // A preview is never clipped, which could leave its markup open: the steps give way first, then all of it.
  const content = [
    [activity, ...steps, preview?.content],
    [activity, preview?.content],
    [activity, ...steps]
  ]
    .map((lines) => lines.filter(Boolean).join('\n'))
    .find((text) => text.length <= maxContent - 30)
  return {content: content ?? activity, embeds: [...(preview?.embeds ?? [])], allowedMentions: {parse: []}}
}

export function elapsedLine(ms: number): string {
  const seconds = Math.floor(ms / 1000)
  const minutes = Math.floor(seconds / 60)
  return `-# ⏱️ ${minutes > 0 ? `${minutes} min ` : ''}${seconds % 60} s`
}
