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
/** How much of the last message is searched for an earlier figure. */
const CONCLUSION_LENGTH = 2000

/** "I'll be honest" and "I should warn you" lead up to a statement, not to work. */
const FIRST_PERSON =
  /\b(?:let me(?! know)|let['’]s|I['’]ll|I will|I['’]m (?:going|about) to|I (?:need|want|have) to|I should|I['’]m (?:now )?(?!seeing|finding|getting \d|guessing|assuming)\p{L}{2,20}ing)\b(?! (?:be (?:honest|clear|frank|blunt)|warn|admit|say|mention|point out|flag|stress|note that \w))/iu
const LEAD = '(?:(?:ok(?:ay)?|right|sure|now|first|next|then|just|still),? )*'
const WORKING =
  '(?:(?:double-)?check|search|look|read|fetch|query|load|open|scann|grepp|inspect|verify|updat|edit|writ|creat|add|fix|sav|delet|remov|install|' +
  'build|test|try|retry|pull|push|committ|call|send|launch|start|restart|wait|analy[sz]|compar|calculat|gather|research|review)ing|(?:re-?)?running (?:\\w+ )?(?:tests?|checks?|lint|build|npm|git)'
const OBJECT = '(?:the|your|a|an|it|them|that|this|these|those|all|both|for|up|now|again)'
const NO_FINITE_VERB =
  '(?!.*\\b(?:is|are|was|were|has|have|will|would|can|costs?|takes?|starts?|helps|makes|means|saves|gives|leaves|opens|closes)\\b)'

const INTENT = [
  FIRST_PERSON,
  // "Checking the tides", but not "Swimming burns more" or "Booking confirmed".
  new RegExp(
    `^${LEAD}(?:${WORKING}|(?!(?:no|some|any|every)thing|morning|evening|during|[bs]p?ring)\\p{L}{2,20}ing ${OBJECT})\\b${NO_FINITE_VERB}`,
    'iu'
  ),
  new RegExp(`^(?:now|(?:first|next|then),? (?:the|for|to|on to|onto|up))\\b(?!.*\\b\\d+\\b)${NO_FINITE_VERB}`, 'i'),
  /\b(?:trying again|one (?:moment|sec(?:ond)?)|just a (?:moment|sec(?:ond)?)|hang on|hold on|bear with me|on it)[.!…]*$/i,
  /(?:[:：…]|\.\.\.)$/,
  /^(?:je vais|laissez?-moi|voy a|déjame|vou |lass mich|ich (?:werde|schaue|prüfe)|让我|我来|我先)|(?:確認|検索|調べ|見てみ)し?ます。?$/i
]
/** A price, time, date or measure. */
const FIGURE =
  /[£$€¥]\d[\d,.]*\d|[£$€¥]\d|\b\d{1,2}:\d\d|\b\d[\d,.]* ?(?:[ap]m\b|%|°|(?:km|kg|miles|million|st|nd|rd|th)\b)/gi
/** Words to the reader, as against a remark on the work. */
const ADDRESS = /^(?:Your? (?!right|asked|want)|Don['’]t |Do not |Never |Yes\b|No,|Warning\b)/
/** "Let me check the weather too" goes on to another part of the question. */
const NEXT_PART = /\b(?:too|as well)[.!…]*$|\b(?:second|other) (?:question|part)\b/i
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
/** In "You owe £42, and I'll note it", the first clause is an answer. */
const opensWithFact = (sentence: string): boolean =>
  sentence.slice(0, Math.max(sentence.search(FIRST_PERSON), 0)).search(FIGURE) >= 0
const isPreamble = (sentence: string): boolean =>
  FILLER.test(sentence) || (isIntent(sentence) && !opensWithFact(sentence))
const isShortProse = (text: string): boolean => text.length <= MAX_NARRATION && !STRUCTURE.test(text)

/** Join a turn's messages into its answer, leaving out those that only announce a tool call. */
export function joinPassages(passages: Passage[], removed: Removal[]): string {
  const last = passages.at(-1)
  const concluded = last !== undefined && !last.before && last.text.length > MAX_ACKNOWLEDGEMENT
  const conclusion = concluded ? last.text.slice(0, CONCLUSION_LENGTH) : undefined
  const kept: string[] = []
  for (const {text, before} of passages) {
    const [answer, narration] = before ? separate(text, isBookkeeping(before) ? undefined : conclusion) : [text, '']
    if (narration) removed.push({rule: 'strip_narration', text: narration})
    // Claude often repeats its answer after a last tool call.
    if (answer && answer !== kept.at(-1)) kept.push(answer)
  }
  return kept.join('\n\n')
}

const isBookkeeping = (tools: string[]): boolean => tools.length > 0 && tools.every((name) => BOOKKEEPING.test(name))

/** Whether a statement tells the reader something that the conclusion may not. */
const standsAlone = (statement: string, conclusion: string): boolean =>
  ADDRESS.test(statement) || (statement.match(FIGURE) ?? []).some((figure) => !conclusion.includes(figure))

/** `conclusion` is the answer that follows, which makes a passing remark beside "Let me…" needless. */
function separate(text: string, conclusion: string | undefined): [answer: string, narration: string] {
  if (isShortProse(text)) {
    const all = sentences(text)
    const statements = all.filter((sentence) => !isPreamble(sentence))
    const superseded =
      conclusion !== undefined &&
      !all.some((sentence) => NEXT_PART.test(sentence)) &&
      !statements.some((statement) => standsAlone(statement, conclusion))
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
