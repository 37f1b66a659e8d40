import type {Root} from 'mdast'
import {registerFallbacks, targetOf} from 'mdast-chat'
import {gfmTableToMarkdown} from 'mdast-util-gfm-table'
import type {Processor} from 'unified'
import type {VFile} from 'vfile'
import {replaceJson} from './replace.js'

export type {JsonValue} from 'mdast-chat/internal'
export {extractJson} from './extract.js'

export interface Options {
  /** The most values to show. JSON with more is also attached whole (default: 25, or all in a chat without files). */
  maxValues?: number
}

const MAX_VALUES = 25
/** No one reads more than this in words, and as code it can be copied into a tool. */
const MAX_TOLD = 5000

/** Tell JSON that is data in words, and keep JSON that is code as code. */
export default function remarkJsonToSummary(this: Processor, {maxValues}: Options = {}) {
  if (maxValues !== undefined && !(maxValues >= 1))
    throw new RangeError(`remark-json-to-summary: \`maxValues\` must be 1 or more, not ${maxValues}`)
  registerFallbacks(this)
  // First in line, so that the settings of remark-gfm win where it is used.
  this.data().toMarkdownExtensions?.unshift(gfmTableToMarkdown())

  return (tree: Root, file: VFile): undefined => {
    const cap = maxValues ?? (targetOf(this).files ? MAX_VALUES : undefined)
    replaceJson(tree, file, cap ?? Infinity, cap ? Infinity : MAX_TOLD)
  }
}
