interface Topic {
  name: string
  pattern: RegExp
  example: string
  lookAlike: string
}

const words = (source: string): RegExp => new RegExp(String.raw`\b(?:${source})(?!\w)`, 'i')
/** Both, in either order, anywhere in the sentence. */
const both = (first: string, second: string): RegExp =>
  new RegExp(String.raw`^(?=[^]*\b(?:${first})(?!\w))(?=[^]*\b(?:${second})(?!\w))`, 'i')

const REPLY = 'discord|repl(?:y|ies)|responses?|respond(?:ing)?|messages?|answers?|chat'
const USE =
  "use[sd]?|using|avoid|prefer|never|no|not|don['’]t|instead|only|keep|limit|max|wrap|put|show|convert|present"
const PROACTIVE = 'briefings?|reminders?|alerts?|proactive|notifications?'

/** What a sentence about the look of a chat message says. */
export const formattingTopics: Topic[] = [
  {
    name: 'the format of replies',
    pattern: both(REPLY, 'format(?:s|ted|ting)?|markdown|render(?:s|ed|ing)?|layout|plain text'),
    example: 'Discord formatting applies to every reply.',
    lookAlike: 'Format code with prettier.'
  },
  {
    name: 'markup',
    pattern: words(
      String.raw`(?:use|no|avoid) markdown|italics?|strikethrough|subtext|spoiler tags?|block ?quotes?|horizontal rules?|masked links?|inline code|backticks|code.?(?:blocks?|fences?)|fenced|language (?:hints?|tags?)|bullet(?:s|ed)?|(?:numbered|nested) lists?|link previews?|unfurl\w*|discord timestamps?|t:\w+:\w`
    ),
    example: 'Put commands in a code block.',
    lookAlike: 'Read the code before you change it.'
  },
  {
    name: 'bold',
    pattern:
      /\b(?:use|in|with|no|avoid) bold\b(?! (?:opinions|claims|ideas|moves))|^bold (?:the|key|all|any|every|important)\b|\bbold (?:for|text|labels?|titles?|section|names?)\b/i,
    example: 'Use bold for prices.',
    lookAlike: 'Be bold, and say what you think.'
  },
  {
    name: 'headings',
    pattern: both(USE, '(?<!(?:auth|authorization|request|csv|file|licen[cs]e|column) )headers|headings|h[123]'),
    example: 'No headers in casual chat.',
    lookAlike: 'Never log request headers.'
  },
  {
    name: 'tables',
    pattern:
      /\b(?:markdown|pipe|ascii)[ -]tables?\b|\bpipe.?delimit|\btables?\b.{0,40}\b(?:render|discord|columns wide|phone|mobile)|\b(?:use|avoid|no|output|send|prefer|render|as|instead of) (?:a |wide |big |large )?tables?\b(?! tennis| manners)/i,
    example: 'Never use tables.',
    lookAlike: 'Book a table for Friday.'
  },
  {
    name: 'embeds',
    pattern:
      /\bembed(?:s|-friendly)\b|\b(?:an?|the|one|per|no|discord|rich|in|each|every) embed\b|\bembed (?:colou?r|field|title|footer|description|limit|rule|usage)/i,
    example: 'Search results go in an embed.',
    lookAlike: 'Embed each note with the small model.'
  },
  {
    name: 'splitting',
    pattern: both(`${REPLY}|paragraphs?`, 'chunk(?:s|ed|ing)?|split(?:s|ting)?|truncat(?:e|ed|ion)'),
    example: 'Split long messages between paragraphs.',
    lookAlike: 'Chunk big uploads at 5 MB.'
  },
  {
    name: 'the character limit',
    pattern: /\b(?:2,?000|1,?900|4,?096)[ -]?char|\bnumber (?:the )?chunks\b/i,
    example: 'Stay under 2000 characters.',
    lookAlike: 'The budget is £2000 a year.'
  },
  {
    name: 'length',
    pattern: both(
      REPLY,
      String.raw`length|(?:\d{1,5}|one|two|three|few)[ -](?:short )?(?:paragraphs?|sentences?|lines|words|char(?:acter)?s?|items)`
    ),
    example: 'Keep casual replies to 1-3 paragraphs.',
    lookAlike: 'Reply within 3 minutes.'
  },
  {
    name: 'brevity',
    pattern: words('keep (?:[a-z]+ )?(?:replies|responses|messages|answers) (?:short|brief|concise)'),
    example: 'Keep your answers short.',
    lookAlike: 'Keep meetings short.'
  },
  {
    name: 'lists',
    pattern:
      /\b(?:limit|cap|keep) lists?\b|\blist items\b.{0,30}\bline\b|\blists?\b.{0,30}\b\d+ items\b|\bas a (?:short )?list\b/i,
    example: 'Limit lists to 10 items.',
    lookAlike: 'Keep the shopping list up to date.'
  },
  {
    name: 'raw data',
    pattern: both(
      "never|don['’]t|do not|no|avoid|only|unless|summari[sz]e",
      'raw (?:json|xml|data|code|output|api)|(?:dump|paste|show) (?:the )?(?:json|code)|json dumps?'
    ),
    example: 'Never dump raw JSON.',
    lookAlike: 'The exporter reads raw JSON.'
  },
  {
    name: 'search results',
    pattern: both(
      '(?:search|news|image|local|web) results?',
      'present(?:ed|ing)?|show(?:n|ing)?|display(?:ed)?|format(?:ted)?|lead with|snippets?|summar(?:y|i[sz]e)'
    ),
    example: 'Lead search results with a summary.',
    lookAlike: 'Cache search results for an hour.'
  },
  {
    name: 'proactive messages',
    pattern: both(PROACTIVE, 'format(?:s|ted)?|templates?|layout|looks? like|(?:start|begin|open|end)s? with|footer'),
    example: 'Reminders start with ⏰.',
    lookAlike: 'Send the briefing at 06:45.'
  },
  {
    name: 'a pointer that imports nothing',
    pattern: both(String.raw`response\.md`, 'format(?:ting)?|pipeline'),
    example: 'See RESPONSE.md for formatting.',
    lookAlike: 'Back up RESPONSE.md weekly.'
  }
]

