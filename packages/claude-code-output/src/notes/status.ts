import {isAboutCode, isWeighty, plainly} from './sentences.js'

const CHECK = /\b(?:tests?|suite|lint(?:er|ing)?|build|compiles?|compilation|typecheck|diagnostics)\b/i
const GOOD = /\b(?:pass(?:es|ed|ing)?|clean(?:ly)?|green|compiles?|succeed(?:s|ed)|works?|(?:looks?) (?:good|correct))\b/i
/** A report with any other word in it is about something more. */
const ROUTINE = new RegExp(
  `^(?:${CHECK.source}|${GOOD.source}|\\b(?:[\\w-]+(?= tests)|\\d+|all|the|both|new|unit|integration|full|code|everything|cases|changes|and|is|are|now|too|also|still|again|good|correctly|successfully|with|including|(?:no|0) (?:lint )?(?:issues|errors))\\b|[ ,.!:()✅✓]|(?<=with )\\0)+$`,
  'i'
)
const BAD = /\b(?:fail(?:s|ed|ing|ures?)?|errors?)\b/i
/** What a compiler or a linter asks for. */
const TIDYING =
  /\b(?:linter|diagnostics?|unused|call sites?|usages|(?:the|old|new) signature|import path|no longer (?:used|needed))\b|\0 (?:import|references|is (?:already )?imported)\b|there's already (?:an? )?\0/i
/** How Claude tells itself that the code is as it should be. */
const CONFIRMED = /^(?:good|great|excellent|perfect)(?:,| [-–—]) (?!.*\b(?:but|not|no)\b)/i
const SETBACK = /^(?:still failing|(?:hmm, )?that didn't work)\W*$/i
/** The same in the other languages that the library speaks. */
const PASSES =
  /^(?:(?:todas )?las pruebas pasan|(?:todos )?los tests pasan|(?:tous )?les tests passent|(?:alle|die) Tests (?:bestehen|laufen durch|sind grün)|(?:所有)?测试(?:都|全部)?通过了?|(?:すべての|全)?テストが(?:通り|成功し)ました)[.!。！ ]*$/i

/** Whether a text says that the checks pass. */
export const reportsSuccess = (text: string): boolean =>
  text.split(/\n|[.!] /).some((one) => /\b(?:all (?:green|clean|passing)|test|lint|build)/i.test(one) && GOOD.test(one) && !BAD.test(one))

/** Whether a sentence only says how the checks stand. What they object to is passing news only if it is `mended` later. */
export function isStatus(text: string, mended: boolean): boolean {
  const plain = plainly(text)
  if (PASSES.test(plain) || (GOOD.test(plain) && ROUTINE.test(plain))) return true
  const isConfirmed = CONFIRMED.test(plain) && isAboutCode(text)
  const objects = (CHECK.test(plain) && BAD.test(plain)) || TIDYING.test(plain) || SETBACK.test(plain)
  return (isConfirmed || (mended && objects)) && !isWeighty(text) && !/\d\d/.test(plain)
}
