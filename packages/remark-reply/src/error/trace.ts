import type {Paragraph, RootContent} from 'mdast'
import {joinLines, plainText} from 'mdast-chat'
import {lineText, sourceOf} from 'mdast-chat/internal'
import type {VFile} from 'vfile'
import {isAnswer} from '../blocks.js'
import {LINE_END, toLines} from '../lines.js'
import {isMachineLine, withoutSign} from './machine-text.js'

export interface Trace {
  text: string
  lang?: string | null
  /** How many blocks it takes up. */
  blocks: number
  /** The author's own words, from the end of the last of those blocks. */
  remark?: Paragraph
}

/** What runtimes print after a blank line, within one trace. */
const CONTINUATION =
  /^(?:[ \t]{2,}\S|\t|Caused by:|During handling of the above|The above exception was|goroutine \d+ \[|Node\.js v\d|(?:Require stack|stack backtrace|hint|note|help):|npm (?:error|warn)\b)/
const SENTENCE = /^\p{Lu}[\p{Ll}'’]*,? \S+ \S/u

/** The machine text that `blocks` open with, exactly as it was printed. */
export function readTrace(blocks: RootContent[], file: VFile): Trace {
  const [first] = blocks
  if (first?.type === 'code') return {text: first.value, lang: first.lang, blocks: 1}

  const written = sourceReader(file)
  const parts: string[] = []
  for (const block of blocks) {
    const lines = written(block).split(LINE_END)
    const [opening = ''] = lines
    const prose = block.type === 'list' || !(isMachineLine(opening) || CONTINUATION.test(opening))
    if (!isAnswer(block) || (parts.length > 0 && prose)) break
    const remark = block.type === 'paragraph' ? closingRemark(block, lines) : undefined
    const kept = remark ? lines.slice(0, -plainText(remark).split('\n').length) : lines
    parts.push(kept.join('\n'))
    if (remark) return {text: withoutSign(parts.join('\n\n')), blocks: parts.length, remark}
  }
  return {text: withoutSign(parts.join('\n\n')), blocks: parts.length}
}

/** Markdown eats a trace's indentation and its `__init__`, so the source is better than the tree, where it is raw. */
function sourceReader(file: VFile): (node: RootContent) => string {
  // An answer rebuilt from a screen has escapes that the program never printed.
  const source = file.data.turn?.format === 'terminal' ? '' : sourceOf(file)
  return (node) => {
    const {start, end} = node.position ?? {}
    if (!source || start?.offset === undefined) return plainText(node)
    return source.slice(start.offset - start.column + 1, end?.offset)
  }
}

function closingRemark(block: Paragraph, written: string[]): Paragraph | undefined {
  const lines = toLines(block.children)
  let from = lines.length
  while (from > 1) {
    const source = written.at(from - 1 - lines.length) ?? ''
    const text = lineText(lines[from - 1] ?? [])
    if (!SENTENCE.test(text) || isMachineLine(text) || CONTINUATION.test(source)) break
    from--
  }
  return from < lines.length ? {type: 'paragraph', children: joinLines(lines.slice(from))} : undefined
}
