import type {ChecklistItem, PendingRequest, ToolCall} from 'claude-code-output'
import type {Say, Wishes} from 'mdast-chat/internal'
import type {Status} from '../adapter.js'
import {clip} from '../card.js'

const activities = {
  news: ['📰', 'doingNews'],
  images: ['🖼️', 'doingImages'],
  local: ['📍', 'doingLocal'],
  web: ['🔍', 'doingWeb'],
  page: ['🌐', 'doingPage'],
  read: ['📖', 'doingRead'],
  write: ['📂', 'doingWrite'],
  build: ['⚙️', 'doingBuild'],
  think: ['🧠', 'doingThink'],
  other: ['💭', 'doingOther']
} as const

type Kind = keyof typeof activities

/** By the tool's name, without the `mcp__server__` that its user chose. */
const toolKinds: [RegExp, Kind][] = [
  [/news_search$/, 'news'],
  [/image_search$/, 'images'],
  [/local_search$/, 'local'],
  [/^(?:WebSearch|brave_\w+|web_search)$/, 'web'],
  [/^WebFetch$/, 'page'],
  [/^(?:Read|Glob|Grep|LS|NotebookRead)$/, 'read'],
  [/^(?:Write|Edit|MultiEdit|NotebookEdit)$/, 'write'],
  [/^(?:Task(?:Create|Update|List|Get)?|Agent|TodoWrite)$/, 'think']
]

const shortName = ({name}: ToolCall) => name.split('__').at(-1) ?? name

/** What Claude is doing: known from its latest tool call, else guessed from the prompt. */
export function activityOf(tool: ToolCall | undefined, wishes: Wishes, say: Say): string {
  const kind = tool
    ? (toolKinds.find(([name]) => name.test(shortName(tool)))?.[1] ?? 'build')
    : (wishes.activity ?? 'other')
  const [icon, key] = activities[kind]
  return `${icon} ${say(key)}`
}

/** What Claude is waiting for, if anything. The Agent SDK shows no request, but its open question or plan is one. */
export function waitOf(request: PendingRequest | undefined, tool: ToolCall | undefined, say: Say): string | undefined {
  const name = request?.tool ?? (tool?.result ? undefined : tool?.name)
  if (name === 'ExitPlanMode') return `✋ ${say('waitsWithPlan')}`
  if (name !== 'AskUserQuestion') return request && `✋ ${say('waitsToGoOn')}`
  const {questions} = request?.input ?? tool?.input ?? {}
  const question = Array.isArray(questions) ? questions[0]?.question : undefined
  return `✋ ${say('waitsForAnswer', {question: typeof question === 'string' ? clip(question, 200) : '…'})}`
}

/** A call that only keeps the checklist is no step: its tick would pass for work that is done. */
export const isStep = ({name}: ToolCall): boolean => !/^(?:Task(?:Create|Update|List|Get)|TodoWrite)$/.test(name)

/** A line such as "📋 2/3 Fix total()": one item is done, and this is the second. */
export function describeChecklist(items: readonly ChecklistItem[]): string | undefined {
  if (items.length === 0) return undefined
  const left = items.filter(({status}) => status !== 'completed')
  const current = left.find(({status}) => status === 'in_progress') ?? left[0]
  if (!current) return `📋 ${items.length}/${items.length} ✓`
  return `📋 ${items.length - left.length + 1}/${items.length} ${clip(current.text, 60)}`
}

/** A step such as "Read: notes.md". A command or a full URL may hold a secret, so neither is shown. */
export function describeStep(tool: ToolCall, index: number): Status<unknown>['steps'][number] {
  const {description, query, file_path, notebook_path, url} = tool.input ?? {}
  const path = file_path ?? notebook_path
  const detail = [
    typeof path === 'string' && path.split(/[\\/]/).at(-1),
    typeof url === 'string' && URL.canParse(url) && new URL(url).hostname,
    query,
    description
  ].find((value): value is string => typeof value === 'string' && value.trim() !== '')
  const state = tool.isError ? 'failed' : tool.result === undefined ? 'running' : 'done'
  const name = shortName(tool).replaceAll('_', ' ')
  return {id: tool.id ?? String(index), text: `${clip(name, 40)}${detail ? `: ${clip(detail, 60)}` : ''}`, state}
}
