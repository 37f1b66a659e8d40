const WHOLE = /\b(?:full|whole|entire|untruncated|unabridged)(?![\w-])/i

const CODE_WORDS =
  /\b(?:code|snippets?|scripts?|functions?|quer(?:y|ies)|regex(?:es|p)?|commands?|one-liner|examples?|diffs?|patch|json|yaml|sql|raw|output|dump|paste|print|show|see the|config(?:uration)?|schema|payload)\b/i

/** Whether the prompt lifts the caps on long code, tables and records. */
export function asksForWhole(prompt: string | undefined): boolean {
  return WHOLE.test(prompt ?? '')
}

/** Whether the prompt asks to see code or raw data, and not only to have something done. */
export function asksForCode(prompt: string | undefined): boolean {
  return CODE_WORDS.test(prompt ?? '')
}

const IN_WORDS =
  /\b(?:in (?:plain )?(?:words|english)|(?:no|not|without|instead of)(?: the| raw| as| in){0,2} json)\b|\b(?:summari[sz]e|explain) (?:this|that|the) json\b(?! (?:as|in) json)/i
const AS_IT_CAME =
  /\b(?:(?:as|in|raw|the|me) json|raw (?:\w+ )?(?:data|output|response|reply|results?|body|records?)|(?:it|them|that) raw|verbatim|payloads?|fixtures?)\b|--raw/i
const ABOUT_CODE = [
  /json|\b(?<!(?:claude|zip|post|postal|area|door|discount|promo|voucher|qr|booking|status|error|dress) )code\b/i,
  /\b(?:snippets?|scripts?|config(?:uration)?s?|schemas?|manifest|yaml|curl|jq|regex|request body)\b/i,
  /```|\{\s*"[^"\n]{1,80}"\s*:|\{\{/
]

/** How JSON is wanted: in words, as it came, or as the code that the prompt is about. */
export function jsonWish(prompt: string): 'words' | 'raw' | 'code' | undefined {
  if (IN_WORDS.test(prompt)) return 'words'
  if (AS_IT_CAME.test(prompt)) return 'raw'
  return ABOUT_CODE.some((sign) => sign.test(prompt)) ? 'code' : undefined
}
