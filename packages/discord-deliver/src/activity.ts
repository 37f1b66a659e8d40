import type {ToolCall} from 'claude-code-output'
import {literal} from './as-text.js'

const activities = {
  news: '📰 Checking the latest news…',
  images: '🖼️ Looking for images…',
  local: '📍 Finding local results…',
  web: '🔍 Searching the web…',
  page: '🌐 Reading a web page…',
  read: '📖 Reading files…',
  write: '📂 Updating files…',
  build: '⚙️ Working on that…',
  think: '🧠 Thinking through this — might take a moment…',
  other: '💭 Working on it…'
}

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
  [/^(?:Task|Agent|TodoWrite)$/, 'think']
]

/** A guess, so it goes only by plain requests. The first match wins. */
const promptKinds: [RegExp, Kind][] = [
  [/\b(?:fix|debug|implement|refactor|deploy|compile)\b|\b(?:build|run) (?:a|an|the|my|me)\b/i, 'build'],
  [/\b(?:edit|update|rename|move|delete|create|save)\b[^.?!\n]{0,40}\b(?:files?|folders?|readme)\b/i, 'write'],
  [/(?<!\b(?:good|great|bad) )\bnews\b|\bheadlines\b/i, 'news'],
  [
    /\b(?:find|show|get|search)\b[^.?!\n]{0,20}\b(?:image|picture|photo)s?\b|^(?:image|picture|photo)s? of\b/i,
    'images'
  ],
  [/\b(?:near (?:me|here)|nearby|nearest)\b/i, 'local'],
  [/\b(?:research|compare|analy[sz]e|investigate|step by step)\b/i, 'think'],
  [/\b(?:search (?:for|the web|online)|look up|google|weather|price of)\b/i, 'web']
]

const shortName = ({name}: ToolCall) => name.split('__').at(-1) ?? name

/** What Claude is doing: known from its latest tool call, else guessed from the prompt. */
export function activityOf(tool: ToolCall | undefined, prompt: string): string {
  const kind = tool
    ? (toolKinds.find(([name]) => name.test(shortName(tool)))?.[1] ?? 'build')
    : (promptKinds.find(([words]) => words.test(prompt))?.[1] ?? 'other')
  return activities[kind]
}

/** A line such as "✓ Read: notes.md". A command or a full URL may hold a secret, so neither is shown. */
export function describeStep(tool: ToolCall): string {
  const {description, query, file_path, notebook_path, url} = tool.input ?? {}
  const path = file_path ?? notebook_path
  const detail = [
    typeof path === 'string' && path.split(/[\\/]/).at(-1),
    typeof url === 'string' && URL.canParse(url) && new URL(url).hostname,
    query,
    description
  ].find((value): value is string => typeof value === 'string' && value.trim() !== '')
  const mark = tool.isError ? '✗' : tool.result === undefined ? '▸' : '✓'
  const name = shortName(tool).replaceAll('_', ' ')
  return literal(`${mark} ${clip(name, 40)}${detail ? `: ${clip(detail, 60)}` : ''}`)
}

function clip(text: string, length: number): string {
  const characters = [...text.slice(0, length * 4).trim()]
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('')
}
