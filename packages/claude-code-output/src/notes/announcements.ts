import {FIGURE, isAboutCode, isWeighty, plainly} from './signs.js'

/** A kind of sentence that is known by its wording. */
export interface Wording {
  name: string
  pattern: RegExp
  example: string
  lookAlike: string
}

export const LEAD =
  '(?:(?:ok(?:ay)?|right|sure|good|great|hmm|ah|wait|alright|actually|now|first|next|then|finally|also|so|and|but),? ){0,3}'
const INTENT =
  "(?:let me|let's|I'll|I will|I'm (?:going|about) to|(?:I (?:also |just |now |still )?)?(?:need|want) to|I should)"
const MANNER = '(?:(?:now|also|just|first|then|next|quickly|actually|go(?: ahead and| and)?|start by|try to) ){0,2}'
const oneOf = (words: string): string => `(?:${words.split(/\s+/).join('|')})`
// Work whose announcement can be missed. To delete, send, pay or push is news, and to recommend or warn is the answer.
const WORK = `check double-check look see search find read re-read review examine explore inspect investigate verify confirm
  understand trace dig grep scan fetch query load open gather pull research compare calculate analyze analyse work debug
  figure think run re-run rerun test try retry build rebuild compile lint format fix update edit add write locate
  create recreate implement refactor apply wire continue proceed start begin commit amend stage show extract spawn dispatch launch
  address resolve complete finish`
const VERB = oneOf(WORK)
const DOING = oneOf(WORK.replace(/([\w-]+?)(?:(?<!e)e)?(?=\s|$)/g, '$1[ngpt]?ing'))
const WORD = String.raw`[\w\0-]+`
const LOOK = '(?:take|have|do) a(?:nother)? (?:\\w+ )?(?:look|search|check)'

export const sentence = (source: string): RegExp => new RegExp(`^(?:${source})[.!:：…。！ ]*$`, 'iu')

/** A word that starts a clause or denies, or a past participle, which tells what happened: "the deleted folder". */
const STATES = String.raw`(?:(?:por|parce )?que|qui|car|pero|mas|mais|sin|sem|sans|pas|weil|aber|nicht|ohne|versehentlich|без|не|\p{L}+(?:[ai]d[ao]s?|ée?s?|ierte[nrs]?|нн\p{L}+)|(?:ge|ver)\p{L}+(?:te[nrs]?|ene[nrs]?))(?!\p{L})`
/** A few words, with no comma to start a second clause. */
const OBJECT = String.raw`(?: (?!${STATES})[\p{L}'\0-]+){0,7}`

