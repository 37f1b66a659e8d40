import type {Paragraph, RootContent} from 'mdast'
import {isLabel, paragraph, plainText} from 'mdast-chat'
import {isAnswer} from '../blocks.js'
import {isSignOff} from '../conversational/sign-off.js'
import {sentenceStarts} from '../lines.js'
import {opensWithError} from './machine-text.js'

const LONGEST = 400
/** Words that make sense only once the error has been read. */
const POINTS_BACK = /^(?:this|that|these|those|which|so|but|and|also|it(?! looks| seems| appears))\b|\babove\b/i
const NEXT_STEP =
  /^(?:try|run|check|install|use|see|please|to fix|you (?:can|could|should|need)|let me|i(?:['’]ll| will| can))\b(?!['’]t)/i
/** What package managers and IDEs print after a trace. */
const TRAILER = /^(?:Done in \d|Process (?:finished|exited)|Command (?:failed|exited)|Exit(?:ed with)? code)/

/**
 * The author's account of an error, if the block after the trace is one that can open the reply.
 * `closing` is the question or sign-off that it ended with, which belongs at the end.
 */
export function readExplanation(node: RootContent | undefined): {lead: Paragraph; closing: Paragraph[]} | undefined {
  if (node?.type !== 'paragraph' || !isAnswer(node) || isLabel(node) || opensWithError(node)) return
  const text = plainText(node).trim()
  if (text.length > LONGEST || !/[.!?。！？]$/.test(text) || POINTS_BACK.test(text) || NEXT_STEP.test(text)) return
  if (TRAILER.test(text) || closes(text.slice(0, sentenceStarts(text)[0]))) return

  const tail = node.children.at(-1)
  if (tail?.type !== 'text') return {lead: node, closing: []}
  let from = tail.value.length
  for (const start of sentenceStarts(tail.value).reverse()) {
    if (!closes(tail.value.slice(start, from))) break
    from = start
  }
  const lead = paragraph(...node.children.slice(0, -1), tail.value.slice(0, from).trimEnd())
  return {lead, closing: from < tail.value.length ? [paragraph(tail.value.slice(from))] : []}
}

function closes(sentence: string): boolean {
  return /[?？]$/.test(sentence.trimEnd()) || isSignOff(sentence)
}
