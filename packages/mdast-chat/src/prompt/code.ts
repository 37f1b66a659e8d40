const CODE_WORDS =
  /\b(?:code|snippets?|scripts?|functions?|quer(?:y|ies)|regex(?:es|p)?|commands?|one-liner|examples?|diffs?|patch|json|yaml|sql|raw|output|dump|paste|print|show|see the|config(?:uration)?|schema|payload)\b/i

/** Whether the prompt asks to see code or raw data, and not only to have something done. */
export function asksForCode(prompt: string | undefined): boolean {
  return CODE_WORDS.test(prompt ?? '')
}

const CLAUSE_END = '(?= please| thanks| ?(?:$|[.,;:!?)]))'
const IN_WORDS = new RegExp(
  [
    String.raw`\bin (?:plain (?:words|english)|(?:words|english)${CLAUSE_END})`,
    String.raw`(?:(?:^|[.,;(–—-] ?|\b(?:and|but|please) )(?:no|not)|\b(?:without|instead of))(?: the| raw| as| in){0,2} json${CLAUSE_END}`,
    String.raw`\b(?:summari[sz]e|explain) (?:this|that|the) json\b(?! (?:as|in) json)`
  ].join('|'),
  'gi'
)
const AS_IT_CAME =
  /\b(?:(?:as|in|raw|the) json|raw (?:\w+ )?(?:data|output|response|reply|results?|body|records?)|(?:it|them|that) raw|verbatim|payloads?|fixtures?)\b|--raw/i
/** JSON is the form that is wanted, and not a topic, where it ends its clause. */
const AS_JSON = new RegExp(String.raw`(?<!\bnot )\bjson(?: only| format| output)?${CLAUSE_END}`, 'i')
const ABOUT_CODE = [
  /json|\b(?<!(?:claude|zip|post|postal|area|door|discount|promo|voucher|qr|booking|status|error|dress) )code\b/i,
  /\b(?:snippets?|scripts?|config(?:uration)?s?|schemas?|manifest|yaml|curl|jq|regex|request body)\b/i,
  /\bhow (?:(?:do|can|should|would) (?:i|we|you)|to) (?:enable|disable|turn|switch|set|configure|add|change|allow|make)\b/i,
  /```|\{\s*"[^"\n]{1,80}"\s*:|\{\{/
]

/** How JSON is wanted: in words, as it came, or as the code that the prompt is about. */
export function jsonWish(prompt: string): 'words' | 'raw' | 'code' | undefined {
  const rest = prompt.replace(IN_WORDS, ' ')
  if (AS_IT_CAME.test(rest) || AS_JSON.test(rest)) return 'raw'
  if (rest !== prompt) return 'words'
  return ABOUT_CODE.some((sign) => sign.test(prompt)) ? 'code' : undefined
}
