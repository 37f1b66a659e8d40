import type {ChecklistItem, PendingRequest, ToolCall} from 'claude-code-output'
import type {Key, Say, Wishes} from 'mdast-chat/internal'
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

/** Claude Code's own tools, whose names are identifiers and in English. */
const stepNames: [RegExp, Key][] = [
  [/^(?:Read|NotebookRead|ReadMcpResourceTool)$/, 'stepRead'],
  [/^Write$/, 'stepWrite'],
  [/^(?:Edit|MultiEdit|NotebookEdit)$/, 'stepEdit'],
  [/^(?:Bash|PowerShell|SlashCommand)$/, 'stepCommand'],
  [/^(?:Glob|Grep|LS|LSP)$/, 'stepFind'],
  [/^WebSearch$/, 'stepWeb'],
  [/^WebFetch$/, 'stepPage'],
  [/^(?:Task|Agent|SendMessage|Workflow)$/, 'stepAgent'],
  [/^Skill$/, 'stepSkill'],
  [/^ExitPlanMode$/, 'stepPlan'],
  [/^AskUserQuestion$/, 'stepQuestion'],
  [/^(?:Cron(?:Create|Delete|List)|ScheduleWakeup)$/, 'stepSchedule'],
  [/^(?:BashOutput|TaskOutput|Monitor)$/, 'stepWatch'],
  [/^(?:KillShell|KillBash|TaskStop)$/, 'stepStop']
]

/** These keep the checklist, or get ready for work. A tick beside one would pass for work that is done. */
const bookkeeping =
  /^(?:Task(?:Create|Update|List|Get)|TodoWrite|EnterPlanMode|ToolSearch|ListAgents|StructuredOutput)$/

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

export const isStep = ({name}: ToolCall): boolean => !bookkeeping.test(name)

/** Any other tool gets the words of its name: `EnterWorktree` is "Enter worktree". */
function nameOf(tool: ToolCall, say: Say): string {
  const key = stepNames.find(([name]) => name.test(tool.name))?.[1]
  if (key) return say(key)
  return shortName(tool)
    .replaceAll('_', ' ')
    .replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (capital) => ` ${capital.toLowerCase()}`)
}

/** A line such as "📋 2/3 Fix total()": one item is done, and this is the second. */
export function describeChecklist(items: readonly ChecklistItem[]): string | undefined {
  if (items.length === 0) return undefined
  const left = items.filter(({status}) => status !== 'completed')
  const current = left.find(({status}) => status === 'in_progress') ?? left[0]
  if (!current) return `📋 ${items.length}/${items.length} ✓`
  return `📋 ${items.length - left.length + 1}/${items.length} ${clip(current.text, 60)}`
}

/** A step such as "Read: notes.md". A command or a full URL may hold a secret, so neither is shown. */
export function describeStep(tool: ToolCall, index: number, say: Say): Status<unknown>['steps'][number] {
  const {description, query, file_path, notebook_path, url, skill} = tool.input ?? {}
  const path = file_path ?? notebook_path
  const detail = [
    typeof path === 'string' && path.split(/[\\/]/).at(-1),
    typeof url === 'string' && URL.canParse(url) && new URL(url).hostname,
    query,
    skill,
    description
  ].find((value): value is string => typeof value === 'string' && value.trim() !== '')
  const state = tool.isError ? 'failed' : tool.result === undefined ? 'running' : 'done'
  const name = nameOf(tool, say)
  return {id: tool.id ?? String(index), text: `${clip(name, 40)}${detail ? `: ${clip(detail, 60)}` : ''}`, state}
}
