import type {Paragraph, Root, RootContent} from 'mdast'
import {isLabel, plainText, recordRemoval, splitLines} from 'mdast-chat'
import {isAboutWording, isEnglish, mayBeEnglish, wishesOf} from 'mdast-chat/internal'
import type {VFile} from 'vfile'
import {isAnswer, isResults} from '../blocks.js'
import {LINE_END, sentenceStarts} from '../lines.js'

const INVITATION =
  '(?:let me know|(?:feel free|hesitate) to (?:ask|reach out)|(?:happy|here) to help|(?:shout|holler|ask) if|just (?:ask|shout|say))'
/** Without a condition, "Let me know more about the problems" is a request. */
const CONDITION =
  "(?:if (?:you(?:'d| would)? (?:need|want|like|have (?:\\w+ ){0,3}questions?|have anything else|run into|encounter)|there(?:'s| is| are) (?:any|something)|anything|i can)|(?:with|ask) (?:any|more|further|other))"
const ANYTHING =
  '(?:anything|questions?|help|assistance|clarification|more|further|other|else|issues|problems|adjustments)'

export const signOffs = [
  {
    name: 'offer',
    pattern: new RegExp(`^${[INVITATION, CONDITION, ANYTHING].map((part) => `(?=.*\\b${part})`).join('')}`),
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
    pattern:
      /^(?:is there |(?:do you )?need |can i help (?:you )?with )?anything else(?:$| (?:i|you|that|today)\b| (?:for )?you)/,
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
  way with would you you'd adjustments encounter examples explanation guidance into issues part problems run
  specific steps these`.split(/\s+/)
)
const LONGEST = 160
/** How a letter opens: "Subject: …", "Dear Ms Lee", "Hi Tom, …", or a name and a comma on a line of their own. */
const SALUTATION =
  /^(?:(?:Subject|To|Re): |Dear |To whom |(?:Hi|Hello|Hey|Thanks|(?:Good )?(?:[Mm]orning|[Aa]fternoon|[Ee]vening)),? (?:\p{Lu}[\p{L}.]+|\[|all\b|team\b|everyone\b|both\b|folks\b)|[\p{L}.]+(?: [\p{L}.]+){0,3},$)/mu

export function isSignOff(sentence: string): boolean {
  if (sentence.length > LONGEST || /["“”:]/.test(sentence)) return false
  const words: string[] =
    sentence
      .toLowerCase()
      .replaceAll('’', "'")
      .match(/[\p{L}\p{N}']+/gu) ?? []
  return words.every((word) => GENERIC.has(word)) && signOffs.some(({pattern}) => pattern.test(words.join(' ')))
}

/** The answer's last paragraph, if it is nothing but a sign-off. */
export function findSignOff(tree: Root): Paragraph | undefined {
  const last = tree.children.findLast(isAnswer)
  return last?.type === 'paragraph' && signOffStart(plainText(last), true) === 0 ? last : undefined
}

/** Drop the generic sentences that end the last paragraph, where they are certainly a courtesy to the reader. */
export function stripSignOff(tree: Root, file: VFile): undefined {
  // Cards and their files are put under the author's last words.
  const index = tree.children.findLastIndex((node) => isAnswer(node) && !isResults(node) && node.type !== 'attachment')
  const last = tree.children[index]
  if (last?.type !== 'paragraph') return
  const tail = last.children.at(-1)
  if (tail?.type !== 'text' && !(tail?.type === 'emphasis' && tail.children.every(({type}) => type === 'text'))) return

  const text = plainText(tail)
  const start = signOffStart(text, last.children.length === 1 || endsSentence(last))
  if (start === text.length || (start > 0 && tail.type !== 'text')) return
  if (mayBeContent(text.slice(start).trim(), tree.children.filter(isAnswer), last, file)) return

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

/** Whether the closing words may be what was asked for: a translation, the end of a letter, one of several examples. */
function mayBeContent(closing: string, blocks: RootContent[], last: Paragraph, file: VFile): boolean {
  const {prompt, draft} = wishesOf(file)
  if (draft || prompt.toLowerCase().includes(closing.slice(0, -1).toLowerCase())) return true
  if (closing.length * 2 > blocks.reduce((sum, node) => sum + plainText(node).length, 0)) return true

  // A list, a quote or a code block ends whatever was quoted before it.
  const end = blocks.indexOf(last)
  const from = blocks.slice(0, end).findLastIndex(({type}) => !['paragraph', 'heading', 'thematicBreak'].includes(type))
  const above = (nodes: RootContent[]) => [...nodes.map(plainText), plainText(last).trimEnd().slice(0, -closing.length)]
  const lines = above(blocks.slice(from + 1, end)).flatMap((text) => text.split('\n').filter((line) => line.trim()))
  const isExample = (line = '') => signOffs.some(({pattern}) => pattern.test(line.slice(0, LONGEST).toLowerCase()))
  const isInColumn =
    splitLines(last.children, LINE_END).length > 2 && lines.slice(-2).every((line) => /^.{1,40}[.!]$/.test(line))
  if (isInColumn || closing.includes('\n') || isExample(lines.at(-1)) || lines.some(leadsToWords)) return true

  const prose = above(blocks.slice(0, end).filter(({type}) => type === 'paragraph')).join('\n')
  return (
    SALUTATION.test(prose) ||
    (!mayBeEnglish(prose) && (!isEnglish(prompt) || /(?![a-z])[\p{Ll}\p{Lo}]/u.test(prose))) ||
    (!mayBeEnglish(prompt) && isOnlyWords(blocks))
  )
}

const leadsToWords = (line: string): boolean =>
  line.includes(':') &&
  (isAboutWording(line) ||
    /\b(?:send|say|said|wrote|writes|reads|reply|message|e-?mail|version)\b[^.:]{0,40}:/i.test(line))

/** A prompt that cannot be read may have asked for a message or a translation, which is plain paragraphs. */
const isOnlyWords = (blocks: RootContent[]): boolean => blocks.every(({type}) => type === 'paragraph')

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
