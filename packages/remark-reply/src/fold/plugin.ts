import type {Code, Root} from 'mdast'
import {attachment, checkRange, excerpt, registerFallbacks, targetOf} from 'mdast-chat'
import {mapBlocks, wishesOf} from 'mdast-chat/internal'
import type {Processor} from 'unified'
import type {VFile} from 'vfile'
import {isAnswer} from '../blocks.js'
import {LINE_END} from '../lines.js'
import {fileNamer} from './file-name.js'

export interface FoldCodeOptions {
  /** Lines of a block to show; a longer one is also attached whole (default: 30, or all in a chat without files). */
  maxLines?: number
  /** After a task that asked for no code, a block longer than this is only attached (default: 15). */
  maxTaskLines?: number
}

const MAX_LINES = 30
const EDITING_TOOLS = new Set(['Edit', 'MultiEdit', 'Write', 'Update', 'NotebookEdit'])

/** Move long code into files, so that it does not bury the prose. */
export function remarkFoldCode(this: Processor, options?: FoldCodeOptions) {
  const {maxLines: given, maxTaskLines = 15} = options ?? {}
  checkRange('maxLines', given === undefined ? MAX_LINES : given, 1, Infinity)
  checkRange('maxTaskLines', maxTaskLines, 1, Infinity)
  registerFallbacks(this)

  return (tree: Root, file: VFile): undefined => {
    const {files, collapsed} = targetOf(this)
    if (!files && !collapsed && !options) return
    const maxLines = given ?? (files ? MAX_LINES : Infinity)
    const nameFile = fileNamer()
    let outcomeOnly: boolean | undefined

    tree.children = mapBlocks(tree.children, (node, {siblings, index}) => {
      if (node.type !== 'code' || node.data?.drawn) return
      // Code that was only indented is often the middle of a listing, which a cut would leave with a hole in it.
      if (node.data?.unfenced && node.lang !== 'json') return
      const lines = node.value.trimEnd().split(LINE_END)
      if (lines.length <= Math.min(maxLines, maxTaskLines)) return

      // With no prose to stand for it, the code is the answer.
      outcomeOnly ??= wantsOnlyOutcome(file) && tree.children.some((block) => block.type !== 'code' && isAnswer(block))
      const hidden = outcomeOnly && lines.length > maxTaskLines
      if (!hidden && (lines.length <= maxLines || wishesOf(file).whole)) return

      const {name, extension, isMadeUp} = nameFile(node, siblings[index - 1])
      const about = {of: 'lines', total: lines.length, file: attachment(name, `${node.value}\n`)} as const
      if (!hidden)
        return [excerpt({...about, shown: maxLines}, [{...node, value: lines.slice(0, maxLines).join('\n').trimEnd()}])]
      const unnamed: Code = {type: 'code', lang: extension, value: node.value.trimEnd(), data: {folded: true}}
      return [excerpt({...about, shown: 0, whole: [isMadeUp ? unnamed : about.file]})]
    })
  }
}

/** Whether the user wanted something done, and did not ask to see the code. With no prompt, nobody knows. */
function wantsOnlyOutcome(file: VFile): boolean {
  const {prompt, turn} = file.data
  if (!prompt || wishesOf(file).code) return false
  return turn?.tools.some(({name, isError}) => EDITING_TOOLS.has(name) && !isError) || wishesOf(file).task
}
