const wordSet = (list: string) => new Set(list.split(/\s+/))

/** Common words that no widely written language shares with English. */
const ONLY_ENGLISH = wordSet(
  `the and this that these those it its you your our their they them his she there here what which who when where why how
  with from about into out up off than then but if because not yet only both each every any some other another more most
  were been being does did would could should can cannot got went came said says shows found gave give tell please thanks
  now today yesterday tomorrow tonight first next latest current currently right still already nothing everything
  done sure yes reading readings result results weather before two three one`
)
/** English function words that are also words of Dutch, German, Danish, Polish, Portuguese or Spanish. */
const SHARED = wordSet(
  'a an i we me my he her us is am are was be has have had do will to of in on at by for as or so no all also just over after'
)
const CONTRACTION = /^(?:[a-z]+n't|(?:it|that|there|here|what|who|where|how|let)'s|[a-z]+'(?:ve|ll|re)|i'[md])$/
/** Code, quotations and addresses are in a language of their own. */
const NOT_PROSE = /`[^`\n]*`|"[^"\n]*"|“[^“”\n]*”|https?:\/\/\S+/g
const SAMPLE = 2000
/** About two in five words of English prose are function words; notes and labels have fewer. */
const LEAST_SHARE = 0.2
const LABEL_WORDS = 3

function wordsOf(text: string): string[] {
  const prose = text.slice(0, SAMPLE).replace(NOT_PROSE, ' ').replaceAll('’', "'")
  return prose.match(/\p{L}[\p{L}\p{M}']*/gu) ?? []
}

/** A name may have accents in any language. */
const isForeignWord = (word: string): boolean => /[^A-Za-z']/.test(word) && !/^\p{Lu}\p{sc=Latin}+$/u.test(word)

/** Whether a text is certainly English, the one language whose cues are read. */
export function isEnglish(text: string): boolean {
  const words = wordsOf(text)
  const lower = words.map((word) => word.toLowerCase())
  const sure = lower.filter((word) => ONLY_ENGLISH.has(word) || CONTRACTION.test(word)).length
  const shared = lower.filter((word) => SHARED.has(word)).length
  // Chinese, Japanese and Thai put no spaces between words.
  const foreign = words.filter(isForeignWord).reduce((sum, word) => sum + Math.ceil(word.length / 4), 0)
  return sure > foreign && sure + Math.min(shared, sure * 3) >= words.length * LEAST_SHARE
}

/** Whether a text is English, or a few plain words that are too few to tell. */
export function mayBeEnglish(text: string): boolean {
  const words = wordsOf(text)
  return (words.length <= LABEL_WORDS && !words.some(isForeignWord)) || isEnglish(text)
}
