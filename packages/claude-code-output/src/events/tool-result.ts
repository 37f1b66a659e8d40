import {asArray, asNumber, asObject, asString, type JsonObject} from '../json.js'
import type {FileChange, ToolCall} from '../turn.js'

/** Where plan mode keeps its draft, which is no change to the project. */
const PLAN_FILE = /[/\\]\.claude[/\\]plans[/\\]/

export function contentBlocks(content: unknown): JsonObject[] {
  return typeof content === 'string' ? [{type: 'text', text: content}] : asArray(content).map(asObject)
}

/** Put a `tool_result` block on its call. `data` is the structured result that Claude Code sends beside it. */
export function endTool(tool: ToolCall, block: JsonObject, data: JsonObject): undefined {
  const blocks = contentBlocks(block.content)
  tool.result = blocks.flatMap(({text}) => asString(text) ?? [])
  if (block.is_error === true) tool.isError = true

  const images = blocks.flatMap(({type, source}) => {
    const {media_type: mediaType, data} = asObject(source)
    return type === 'image' && typeof mediaType === 'string' && typeof data === 'string' ? [{mediaType, data}] : []
  })
  if (images.length > 0) tool.images = images
  const change = tool.isError ? undefined : readChange(data)
  if (change) tool.change = change
}

function readChange({type, filePath: path, structuredPatch, content}: JsonObject): FileChange | undefined {
  if (typeof path !== 'string' || !Array.isArray(structuredPatch) || PLAN_FILE.test(path)) return undefined
  if (type === 'create') {
    // A new file comes with an empty patch.
    const text = asString(content) ?? ''
    const lines = text ? text.replace(/\n$/, '').split('\n') : []
    const hunk = {oldStart: 0, oldLines: 0, newStart: 1, newLines: lines.length, lines: lines.map((line) => `+${line}`)}
    if (!text.endsWith('\n')) hunk.lines.push('\\ No newline at end of file')
    return {path, created: true, hunks: text ? [hunk] : []}
  }
  const hunks = structuredPatch.map(asObject).map((hunk) => ({
    oldStart: asNumber(hunk.oldStart) ?? 0,
    oldLines: asNumber(hunk.oldLines) ?? 0,
    newStart: asNumber(hunk.newStart) ?? 0,
    newLines: asNumber(hunk.newLines) ?? 0,
    lines: asArray(hunk.lines).flatMap((line) => asString(line) ?? [])
  }))
  return {path, created: false, hunks}
}
