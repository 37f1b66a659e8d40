import {topicOf} from './topics.js'

/** One or more whole lines that belong together, counted from 0; `end` is the line after. */
export interface Span {
  start: number
  end: number
}

/** A line this long with no full stop was wrapped by an editor. */
const WRAPPED = 70
const MARKER = /^[\s>]*(?:(?:[-*+]|\d{1,9}[.)])\s+(?:\[[ xX]\]\s)?)?/
const SENTENCE_GAP = /(?<=[.!?][*_)"”]{0,3})(?<!\b(?:e\.g|i\.e|etc|vs)\.) (?=[*_`]{0,3}\p{Lu})/u
const REFERS_BACK = /^(?:It|They|These|Those)\b/
const FOLLOWS_ON = /^[*_]*(?:It|They|This|That|These|Those|Instead|Otherwise|Use|Prefer|Discord|So|For example)\b/

/** A paragraph's lines, with the wrapped ones grouped. */
export function statementsIn({start, end}: Span, lines: string[]): Span[] {
  const statements: Span[] = []
  for (let index = start; index < end; index++) {
    const last = statements.at(-1)
    if (last && continues(lines[index - 1] ?? '', lines[index] ?? '')) last.end++
    else statements.push({start: index, end: index + 1})
  }
  return statements
}

function continues(before: string, line: string): boolean {
  const text = line.replace(/^[\s>]+/, '')
  if (/^(?:[-*+] |\d+[.)] |[|<@])/.test(text) || /[>|]$/.test(before)) return false
  return !text || /^\p{Ll}/u.test(text) || before.endsWith(',') || (before.length >= WRAPPED && !/[.!?:]$/.test(before))
}

/**
 * Whether a statement holds a formatting rule, and if so what else it says, which must stay where it is.
 * Among formatting rules, a sentence on no particular topic is one more of them.
 */
export function sortStatement(statement: string[], amongRules: boolean): {moves: boolean; rest?: string} {
  const marker = MARKER.exec(statement[0] ?? '')?.[0] ?? ''
  const text = statement
    .map((line, index) => (index ? line.replace(/^[\s>]+/, '') : line.slice(marker.length)))
    .join(' ')
  const sentences = text.trim().split(SENTENCE_GAP)
  const topics = sentences.map(topicOf)
  // A reason belongs to the rule that it explains.
  for (const [index, sentence] of sentences.entries()) {
    if (topics[index - 1] === 'other' && REFERS_BACK.test(sentence)) topics[index] = 'other'
  }
  if (!topics.includes('formatting')) return {moves: amongRules && !topics.includes('other')}

  let moving = false
  const rest = sentences.filter((sentence, index) => {
    const topic = topics[index]
    moving = topic ? topic === 'formatting' : amongRules || (moving && FOLLOWS_ON.test(sentence))
    return !moving
  })
  return {moves: true, rest: rest.length > 0 ? marker + rest.join(' ') : undefined}
}
