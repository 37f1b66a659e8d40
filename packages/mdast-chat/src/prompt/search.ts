const SEARCH =
  /\b(?:search|google|find|look(?:ing)? (?:\w+ )?(?:up|for)|(?:show|get|give|send|any|some) (?:\w+ ){0,3}(?:pictures?|photos?|pics|images?|videos?|links|articles|news|headlines))\b/i
// The same request in Spanish, Portuguese, French, Italian, German, Dutch, the Nordic languages, Polish and Russian.
const SEARCH_VERB =
  /(?:^|[\s¿¡])(?:b[uú]sca(?:me|r)?|busque|encuentra|procur[ae]|pesquis[ae]|encontre|(?:re)?cherchez?|trouvez?|cerca(?:mi)?(?! de)|trova(?:mi)?|suche?|finde|zoek|vind|sök|søg|søk|hitta|finn|(?:wy|po)szukaj|znajdź|найди(?:те)?|поищи(?:те)?)(?=[\s:,-])/i
// And in Arabic, Hindi, Chinese, Japanese and Korean, where other words may be joined to it.
const SEARCH_STEM = /ابحث|खोज|ढूंढ|搜索|搜一下|搜尋|查找|帮我找|検索|探して|調べて|검색|찾아/

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']
const NUMBER = `([1-9]\\d?|${NUMBERS.join('|')})`
const THINGS =
  '(?:result|hit|link|article|source|site|page|headline|picture|photo|pic|image|video|place|option)s?|stor(?:y|ies)'
const MEASURE =
  '(?![-.,]?\\d|-| (?:minute|hour|day|week|month|year|mile|km|star|bed|percent|person|man\\b|seater|berth|inch))'
const COUNTS = [
  new RegExp(`(?<!\\b(?:of|about|on|in|from) the )\\b(?:top|first|best)[ -]${NUMBER}\\b${MEASURE}`, 'i'),
  new RegExp(`\\b(?:find|show|give|get|list)(?: me| us)?(?: just| only| the)? ${NUMBER}\\b${MEASURE}`, 'i'),
  new RegExp(`(?<![\\w.,£$€-])${NUMBER} (?:(?:more|good|best|recent|search|news) )?(?:${THINGS})\\b`, 'i')
]
const ALL = new RegExp(`\\b(?:all|every|more)(?: of)?(?: the)? (?:search )?(?:${THINGS})\\b`, 'i')

export function asksToSearch(prompt: string): boolean {
  return SEARCH.test(prompt) || SEARCH_VERB.test(prompt) || SEARCH_STEM.test(prompt)
}

/** How many hits the prompt asks for, if it says. */
export function askedCount(prompt: string): number | undefined {
  for (const pattern of COUNTS) {
    const number = pattern.exec(prompt)?.[1]?.toLowerCase()
    if (number) return Number(number) || NUMBERS.indexOf(number) + 1
  }
  return ALL.test(prompt) ? Number.POSITIVE_INFINITY : undefined
}
