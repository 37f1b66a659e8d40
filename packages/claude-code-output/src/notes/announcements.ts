import {trackFences} from '../text/fences.js'

interface Announcement {
  name: string
  pattern: RegExp
  example: string
  lookAlike: string
}

const LEAD = '(?:(?:ok(?:ay)?|right|sure|good|great|alright|now|first|next|then|finally|so|and),? ){0,3}'
const INTENT = "(?:let me|let's|I'll|I will|I'm (?:going|about) to|I (?:also |just |now )?(?:need|want) to)"
const MANNER = '(?:(?:now|also|just|first|then|next|quickly|actually|go(?: ahead and| and)?|start by|try to) ){0,2}'
// Work whose announcement can be missed. To delete, send, pay or push is news, and to recommend or warn is the answer.
const WORK = `check double-check look see search find read re-read review examine explore inspect investigate verify confirm
  understand trace dig grep scan fetch query load open gather pull research compare calculate analyze analyse work
  figure think run re-run rerun test try retry build rebuild compile lint format fix update edit add write
  create recreate implement refactor apply wire continue proceed start begin`
// Routine too, where a colon shows that the call is all there is to it.
const EDITS = `raise lower increase reduce adjust tweak change correct rewrite simplify tidy extract rename replace import
  use make do show view list print`
const VERB = `(?:${WORK.split(/\s+/).join('|')})`
const DOING = `(?:${WORK.split(/\s+/)
  .map((verb) => `${verb.replace(/(?<!e)e$/, '')}[ngp]?ing`)
  .join('|')})`
const WORD = String.raw`[\w/\0-]+(?:\.\w+)?`

const sentence = (source: string): RegExp => new RegExp(`^(?:${source})[.!:：…。！]*$`, 'iu')

/** The only sentences that are dropped for their wording. Each is the whole of a sentence before a tool call. */
export const ANNOUNCEMENTS: Announcement[] = [
  {
    name: 'intent',
    pattern: sentence(
      `${LEAD}${INTENT} ${MANNER}(?!get rid)(?:(?:take|have) a(?:nother)? (?:\\w+ )?look|${VERB}|${DOING})\\b.*`
    ),
    example: 'Now let me check the logs:',
    lookAlike: "I'll recommend the Bosch."
  },
  {
    name: 'lead-in to a small edit',
    pattern: new RegExp(`^${LEAD}let me ${MANNER}(?:${EDITS.split(/\s+/).join('|')})\\b.*:$`, 'i'),
    example: 'Let me raise the timeout:',
    lookAlike: 'Let me disable the firewall:'
  },
  {
    // What is saved or asked is a fact, unless the sentence only points to it.
    name: 'intent to save or ask',
    pattern: sentence(
      `${LEAD}${INTENT} ${MANNER}(?:(?:save|note|record|log|store) (?:that|this|it|them|those)(?: down| for you| (?:to|in) \\w+)?|ask(?: first)?)`
    ),
    example: "I'll note that.",
    lookAlike: 'Let me note your allergy to peanuts.'
  },
  {
    name: 'next in line',
    pattern: sentence(`(?:first|now|next|then),? the ${WORD}`),
    example: 'Now the package.',
    lookAlike: 'Now the build passes.'
  },
  {
    name: 'order to itself',
    pattern: new RegExp(`^now (?:${VERB}|for|on ?to)\\b.*:$`, 'i'),
    example: 'Now update the tests:',
    lookAlike: 'Now restart your router.'
  },
  {
    name: 'work under way',
    pattern: sentence(
      `${LEAD}${DOING}(?: (?:for|up|at|into))?(?:(?: (?:the|your|my|an?))? ${WORD}(?: ${WORD}(?= now|…|\\.{3}))?)?(?: now| again)?(?<=(?:the|your|my|an?) ${WORD}| it| that|now|again|(?=…|\\.{3}))`
    ),
    example: 'Checking the tides.',
    lookAlike: 'Updating the firmware erases your photos.'
  },
  {
    name: 'filler',
    pattern: sentence(
      'ok(?:ay)?|sure(?: thing)?|right|great|good|perfect|excellent|got it|of course|certainly|alright|will do|on it|(?:good|great) (?:question|point|catch|idea)|(?:one|just a) (?:moment|sec(?:ond)?)|h(?:ang|old) on'
    ),
    example: 'Perfect!',
    lookAlike: 'Yes.'
  },
  {
    name: 'ready',
    pattern: sentence(
      `${LEAD}I (?:now )?have (?:(?:a|the) (?:clear|full|good|complete) (?:picture|understanding)|(?:everything|what|all the (?:context|information)) I need|enough context)(?: now)?`
    ),
    example: 'Now I have the full picture.',
    lookAlike: 'I have the wrong password.'
  },
  {
    name: 'intent to look, in another language',
    pattern: sentence(
      String.raw`(?:je vais (?:vérifier|chercher|regarder)|(?:voy a|déjame) (?:revisar|buscar|comprobar|mirar)|ich (?:prüfe|schaue))(?: noch| kurz| mal)?(?: \p{L}{2,3})?(?: \p{L}+)?|(?:让我|我来|我先)(?:查|看|检查|搜索)[^，、的了被]{0,10}|[^、がただ]{0,15}を(?:確認し|検索し|調べ)ます`
    ),
    example: 'Ich prüfe noch das Wetter.',
    lookAlike: 'Ich prüfe nicht, was du löschst.'
  }
]