/** Work on something other than a chat message. It outweighs any formatting word beside it. */
const OTHER_WORK =
  /\b(?:prettier|eslint|biome|ruff|gofmt|rustfmt|lint(?:er|ing)?|commits?|pull requests?|changelog|readme|docstrings?|jsdoc|documentation|sql(?:ite)?|postgres(?:ql)?|supabase|database|schema|embeddings?|vectors?|(?:log|memory|source|markdown) files?|(?:the|in|to|server|error) logs|logging|(?:api|http|server|mcp|tool) responses? (?:are|is|must)|api keys?|credentials?|secrets?|passwords?|cron|tmux|e-?mails?|listing descriptions?)\b|\bPRs?\b|(?:^|\s)@\S+\.md\b|(?:^|\s)(?:\.{0,2}\/)?(?:src|lib|tests?|docs|scripts)\/\S/i
const NAMES_CHAT =
  /\b(?:in|on|to|for) (?:discord|chat|replies|a reply|an embed)\b|\b(?:code.?blocks?|inline code|embeds|discord messages)\b/i
const SAFEGUARD = /\b(?:api keys?|credentials?|secrets?|passwords?|permission|confirm(?:ation)? before|ask before)\b/i
const PERSONALITY =
  /\b(?:tone|voice|personality|humou?r|jok(?:es?|ing)|banter|wit(?:ty)?|sarcas(?:m|tic)|warm(?:th|ly)?|(?<!-)friendly|cheeky|cheerful|empath\w+|honest(?:y|ly)?|polite|swear(?:ing)?|teas(?:e|ing)|first name|nickname|sound like|call (?:him|her|them)|be (?:kind|direct|gentle|patient))\b/i
const OPERATION =
  /\b(?:mcp|the \w+ tool|heartbeat|restart|deploy|back ?up|retry|(?:run|runs) (?:the |at |every |npm|pnpm)|(?:send|sent|post|posted) (?:it |them )?(?:at|every|between) \d|quiet hours)/i

/** `formatting` moves and `other` stays. A sentence that is neither goes by its surroundings. */
export function topicOf(sentence: string): 'formatting' | 'other' | undefined {
  const text = sentence.replace(/[*`]/g, '').replace(/^[^\p{L}@./]+/u, '')
  // Files keep their own rules even when those are about code blocks.
  const aboutChat =
    NAMES_CHAT.test(text) && !/\b(?:readme|docs|documentation|commits?|PRs?|pull requests?|files?|src)\b/i.test(text)
  if (SAFEGUARD.test(text) || (OTHER_WORK.test(text) && !aboutChat)) return 'other'
  if (formattingTopics.some(({pattern}) => pattern.test(text))) return 'formatting'
  return PERSONALITY.test(text) || OPERATION.test(text) ? 'other' : undefined
}

const LOOK = 'format(?:s|ting)?|length|templates?|layout|render(?:ing)?|presentation|structure|markdown|limits?'
const ABOUT_REPLIES = both(`${REPLY}|${PROACTIVE}|embeds?|results?`, LOOK)
const MAY_BE = words(
  'format(?:s|ting)?|markdown|tables?|embeds?|lists|headers|headings|code.?blocks?|code output|chunking|length|output|search results'
)
const NOT_REPLIES = words(
  'code (?:style|format(?:ting)?)|git|api (?:responses?|endpoints?)|files?|project|memory|tools?|sessions?|workflow|family|style of speech'
)

/** What a heading or label says of the text under it. After `maybe`, that text decides. */
export function headingTopic(text: string): 'formatting' | 'maybe' | 'other' | undefined {
  if (OTHER_WORK.test(text) || PERSONALITY.test(text) || NOT_REPLIES.test(text)) return 'other'
  if (ABOUT_REPLIES.test(text)) return 'formatting'
  return MAY_BE.test(text) ? 'maybe' : undefined
}
