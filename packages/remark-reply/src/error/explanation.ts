import type {Say} from 'chat-sentences'
import type {Paragraph, RootContent} from 'mdast'
import {isLabel, paragraph, plainText} from 'mdast-chat'
import {isEnglish} from 'mdast-chat/internal'
import {isAnswer} from '../blocks.js'
import {isSignOff} from '../conversational/sign-off.js'
import {sentenceStarts} from '../lines.js'
import {opensWithError} from './machine-text.js'

const LONGEST = 400
const DETERMINER = '(?:The|An?|Your|My|Our|One|Two|Three|\\d+) '
const VERB = "(?:(?:is|are|was|were|has|have|does|did|could)(?:n['’]t)?|can['’]t|cannot|won['’]t|needs|[a-z]+ed)\\b"
const NO_NAME =
  '(?:Th(?:is|at|ese|ose|ey|en)|It|He|She|We|I|You|Which|Both|Either|Neither|Each|Here|So|But|And|Also|Now|All)\\b'
/** A statement with a subject of its own, unlike "This means…", "Run it again" or "However, …". */
const STANDS_ALONE = new RegExp(
  `^(?:${DETERMINER}|There(?:['’]s| is| are| was| were) |It (?:looks|seems|appears) |I (?:couldn['’]t|can['’]t|could not|was unable) |(?!${NO_NAME})\\S+ ${VERB})`
)
/** Words that make sense only once the error has been read. */
const POINTS_BACK =
  /\b(?:above|below|the (?:latter|former|same|other|rest|second|first|last)|(?:this|that|these|those) (?:error|line|trace|message|frame|output|one)s?)\b/i
/** It says that something is amiss, or asks what to do about it. */
const TROUBLE =
  /\?$|n['’]t\b|\b(?:not|cannot|unable|fail\w*|missing|empty|full|down|wrong|bad|broken?|invalid|expired|lapsed|stale|typo|trailing|stray|already|still|too|out of|refus\w+|reject\w+|denied|locked|read-only|timed out|crashed|needs|requires)\b/i
/** Under a warning sign and over a trace, good news would read as its opposite. */
const ALL_IS_WELL =
  /\b(?:fixed|resolved|solved|harmless|anyway|successfully|ignored?|expected|gone|succeeded|fine|unrelated|no longer (?:fails|happens)|(?:pass(?:es|ed)?|works?|working|green|up) (?:now|again)|now (?:pass|work|run|build)e?s?)\b/i
/** What package managers and IDEs print after a trace. */
const TRAILER = /^(?:Done in \d|Process (?:finished|exited)|Command (?:failed|exited)|Exit(?:ed with)? code)/

/**
 * The author's account of an error, if the block after the trace is one that can open the reply.
 * `closing` is the question or sign-off that it ended with, which belongs at the end.
 */
export function readExplanation(
  node: RootContent | undefined,
  say: Say
): {lead: Paragraph; closing: Paragraph[]} | undefined {
  if (node?.type !== 'paragraph' || !isAnswer(node) || isLabel(node) || opensWithError(node)) return
  const text = plainText(node).trim()
  if (text.length > LONGEST || !/[.!?。！？]$/.test(text) || !isEnglish(text)) return
  if (!STANDS_ALONE.test(text) || POINTS_BACK.test(text) || ALL_IS_WELL.test(text)) return
  if (TRAILER.test(text) || closes(text.slice(0, sentenceStarts(text)[0]))) return

  // Right after the warning sign, a bare fact would read as the fault itself.
  const opening = TROUBLE.test(text) ? [] : [`${say('somethingWrong')}. `]
  const tail = node.children.at(-1)
  if (tail?.type !== 'text') return {lead: paragraph(...opening, ...node.children), closing: []}
  let from = tail.value.length
  for (const start of sentenceStarts(tail.value).reverse()) {
    if (!closes(tail.value.slice(start, from))) break
    from = start
  }
  const lead = paragraph(...opening, ...node.children.slice(0, -1), tail.value.slice(0, from).trimEnd())
  return {lead, closing: from < tail.value.length ? [paragraph(tail.value.slice(from))] : []}
}

function closes(sentence: string): boolean {
  return /[?？]$/.test(sentence.trimEnd()) || isSignOff(sentence)
}
