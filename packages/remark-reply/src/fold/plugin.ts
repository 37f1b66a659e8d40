import type {Code, Root, RootContent} from 'mdast'
import {attachment, checkRange, type Drawing, excerpt, registerFallbacks, sayFor, targetOf} from 'mdast-chat'
import {MESSAGE_CHARS, mapBlocks, wishesOf} from 'mdast-chat/internal'
import type {Processor} from 'unified'
import type {VFile} from 'vfile'
import {isAnswer} from '../blocks.js'
import {LINE_END} from '../lines.js'
import {linesToShow} from './cut.js'
import {type Around, fileNamer} from './file-name.js'
import {lineEndRestorer} from './line-ends.js'
import {readPatch} from './patch.js'
import {everyLine, firstHunks, type Patch} from './patch-layout.js'
import {isSource} from './source.js'

export interface FoldCodeOptions {
  /**
   * Lines of a block to show; a longer one is also attached whole
   * (default: all of a block that fits one message and up to 30 of any other, or all in a chat without files).
   */
  maxLines?: number
  /** After a task that asked for no code, source code longer than this is only attached (default: 15). */
  maxTaskLines?: number
}

const MAX_LINES = 30
/** What a block's fences and its message's number take. */
const MARGIN = 30

/** Move long code into files, so that it does not bury the prose, and show a patch file by file. */
export function remarkFoldCode(this: Processor, options?: FoldCodeOptions) {
  const {maxLines: given, maxTaskLines = 15} = options ?? {}
  checkRange('maxLines', given === undefined ? MAX_LINES : given, 1, Infinity)
  checkRange('maxTaskLines', maxTaskLines, 1, Infinity)
  registerFallbacks(this)

  return (tree: Root, file: VFile): undefined => {
    const {files, collapsed, flatFences, maxChars = MESSAGE_CHARS} = targetOf(this)
    const canFold = files || collapsed || Boolean(options)
    const maxLines = given ?? (files ? MAX_LINES : Infinity)
    const chars = maxChars - MARGIN
    const nameFile = fileNamer()
    const withLineEnds = lineEndRestorer(file)
    // Such a chat shows a fence in code only with invisible characters in it.
    const spoilsCopy = (code: string): boolean => Boolean(flatFences) && code.includes('```')
    let outcomeOnly: boolean | undefined

    function isHidden(lines: string[]): boolean {
      if (!canFold || lines.length <= maxTaskLines) return false
      // With no prose to stand for it, the code is the answer.
      outcomeOnly ??= wantsOnlyOutcome(file) && tree.children.some((block) => !isCode(block) && isAnswer(block))
      return outcomeOnly
    }

    function isWhole(lines: string[]): boolean {
      const fits = given === undefined && lines.join('\n').length <= chars
      return fits || lines.length <= maxLines || wishesOf(file).whole
    }

    function foldPatch(patch: Patch, value: string, around: Around): RootContent[] | undefined {
      const hidden = isHidden(patch.lines)
      const [first, second] = patch.files
      // Two lines of headers take less room than a file's card, and a patch to apply is copied in one piece.
      const isPlain = !second && (first?.hunks[0]?.start ?? Infinity) - (first?.start ?? 0) <= 2
      const exact = withLineEnds(value)
      const canCopy = !files || (exact === value && !spoilsCopy(value))
      if (!hidden && canCopy && (isPlain || wishesOf(file).patch) && isWhole(patch.lines)) return
      if (!files && !collapsed) return everyLine(patch)

      const lines = hidden ? 0 : wishesOf(file).whole ? Infinity : (given ?? MAX_LINES)
      const shown = firstHunks(patch, {chars, lines, isStrict: given !== undefined || lines === Infinity})
      const {name} = nameFile({type: 'code', lang: 'diff', value: ''}, around, 'changes')
      const whole: Code = {type: 'code', lang: 'diff', value: value.trimEnd(), data: {folded: true}}
      return [excerpt({of: 'patch', file: attachment(name, `${exact}\n`), whole: [...shown, whole]}, shown)]
    }

    function foldLines(node: Code, around: Around): RootContent[] | undefined {
      const lines = node.value.trimEnd().split(LINE_END)
      // Code that was only indented is often the middle of a listing, which a cut would leave with a hole in it.
      const mayCut = !node.data?.unfenced || node.lang === 'json'
      const hidden = mayCut && isHidden(lines) && isSource(lines, node.lang ?? '')
      const isShown = !hidden && (!mayCut || isWhole(lines))
      if (isShown && !spoilsCopy(node.value)) return

      const {name, extension, isMadeUp} = nameFile(node, around)
      const about = {of: 'lines', total: lines.length, file: attachment(name, `${node.value}\n`)} as const
      if (!hidden) {
        const shown = isShown ? lines.length : (given ?? linesToShow(lines, maxLines))
        return [excerpt({...about, shown}, [{...node, value: lines.slice(0, shown).join('\n').trimEnd()}])]
      }
      const unnamed: Code = {type: 'code', lang: extension, value: node.value.trimEnd(), data: {folded: true}}
      return [excerpt({...about, shown: 0, whole: [isMadeUp ? unnamed : about.file]})]
    }

    tree.children = mapBlocks(tree.children, (node, {siblings, index}) => {
      if (!isCode(node) || (node.type === 'code' && node.data?.drawn)) return
      const around = {before: siblings[index - 1], after: siblings[index + 1]}
      const patch = patchIn(node, file)
      if (patch) return foldPatch(patch, node.value, around)
      if (node.type === 'code') return foldLines(node, around)
    })
  }
}

function isCode(node: RootContent): node is Code | Drawing {
  return node.type === 'code' || (node.type === 'drawing' && node.lang === 'diff')
}

function patchIn(node: Code | Drawing, file: VFile): Patch | undefined {
  const isDiff = node.lang ? /^(?:diff|patch)$/i.test(node.lang) : /^diff --git /m.test(node.value)
  const [code, more] = node.type === 'code' ? [node] : node.children
  // The counts of a patch that was cut off would be wrong.
  if (!isDiff || code?.type !== 'code' || more || code.data?.unclosed) return
  const files = readPatch(node.value.trimEnd().split(LINE_END))
  // A drawn diff has a line for each line of its source.
  return files && {files, code, lines: code.value.trimEnd().split(LINE_END), say: sayFor(file)}
}

/** Whether the user wanted something done, and did not ask to see the code. With no prompt, nobody knows. */
function wantsOnlyOutcome(file: VFile): boolean {
  const {prompt, turn} = file.data
  if (!prompt || wishesOf(file).code) return false
  return turn?.tools.some(({kind, isError}) => (kind === 'edit' || kind === 'write') && !isError) || wishesOf(file).task
}
