import type {Rule} from './rule.js'
import type {WorkflowResolver} from './workflow.js'

export interface Options {
  /** The columns that a drawing may take (default: the target's, which for a chat is about what a phone shows). */
  width?: number
  /** Colour drawings, in `ansi` code blocks (default: true). */
  color?: boolean
  /** Gives the cards for `workflow` fences. With it, a reply that has such a fence needs `process`, not `processSync`. */
  workflow?: WorkflowResolver
  /** Draw a rule above a closing `🗣️ Name:` line (default: false). */
  rule?: boolean | Rule
}
