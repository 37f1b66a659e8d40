import type {Paragraph, Root} from 'mdast'
import {isLabel, plainText, recordRemoval} from 'mdast-chat'
import {wishesOf} from 'mdast-chat/internal'
import type {VFile} from 'vfile'
import {isAnswer, isResults} from '../blocks.js'
import {sentenceStarts} from '../lines.js'

export const signOffs = [
  {
    name: 'offer',
    pattern:
      /^(?=.*\b(?:let me know|feel free to|hesitate to|happy to help|here to help|(?:just )?(?:shout|holler|ask) if|just (?:ask|shout|say))\b)(?=.*\b(?:anything|questions?|help|assistance|clarification|more|further|other|else|issues|problems|adjustments)\b)/,
    example: 'Let me know if you need anything else!',
    lookAlike: 'Let me know if you want the Friday slot.'
  },
  {
    name: 'hope',
    pattern: /^(?:i )?hope (?:this|that|it) (?:help(?:s|ed)|(?:is|was) (?:helpful|useful))\b/,
    example: 'I hope this helps!',
    lookAlike: 'Hope that helps your knee.'
  },
  {
    name: 'question',
    pattern: /^(?:is there |(?:do you )?need |can i help (?:you )?with )?anything else\b/,
    example: 'Is there anything else I can help you with?',
    lookAlike: 'Is there anything else in the loft to list?'
  }
]

/** A sentence with any other word in it is about something, and stays. */
const GENERIC = new Set(
  `a about additional all along always am and any anything are ask assist assistance at be can clarification clarify come
  could detail details do don't else feel follow for free further give glad hand happy have help helped helpful helps
  here hesitate holler hope i i'd i'll i'm if info information is it just know let like me more need needed of on or
  other out please question questions reach say shout something that the there there's this to today up useful want was
  way with would you you'd adjustments encounter examples explanation guidance into issues part parts problems run
  specific steps these`.split(/\s+/)
)
const LONGEST = 160

export function isSignOff(sentence: string): boolean {
  if (sentence.length > LONGEST || /["“”:]/.test(sentence)) return false
  const words: string[] =
    sentence
      .toLowerCase()
      .replaceAll('’', "'")
      .match(/[\p{L}\p{N}']+/gu) ?? []
  return words.every((word) => GENERIC.has(word)) && signOffs.some(({pattern}) => pattern.test(words.join(' ')))
}

/** Drop the generic sentences that end the last paragraph, unless they are all that the reply says. */
export function stripSignOff(tree: Root, file: VFile): undefined {
  // Cards and their files are put under the author's last words.
  const index = tree.children.findLastIndex((node) => isAnswer(node) && !isResults(node) && node.type !== 'attachment')
  const last = tree.children[index]
  if (last?.type !== 'paragraph') return
  const tail = last.children.at(-1)
  if (tail?.type !== 'text' && !(tail?.type === 'emphasis' && tail.children.every(({type}) => type === 'text'))) return

  const text = plainText(tail)
  const start = signOffStart(text, last.children.length === 1 || endsSentence(last))
  // In a message written for the user to send, a polite close is part of the answer.
  if (start === text.length || (start > 0 && tail.type !== 'text') || wishesOf(file).draft) return

  const kept = text.slice(0, start).trimEnd()
  if (kept || last.children.length > 1) {
    last.children.pop()
    if (kept) last.children.push({type: 'text', value: kept})
    else if (last.children.at(-1)?.type === 'break') last.children.pop()
  } else {
    const before = tree.children.slice(0, index).findLastIndex((node) => node.type !== 'thematicBreak')
    const previous = tree.children[before]
    if (!previous || !isAnswer(previous) || isLabel(previous)) return
    tree.children.splice(before + 1, index - before)
  }
  recordRemoval(file, 'strip_sign_off', text.slice(start).trim())
}

/** Whether a new sentence starts at the paragraph's last child. */
function endsSentence({children}: Paragraph): boolean {
  const [before = '', tail = ''] = children.slice(-2).map(plainText)
  return /[.!?\n]\s?$/.test(before.slice(-2)) || tail.startsWith('\n')
}

/** Where the closing run of sign-offs starts in a text, or its length if there is none. */
function signOffStart(text: string, opensSentence: boolean): number {
  const starts = sentenceStarts(text)
  if (opensSentence) starts.unshift(0)
  let from = text.length
  for (const start of starts.reverse()) {
    if (!isSignOff(text.slice(start, from))) break
    from = start
  }
  // "You could say:" makes the next line a quotation.
  return text.slice(0, from).trimEnd().endsWith(':') ? text.length : from
}
