import type {Removal} from './turn.js'

/** One of Claude's messages in a turn. */
export interface Passage {
  text: string
  /** The tools that Claude called next, if it went on working after this text. */
  before?: string[]
}

const MAX_NARRATION = 240
/** "Saved." or "All done!" cannot be the answer that earlier text led up to. */
const MAX_ACKNOWLEDGEMENT = 24

const INTENT = [
  /\b(?:let me(?! know)|let['’]s|I['’]ll|I will|I['’]m (?:going|about) to|I (?:need|want|have) to|I should|I['’]m (?:now )?\p{L}{2,20}ing)\b/iu,
  /^(?:(?:ok(?:ay)?|right|sure|now|first|next|then|just|still),? )*(?!(?:no|some|any|every)thing|morning|evening|during|spring|warning|meeting|parking)\p{L}{2,20}ing\b(?!.*\b(?:is|are|was|were|costs?|takes?|starts?)\b)/iu,
  /^(?:now|first|next|then)\b(?!.*\b(?:is|are|was|were|\d+)\b)/i,
  /\b(?:trying again|one (?:moment|sec(?:ond)?)|just a (?:moment|sec(?:ond)?)|hang on|hold on|bear with me|on it)[.!…]*$/i,
  /(?:[:：…]|\.\.\.)$/,
  /^(?:je vais|laissez?-moi|voy a|déjame|vou |lass mich|ich (?:werde|schaue|prüfe)|让我|我来|我先)|(?:確認|検索|調べ|見てみ)し?ます。?$/i
]
const FILLER =
  /^(?:ok(?:ay)?|sure(?: thing)?|right|great|good|perfect|excellent|got it|of course|certainly|alright|no problem|will do|good question)[.!]*$/i
const STRUCTURE = /^ {0,3}(?:[-*+] |\d{1,9}[.)] |[#>|]|```|~~~)/m
/** Tools that Claude calls once it has its answer. */
const BOOKKEEPING = /todo|^Task(?:Create|Update)$|memor|remember|notif|save/i

const sentences = (text: string): string[] =>
  text
    .replaceAll('\u00a0', ' ')
    .split(/(?<=[.!?]) +|(?<=[。！？])|\n+/)
    .filter(Boolean)
const isIntent = (sentence: string): boolean => INTENT.some((pattern) => pattern.test(sentence))
const isPreamble = (sentence: string): boolean => FILLER.test(sentence) || isIntent(sentence)
const isShortProse = (text: string): boolean => text.length <= MAX_NARRATION && !STRUCTURE.test(text)

/** Join a turn's messages into its answer, leaving out those that only announce a tool call. */
export function joinPassages(passages: Passage[], removed: Removal[]): string {
  const last = passages.at(-1)
  const concluded = last !== undefined && !last.before && last.text.length > MAX_ACKNOWLEDGEMENT
  const kept: string[] = []
  for (const {text, before} of passages) {
    const [answer, narration] = before ? separate(text, concluded && !isBookkeeping(before)) : [text, '']
    if (narration) removed.push({rule: 'strip_narration', text: narration})
    // Claude often repeats its answer after a last tool call.
    if (answer && answer !== kept.at(-1)) kept.push(answer)
  }
  return kept.join('\n\n')
}

const isBookkeeping = (tools: string[]): boolean => tools.length > 0 && tools.every((name) => BOOKKEEPING.test(name))

/** `superseded` says that an answer follows, so that a passing remark beside "Let me…" is not needed. */
function separate(text: string, superseded: boolean): [answer: string, narration: string] {
  if (isShortProse(text)) {
    const all = sentences(text)
    const statements = all.filter((sentence) => !isPreamble(sentence))
    if (statements.length === 0 || (superseded && all.some(isIntent))) return ['', text]
    if (!all.some(isIntent)) return [text, '']
    return [statements.join(' '), all.filter(isPreamble).join(' ')]
  }
  const cut = text.lastIndexOf('\n\n')
  const closing = text.slice(cut + 2)
  const announces = cut > 0 && isShortProse(closing) && !/```|~~~/.test(closing) && sentences(closing).every(isPreamble)
  return announces ? [text.slice(0, cut), closing] : [text, '']
}

/** With a background agent, `claude -p` prints the holding reply and then the answer. */
export function stripHoldingReply(text: string, removed: Removal[]): string {
  const cut = text.slice(0, MAX_NARRATION).indexOf('\n\n')
  const first = text.slice(0, Math.max(cut, 0))
  const holds =
    /\b(?:sub)?agents? (?:is|are) (?:now |still )?(?:running|working)\b/i.test(first) &&
    /\bI['’]ll (?:report back|let you know|update you|get back to you)\b/.test(first) &&
    /\b(?:done|finished|completed?|found|reported|results?)\b/.test(text.slice(cut, cut + MAX_NARRATION))
  if (!holds) return text
  removed.push({rule: 'strip_narration', text: first})
  return text.slice(cut + 2)
}
