import {asObject, asString, parseJson} from '../json.js'
import {readText} from '../text/read-text.js'
import type {Reading} from '../turn.js'

const SAMPLED_LINES = 50
const SAMPLE_LENGTH = 1 << 20
/** How programs name the steps of a run: `turn.started`, `step_finish`, `text-delta`, `init`. */
const STEP = /(?:^|[._-])(?:init|start(?:ed)?|created|delta|chunk|completed?|finish(?:ed)?|done|end|result)$/i

/** A real hook's input names its transcript after its session. Samples in documentation do not. */
const HOOK_INPUT =
  /^\s*(?:\/\/.*\s+)?\{\s*"session_id":\s*"([\da-f-]{36})",\s*"transcript_path":\s*"[^"]{0,4096}\1\.jsonl"/
/** A real result is nothing but JSON, and has a whole id. */
const isResult = (text: string): boolean =>
  /^\s*(?:\[\s*)?\{\s*"/.test(text) &&
  /[}\]]/.test(text.trimEnd().slice(-1)) &&
  text.includes('"duration_api_ms":') &&
  /"session_id":\s*"[\da-f]{8}-[\da-f-]{27}"/.test(text)
const FENCED = /^\s*```\w*\s+(?:\[\s*)?\{/
const FENCED_KINDS: [key: RegExp, name: string][] = [
  [/"(?:transcript_path|parentUuid)":/, "A hook's input or a transcript"],
  [/"(?:parent_tool_use_id|duration_api_ms)":/, "Claude Code's JSON output"]
]

/** Text that no reader of events took, but that should not pass for Claude's answer without a word. */
export function readLookAlike(text: string): Reading | undefined {
  const head = text.slice(0, SAMPLE_LENGTH)
  if (HOOK_INPUT.test(head))
    throw new Error("The input looks like a hook's, but is not valid JSON: pass it on as Claude Code gave it")
  if (isResult(text) && parseJson(text) === undefined)
    throw new Error(
      "The input looks like Claude Code's JSON output, but is not valid JSON: pass it on as it was printed"
    )
  // Claude may have been asked to show these, so they stay.
  const fenced = FENCED.test(head) && FENCED_KINDS.find(([key]) => key.test(head))?.[1]
  if (fenced) {
    const warning = `${fenced} in a code fence is shown as it is: to have it read, remove the fence`
    return {...readText(text), warnings: [warning]}
  }
  const type = foreignEventType(text)
  if (!type) return undefined
  const warning = `The input looks like another program's events (${JSON.stringify(type)}), not Claude Code's`
  return {...readText(text), notice: {key: 'foreignEvents'}, warnings: [warning]}
}

/** If text that holds none of Claude's events opens with lines of someone else's, the type of one of them. */
function foreignEventType(text: string): string | undefined {
  const head = text.slice(0, SAMPLE_LENGTH).trimStart()
  if (!/^(?:data: ?|event: .*\r?\ndata: ?)?\{/.test(head)) return undefined
  // An answer that shows sample events goes on to explain them.
  const end = text.trimEnd()
  if (!/^(?:\{|data:)/.test(end.slice(end.lastIndexOf('\n') + 1))) return undefined
  const types = head.split('\n', SAMPLED_LINES).flatMap((line) => {
    const {type, object} = asObject(parseJson(line.replace(/^data: ?/, '')))
    return asString(type ?? object)?.slice(0, 60) ?? []
  })
  return types.length > 1 ? types.find((type) => STEP.test(type)) : undefined
}
