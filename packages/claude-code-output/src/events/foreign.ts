import {asObject, asString, parseJson} from '../json.js'

const SAMPLED_LINES = 50
const SAMPLE_LENGTH = 1 << 20
/** How programs name the steps of a run: `turn.started`, `step_finish`, `text-delta`, `init`. */
const STEP = /(?:^|[._-])(?:init|start(?:ed)?|created|delta|chunk|completed?|finish(?:ed)?|done|end|result)$/i

/** If text that holds none of Claude's events opens with lines of someone else's, the type of one of them. */
export function foreignEventType(text: string): string | undefined {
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