/** What brings a statement into a sentence: a figure, an aside, a reason, a denial, or a verb of its own. */
const SAYS_MORE =
  /[\d$£€¥(;—–?"“*]|: | - |,(?! (?:and |then |and then )?(?:\p{Ll}+ the|\0))|\b(?:because|since|as(?! well)|so|but|though|although|which|(?<!check |see |out )who|while|before|after|until|unless|instead|despite|not|no|never|without|only|still|I|we|you)\b|n't\b|(?<!(?:test|verify|confirm|ensure) )\bthat \S+ \S/u
const FINITE = /\b(?:is|are|was|were|has|had|will|would|must|should|cannot)\b/
/** What takes a fact for granted: a "why", an amount in words, or a fault. */
const ASSUMES =
  /\b(?:why|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million|wrong|broken|lost|corrupt|accidental|mistake)\b/i
/** A promise for another time, which the next call does not keep. */
const PUT_OFF = /\bI(?:'ll| will) .*(?<!for|at) (?:later|tomorrow|tonight|on \w+day)\W*$/
/** A past form tells what happened, even as an adjective: "the leaked key". */
const PAST = /\b(?!(?:updat|relat|detail|expect|generat)ed)[a-z]{2,}[a-df-z]ed\b/
/** A second thing to do, which has to be routine too. */
const OTHER_WORK = new RegExp(
  String.raw`\b(?:and|then) (?!then |${VERB}\b|${DOING}\b|make sure)\w+ (?:the|an?|all|it|them|your|every\w*|\0)(?!\w)`
)
/** After these, a verb belongs to a question and states nothing. */
const ASKS = /\b(?:if|whether|how|what|where|verify|ensure|confirm|make sure)\b.*/
const OPENING = new RegExp(`^${LEAD}(?:${INTENT}|I (?:now )?have .* I need|I (?:now )?have)?`, 'i')
/** What follows is a query, in which a figure states nothing. */
const SEARCHING = /^(?:searching|looking) for(?: [\w£$€-]+){1,6}(?:…|\.{3})$/i
const LONGEST = 200

export function isAnnouncement(text: string): boolean {
  if (text.length > LONGEST) return false
  const plain = text
    .trim()
    .replaceAll('’', "'")
    .replaceAll('\u00a0', ' ')
    .replace(/`[^`]+`/g, '\0')
  if (SEARCHING.test(plain)) return true
  const rest = plain.replace(OPENING, '').replace(/ for you\b/, '')
  return (
    !PUT_OFF.test(plain) &&
    ![SAYS_MORE, ASSUMES, OTHER_WORK].some((sign) => sign.test(rest)) &&
    ![FINITE, PAST].some((verb) => verb.test(rest.replace(ASKS, ''))) &&
    ANNOUNCEMENTS.some(({pattern}) => pattern.test(plain))
  )
}

/** A sentence ends at a stop outside code, unless that closes "e.g." or "Dr.". */
const SENTENCE =
  /(?:`[^`]{0,500}`|(?<= )(?:\p{L}\.\p{L}|\p{Lu}\p{Ll}{0,2}|vs)\. |[^.!?。！？]|[.!?](?! |$))+[.!?。！？]* *|./gu
const NOT_PROSE = /^(?:\s|[-*+>#|]|\d{1,9}[.)] )/
const LONGEST_LINE = 4000

/** The text without the sentences that only announce work, and those sentences. `goesOn`: it ended with one. */
export function withoutAnnouncements(text: string): {kept: string; dropped: string[]; goesOn: boolean} {
  const inFence = trackFences()
  const lines = text.split('\n')
  const dropped: string[] = []
  let goesOn = false
  const kept = lines.flatMap((line, index) => {
    goesOn = false
    if (inFence(line) !== undefined || !line || NOT_PROSE.test(line) || line.length > LONGEST_LINE) return line
    const isLast = index === lines.length - 1
    const all: string[] = line.match(SENTENCE) ?? []
    const statements = all.filter((one) => {
      // Above more text, it may be a lead-in, a line of a draft or half of a wrapped sentence.
      goesOn = (isLast || (index === 0 && /[.!。]\s*$/.test(one) && !lines[1])) && isAnnouncement(one)
      if (goesOn) dropped.push(one.trim())
      return !goesOn
    })
    const rest = statements.join('').trimEnd()
    // What a last colon led up to was the tool call.
    return statements.length > 0 ? (isLast ? rest.replace(/(?<=[\w`)]):$/, '.') : rest) : []
  })
  return {kept: kept.join('\n').replace(/^\n+/, '').trimEnd(), dropped, goesOn}
}
