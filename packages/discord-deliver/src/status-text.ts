import type {ChecklistItem, PendingRequest, ToolCall} from 'claude-code-output'
import type {Say, Wishes} from 'mdast-chat/internal'
import {activityOf, describeChecklist, describeStep, isStep, waitOf} from './activity.js'
import {literal} from './as-text.js'
import {maxContent, type OutgoingMessage} from './message.js'

const shownSteps = 3

interface Facts {
  wishes: Wishes
  say: Say
  tools: readonly ToolCall[]
  checklist: readonly ChecklistItem[]
  request?: PendingRequest
  overdue: boolean
  /** The end of the answer so far. */
  preview?: OutgoingMessage
}

/** The status, without its last line: the time changes by itself, and is no reason for an edit. */
export function statusBody({wishes, say, tools, checklist, request, overdue, preview}: Facts): OutgoingMessage {
  const steps = [
    describeChecklist(checklist),
    ...tools
      .filter(isStep)
      .slice(-shownSteps)
      .map((tool) => `-# ${describeStep(tool)}`)
  ]
  const isWriting = preview && tools.every((tool) => tool.result !== undefined)
  const activity =
    waitOf(request, tools.at(-1), say) ??
    (overdue
      ? `⚠️ ${literal(say('overdue'))}`
      : isWriting
        ? `✍️ ${literal(say('doingAnswer'))}`
        : activityOf(tools.at(-1), wishes, say))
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

export function elapsedLine(ms: number, say: Say): string {
  const seconds = Math.floor(ms / 1000)
  const minutes = Math.floor(seconds / 60)
  return `-# ⏱️ ${say(minutes > 0 ? 'elapsedMinutes' : 'elapsedSeconds', {minutes, seconds: seconds % 60})}`
}
