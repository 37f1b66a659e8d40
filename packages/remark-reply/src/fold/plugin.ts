import type {Root} from 'mdast'
import {asksForWhole, attachment, checkRange, registerFallbacks, subtext} from 'mdast-chat'
import type {Processor} from 'unified'
import type {VFile} from 'vfile'
import {isAnswer, mapBlocks} from '../blocks.js'
import {LINE_END} from '../lines.js'
import {fileNamer} from './file-name.js'
import {wantsOnlyOutcome} from './task.js'

export interface FoldCodeOptions {
  /** Lines of a block to show; a longer one is also attached whole (default: 30). */
  maxLines?: number
  /** After a task that asked for no code, a block longer than this is only attached (default: 15). */
  maxTaskLines?: number
}

/** Move long code into files, so that it does not bury the prose. */
export function remarkFoldCode(this: Processor, {maxLines = 30, maxTaskLines = 15}: FoldCodeOptions = {}) {
  checkRange('maxLines', maxLines, 1, Infinity)
  checkRange('maxTaskLines', maxTaskLines, 1, Infinity)
  registerFallbacks(this)

  return (tree: Root, file: VFile): undefined => {
    const {prompt, turn} = file.data
    const nameFile = fileNamer()
    let outcomeOnly: boolean | undefined

    mapBlocks(tree, (node, previous) => {
      if (node.type !== 'code' || node.data?.drawn) return
      // Code that was only indented is often the middle of a listing, which a cut would leave with a hole in it.
      if (node.data?.unfenced && node.lang !== 'json') return
      const lines = node.value.trimEnd().split(LINE_END)
      if (lines.length <= Math.min(maxLines, maxTaskLines)) return

      // With no prose to stand for it, the code is the answer.
      outcomeOnly ??=
        wantsOnlyOutcome(prompt, turn) && tree.children.some((block) => block.type !== 'code' && isAnswer(block))
      const hidden = outcomeOnly && lines.length > maxTaskLines
      if (!hidden && (lines.length <= maxLines || asksForWhole(prompt))) return

      const name = nameFile(node, previous)
      const note = hidden ? `${lines.length} lines in ` : `First ${maxLines} of ${lines.length} lines; all are in `
      const folded = [subtext(note, {type: 'inlineCode', value: name}), attachment(name, `${node.value}\n`)]
      return hidden ? folded : [{...node, value: lines.slice(0, maxLines).join('\n').trimEnd()}, ...folded]
    })
  }
}
