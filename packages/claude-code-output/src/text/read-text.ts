import {failure, isFailure} from '../failure.js'
import {stripHoldingReply} from '../narration.js'
import {COMPLETE, NO_ANSWER} from '../outcome.js'
import type {Reading, Removal} from '../turn.js'
import {cleanText} from './clean.js'
import {stripEdges} from './edges.js'

/** Read what `claude -p` prints: an answer in markdown, or an error in its place. */
export function readText(raw: string): Reading {
  const removed: Removal[] = []
  const answer = stripHoldingReply(stripEdges(cleanText(raw, removed), removed), removed)
  const turn = {format: 'markdown' as const, tools: [], removed}
  if (isFailure(answer.trimStart())) {
    removed.push({rule: 'strip_api_error', text: answer})
    return {...turn, answer: '', ...failure(answer)}
  }
  const lost = !answer && removed.some(({rule}) => rule !== 'strip_ansi_codes')
  return {...turn, answer, ...(lost ? NO_ANSWER : COMPLETE)}
}
