/** English words that carry no subject. The short words of other languages are left out by their length. */
const COMMON = new Set(
  `the and but for are was were has have had been being this that these those there here its it's with from into onto
  than then them they their you your our also just now let let's i'll i've i'm will would should can could need needs
  does did what which when where how who all any some both each still already actually about only very see`.split(/\s+/)
)
const DENIAL = /^(?:no|not|never|cannot|\w+n't|nicht|kein\w*|nie|pas|jamais|nunca|não|non|не)$/
/** Chinese, Japanese and Thai put no space between words, so each pair of signs stands for one. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u
const WORD = new RegExp(`${UNSPACED.source}{1,200}|(?:(?!${UNSPACED.source})[\\p{L}\\p{M}\\d']){1,200}`, 'gu')
const FIGURE = /(?<![a-z\d])\d+(?:[.,:]\d+){0,3}/g
/** The number of a list's item, of a step or of a line. */
const PLACE = /^ {0,8}\d+[.)] |\blines? \d[\d-]*|(?<=\.[a-z]{1,4}):\d[\d-]*|#\d+|\b(?:step|fix|option|scenario) \d+/gm
/** Enough of a word to know it again with another ending. */
const STEM = 5

/** What a text is made of, to tell whether another says it again. */
export interface Content {
  words: Set<string>
  figures: Set<string>
}

export function contentOf(text: string): Content {
  const lower = text.toLowerCase().replaceAll('’', "'").replace(PLACE, ' ')
  const words = new Set<string>()
  let denied = ''
  for (const [word] of lower.matchAll(WORD)) {
    if (UNSPACED.test(word)) for (let at = 0; at < Math.max(word.length - 1, 1); at++) words.add(word.slice(at, at + 2))
    else if (DENIAL.test(word)) denied = 'not '
    else if (word.length > 2 && !COMMON.has(word)) {
      const stem = word.replace(/(?<=.{3})(?:ing|e?[ds]|e)$/, '').slice(0, STEM)
      words.add(stem).add(denied + stem)
      denied = ''
    }
  }
  return {words, figures: new Set(lower.match(FIGURE))}
}

/** The share of a text's words that another has too. */
export const shareIn = ({words}: Content, other: Content): number =>
  [...words].filter((word) => other.words.has(word)).length / words.size

/** A few words in common show only that two texts have one subject. */
const SUBJECT_WORDS = 4

/** How many of a text's words the answer must have, out of `size`. */
const ENOUGH = {
  /** A remark on code that was then edited is out of date once the answer takes up its subject. */
  overtaken: (size: number) => Math.max(size * 0.2, 2),
  /** A summary of work on code words each step anew. */
  step: (size: number) => Math.max(size * 0.4, 3),
  fact: (size: number) => (size + SUBJECT_WORDS) / 2,
  /** It is an answer in its own right. */
  reply: (size: number) => Math.max(size * 0.75, SUBJECT_WORDS)
}

export type Weight = keyof typeof ENOUGH

/** Whether `answer` has all the figures of a text, and enough of its words. */
export function isSaidAgain(content: Content, answer: Content, weight: Weight): boolean {
  const {size} = content.words
  return (
    shareIn(content, answer) >= Math.min(ENOUGH[weight](size) / size, 1) &&
    [...content.figures].every((figure) => answer.figures.has(figure))
  )
}