/** Each is the whole of a sentence before a tool call. */
export const ANNOUNCEMENTS: Wording[] = [
  {
    name: 'intent',
    pattern: sentence(`(?:based on [^,]{1,40}, )?${LEAD}${INTENT} ${MANNER}(?:${LOOK}|${VERB}|${DOING}|make sure|help you)\\b.*`),
    example: 'Now let me check the logs:',
    lookAlike: "I'll recommend the Bosch."
  },
  {
    name: 'lead-in to a small edit',
    pattern: new RegExp(
      `^${LEAD}let me ${MANNER}${oneOf('raise lower adjust tweak change correct rewrite simplify tidy rename replace make do list')}\\b.*:$`,
      'i'
    ),
    example: 'Let me raise the timeout:',
    lookAlike: 'Let me delete the backups:'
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
    name: 'choice of a skill',
    pattern: sentence("I(?:'m using|'ll use) the \\S+ (?:skill|agent)\\b.*"),
    example: "I'm using the planning skill to draft the steps.",
    lookAlike: "I'm using the spare card."
  },
  {
    name: 'next in line',
    pattern: sentence(`(?:first|now|next|then),? (?:the ${WORD}|(?:the |for |on ?to )(?:${WORD} ){0,3}${WORD}:|\\0)`),
    example: 'Now the package.',
    lookAlike: 'Now the build passes.'
  },
  {
    name: 'lead-in to the call',
    pattern: /^here(?:'s| is) (?:the|a) (?:final |full )?(?:diff|summary|result|fix|change)(?: of the \w+)?:$/i,
    example: "Here's the final diff:",
    lookAlike: "Here's the catch: it costs more."
  },
  {
    name: 'order to itself',
    pattern: sentence(`(?:first|now|next|then),? (?:also )?${VERB}\\b(?!.*\\byour\\b).*`),
    example: 'Now update the tests:',
    lookAlike: 'Now update your router.'
  },
  {
    name: 'work under way',
    pattern: sentence(
      `${LEAD}${DOING}(?: (?:for|up|at|into))?(?:(?: (?:the|your|my|an?))? ${WORD}(?: ${WORD}(?= now|…|\\.{3}))?)?(?: now| again)?(?<=(?:the|your|my|an?) ${WORD}|ing| it| that|now|again|(?=…|\\.{3}))`
    ),
    example: 'Checking the tides.',
    lookAlike: 'Updating the firmware erases your photos.'
  },
  {
    name: 'next in line, in another language',
    pattern: new RegExp(`^(?:ahora|agora|ora|adesso|maintenant|jetzt|nun|теперь|이제),?${OBJECT} ?:$`, 'iu'),
    example: 'Ahora actualizo las pruebas:',
    lookAlike: 'Ahora faltan dos facturas.'
  },
  {
    name: 'intent, in Spanish or Portuguese',
    pattern: sentence(
      `(?:(?:ahora|agora|primero|primeiro),? )?(?:voy a|vamos a|déjame|vou|deixa eu) (?:revis|busc|comprob|mir|verific|actualiz|atualiz|ejecut|execut|rod|le|ve|añad|correg|corrig)[aei]r${OBJECT}`
    ),
    example: 'Ahora voy a ejecutar las pruebas.',
    lookAlike: 'Voy a revisar la carpeta que borré.'
  },
  {
    name: 'intent, in French',
    pattern: sentence(
      `(?:maintenant,? )?(?:je vais|laissez?-moi|je) (?:maintenant |d'abord )?(?:(?:vérifie|cherche|regarde|examine|lance|corrige|ajoute)r?|lire|mettre à jour)${OBJECT}`
    ),
    example: 'Je vais lancer les tests.',
    lookAlike: 'Je vais annuler la commande.'
  },
  {
    name: 'intent, in German',
    pattern: sentence(
      `(?:ich |(?:jetzt|nun|zuerst) )(?:prüfe|schaue|suche|lese|teste|aktualisiere)${OBJECT}|lass mich${OBJECT} (?:(?:über)?prüfen|(?:an|nach)(?:sehen|schauen)|lesen)`
    ),
    example: 'Ich prüfe noch das Wetter.',
    lookAlike: 'Ich prüfe die gelöschte Datenbank.'
  },
  {
    name: 'intent, in Russian',
    pattern: sentence(`(?:(?:сейчас|теперь|сначала|я) ){0,2}(?:проверю|посмотрю|поищу|прочитаю|обновлю|запущу)${OBJECT}`),
    example: 'Сейчас проверю логи.',
    lookAlike: 'Сейчас проверю удалённые файлы.'
  },
  {
    name: 'intent, in Chinese or Japanese',
    pattern: sentence(
      '(?:现在|接下来|首先)?(?:让我|我来|我先|我将|现在(?=.*[:：]$))[先来再]?(?:查|看|检查|搜索|读取|运行|更新|修改)[^，、了被误会已不]{0,14}|(?:(?:まず|次に|では)、?)?[^、がただ]{0,20}を(?:(?:確認|検索|実行|更新|修正)し|調べ|読み)ます'
    ),
    example: '让我查一下剂量。',
    lookAlike: '誤って削除したファイルを確認します。'
  }
]

/** Work on code is routine whatever its verb, but for those below. */
const ANY_WORK = new RegExp(
  `^${LEAD}(?:${INTENT} ${MANNER}|(?<=(?:now|next|then),? )(?!the |.*\\byour\\b)(?=\\w+ing(?: \\w+){1,2}\\W*$|\\w+ (?:the|an?|both|\\0)(?!\\w)))(?!(?:be|have|(?<!need to )use|ask|push|know|note|stress|warn|recommend|suggest|tell|mention|point|flag|admit|leave|keep|ignore|assume|not|never|need)\\b)[a-z]`,
  'i'
)
/** An act that reaches beyond the code, and is hard to take back. */
const ACT = '(?:send|e-?mail|pay|cancel|force|deploy|publish|reset|revert|discard|restart|book|kill|truncate|purge|revoke|rotate|grant)'
/** In an edit, this takes out a line. Elsewhere it may take out a backup. */
const REMOVAL = '(?:delete|remove|drop|get rid|clear)'
const does = (verbs: string): RegExp => new RegExp(`(?:^ ?${MANNER}|\\b(?:and|then) )${verbs}\\b`, 'i')
const ACTS = does(ACT)
const REMOVES = does(REMOVAL)
/** The title of a step, such as "**Step 2: Add the helper**". */
const STEP = /^(?:\*\*|now )(?:fix )?\0(?::| [-–—]) ([^*]+)\**$/i

/** What brings a statement into a sentence: a figure, an aside, a limit or a second clause. */
const SAYS_MORE = [
  FIGURE,
  /[;—–(]|: | - /,
  /\b(?:because|since|but|though|although|despite|without (?!\0)|only|as (?:it|the|they))\b/,
  /, (?:and |so )?(?:I|we|you|it|they|th(?:e|is|at|ere)|which|your)\b/
]
/** An aside states nothing if it asks, or is about code and has no clause: it says what is looked for, or where. */
const ASIDE = /\([^()]*\)|(?: - |—)[^()]*$/g
const ASKS = new RegExp(`^\\W+(?:what|how|whether|is there|does|${VERB} (?:the |\0|\\w+s\\b))`)
const CLAUSE = /\b(?:I|we|you|it|they|there|is|are|was|were|has|have|had|not)\b|n't|\0 \w+(?:s|ed)\b/
/** What takes a fault for granted. In work on code, the fault is the task. */
const ASSUMES = /\b(?:why|(?<!gone |went |(?:no|any)thing is )(?:wrong|broken))\b/
/** A promise for another time, which the next call does not keep. */
const PUT_OFF = /\bI(?:'ll| will) .*(?<!for|at) (?:later|tomorrow|tonight|on \w+day)\W*$/
const OPENING = new RegExp(`^${LEAD}${INTENT}?`, 'i')
/** What follows is a query, in which a figure states nothing. */
const SEARCHING = /^(?:searching|looking) for(?: [\w£$€-]+){1,6}(?:…|\.{3})$/i
const LONGEST = 240

/** Whether a sentence only announces routine work. `edits` says that what Claude does next is to edit a file. */
export function isAnnouncement(text: string, edits = false): boolean {
  if (text.length > LONGEST) return false
  const plain = plainly(text).replace(STEP, 'Now $1')
  if (SEARCHING.test(plain)) return true
  const isCode = isAboutCode(text)
  const isWork = ANNOUNCEMENTS.some(({pattern}) => pattern.test(plain)) || (ANY_WORK.test(plain) && (edits || isCode))
  const rest = plain.replace(ASIDE, (aside) => (ASKS.test(aside) || (isCode && !CLAUSE.test(aside)) ? '' : aside)).replace(OPENING, '')
  return (
    isWork &&
    !PUT_OFF.test(plain) &&
    !isWeighty(text) &&
    !SAYS_MORE.some((sign) => sign.test(rest)) &&
    (isCode || !ASSUMES.test(rest)) &&
    !ACTS.test(rest) &&
    (edits || !REMOVES.test(rest))
  )
}
