import type {Mask} from 'mask-secrets'
import type {TurnFacts} from 'mdast-chat'
import {isStatus, readText} from './brave-text.js'
import {type Kind, type Search, toSearches} from './search.js'
import {cleanText} from './text.js'

// `mcp__brave-search__brave_web_search` in events, where the user names the middle part; `Brave Web Search` on a screen.
const BRAVE_TOOL = /brave[_ ](?:(web|news|image|local|video|place)[_ ]search|llm[_ ]context)/i
const WEB_TOOL = /brave|web|fetch|brows|tavily|exa_|perplexity|duckduckgo|searx/i

type Tool = TurnFacts['tools'][number]

export function toolKind({name}: Tool): Kind | undefined {
  const match = BRAVE_TOOL.exec(name)
  const kind = match ? (match[1]?.toLowerCase() ?? 'web') : undefined
  return kind === 'place' ? 'local' : (kind as Kind | undefined)
}

/** A subagent may have searched too. */
export function isWebTool({name, kind}: Tool): boolean {
  return kind === 'agent' || WEB_TOOL.test(name)
}

/** What each Brave call returned. A result that cannot be read, such as a screen's clipped one, is left out. */
export function toolSearches(tools: Tool[], mask: Mask): Search[] {
  return tools.flatMap((tool): Search[] => {
    const kind = toolKind(tool)
    if (!kind || !tool.result) return []
    const query = mask.machinery(cleanText(tool.input?.query) ?? '') || undefined
    const blocks = tool.result.map((block) => mask[tool.isError ? 'machinery' : 'prose'](block.trim())).filter(Boolean)
    const readings = blocks.flatMap((block) => readText(block, kind) ?? [])
    const hits = readings.flatMap((reading) => reading.hits)
    const rest = blocks.filter((block) => !isStatus(block.replace(/^Error: /, '')))
    const failure = readings.find((reading) => reading.failure)?.failure
    if (hits.length === 0 && (failure || (tool.isError && rest.length > 0))) {
      return [{kind, hits, query, failure: failure ?? rest.join('\n')}]
    }
    return readings.length > 0 || rest.length === 0 ? toSearches(hits, kind, query) : []
  })
}
