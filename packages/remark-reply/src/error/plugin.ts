import type {Say} from 'chat-sentences'
import type {Code, Root, RootContent} from 'mdast'
import {attachment, checkRange, excerpt, paragraph, plainText, registerFallbacks, sayFor} from 'mdast-chat'
import {mapBlocks, wishesOf} from 'mdast-chat/internal'
import type {Processor} from 'unified'
import type {VFile} from 'vfile'
import {isAnswer} from '../blocks.js'
import {readExplanation} from './explanation.js'
import {opensWithError, withoutSign} from './machine-text.js'
import {head, needsWords, summarise} from './summary.js'
import {readTrace, type Trace} from './trace.js'

export interface ErrorSummaryOptions {
  /** Characters of a trace to show; a longer one is also attached whole (default: 800). */
  maxTrace?: number
}

const SIGN = '⚠️ '

/** Open an error with a plain line after ⚠️, and put its trace in a code block. */
export function remarkErrorSummary(this: Processor, {maxTrace = 800}: ErrorSummaryOptions = {}) {
  checkRange('maxTrace', maxTrace, 1, Infinity)
  registerFallbacks(this)

  return (tree: Root, file: VFile): undefined => {
    const {type, turn} = file.data
    const index = tree.children.findIndex(isAnswer)
    const first = tree.children[index]
    if (!first || (type && type !== 'error')) return
    const machine = opensWithError(first)
    if (!machine && !type) return

    const announced = turn?.state === 'failed' && !tree.children.every(isAnswer)
    const say = sayFor(file)
    const limit = wishesOf(file).whole ? Number.POSITIVE_INFINITY : maxTrace
    const trace = machine ? readTrace(tree.children.slice(index), file) : undefined
    const after = tree.children.slice(index + (trace?.blocks ?? 0))
    const [next, following] = trace?.remark ? [trace.remark, ...after] : after
    // Words just above more code are about that code.
    const told = trace && !announced && following?.type !== 'code' ? readExplanation(next, say) : undefined
    if (trace && !readsAsProse(first, trace, limit, told !== undefined)) {
      const code: Code = {type: 'code', lang: trace.lang, value: trace.text}
      const lead = announced ? [] : signed(told?.lead ?? paragraph(...summarise(trace.text, say)), say)
      const rest = told?.closing ?? (trace.remark ? [trace.remark] : [])
      tree.children.splice(index, trace.blocks + (told && !trace.remark ? 1 : 0), ...lead, code, ...rest)
    } else if (!announced) {
      tree.children.splice(index, 1, ...signed(first, say))
    }

    let files = 0
    tree.children = mapBlocks(tree.children, (node) => {
      if (node.type !== 'code' || !opensWithError(node)) return
      if (node.value.length <= limit) return [{...node, data: {drawn: true}}]
      return cut(node, limit, ++files > 1 ? `error-${files}.txt` : 'error.txt')
    })
  }
}

/**
 * One clear line needs no summary, though a program's gives way to an explanation.
 * After a bold `**Error:**`, and often after a plain one or before a full stop, the words are the author's own.
 */
function readsAsProse(first: RootContent, {text}: Trace, limit: number, explained: boolean): boolean {
  if (first.type !== 'paragraph') return false
  const clear = !text.includes('\n') && text.length <= limit && !needsWords(text)
  return (clear && (!explained || /^error:|\.$/i.test(text))) || first.children.slice(0, 2).some(isStyledLabel)
}

function isStyledLabel(node: RootContent): boolean {
  return node.type !== 'text' && opensWithError(paragraph(`${plainText(node).replace(/:$/, '')}: `))
}

function signed(node: RootContent, say: Say): RootContent[] {
  const text = plainText(node)
  if (withoutSign(text) !== text) return [node]
  if (node.type === 'excerpt' && node.children[0]?.type === 'paragraph')
    return [{...node, children: [...signed(node.children[0], say), ...node.children.slice(1)]} as RootContent]
  if (node.type !== 'paragraph') return [paragraph(SIGN + say('somethingWrong')), node]
  return [{...node, children: [{type: 'text', value: SIGN}, ...node.children]}]
}

function cut({lang, value}: Code, limit: number, name: string): RootContent[] {
  const lineEnd = value.lastIndexOf('\n', limit)
  const shown = head(value, lineEnd > limit / 2 ? lineEnd : limit).trimEnd()
  return [
    excerpt({of: 'trace', file: attachment(name, value)}, [{type: 'code', lang, value: shown, data: {drawn: true}}])
  ]
}
