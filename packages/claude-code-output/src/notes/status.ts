import {isWeighty, plainly} from './signs.js'

const CHECK = /\b(?:tests?|suite|lint(?:er|ing)?|build|compilation|typecheck|diagnostics)\b/i
const GOOD = /\b(?:pass(?:es|ed|ing)?|clean(?:ly)?|green|compiles?|succeed(?:s|ed)|works?|(?:looks?) (?:good|correct))\b/i
const BAD = /\b(?:fail(?:s|ed|ing|ures?)?|errors?)\b/i
const PLAIN_WORDS = String.raw`\b(?:(?<=all )[\w-]+(?= tests)|[1-9]\d*|one|two|three|all|(?:in )?the|there's an?|there are|I see|both|new|unit|integration|full|code|everything|cases|changes|diff|and|is|are|now|too|also|still|again|good|as expected|correctly|successfully|with|including|(?:no|0) (?:lint )?(?:issues|errors))\b`
/** A report with any other word in it is about something more. */
const REPORT = new RegExp(`^(?:${[CHECK, GOOD, BAD].map(({source}) => source).join('|')}|${PLAIN_WORDS}|[ ,.!:()✅✓]|(?<=with )\\0)+$`, 'i')
/** What a compiler, a linter or a merge asks for, and what Claude finds in place as it works. */
const TIDYING = new RegExp(
  [
    String.raw`\blinter (?:\w+ )?(?:complain|flag|want|approve|warn)|\bdiagnostics? (?:is|are)\b`,
    String.raw`\bunused (?:\0|imports?|variables?)|\0 (?:\w+ ){0,2}is (?:now )?(?:unused|no longer (?:used|needed)|(?:already )?imported)`,
    String.raw`\b(?:call sites?|usages|(?:the|old|new) signature|import path)\b|\bthere's already (?:an? )?\0|\0 (?:\w+ )?(?:already )?has (?:an? |the )?\0(?: field| method| available){0,2}\W*$`,
    String.raw`^(?:one|two|three|\d) conflicts?\b|\bconflict markers\b`,
    String.raw`^(?:still failing|(?:hmm, )?that didn't work)\W*$`,
    String.raw`^(?:good|excellent|perfect)(?:,| [-–—]) (?!.*\b(?:but|not)\b).*\0`
  ].join('|'),
  'i'
)
/** The same in the other languages that the library speaks. */
const PASSES =
  /^(?:(?:todas )?las pruebas pasan|(?:todos )?los tests pasan|(?:tous )?les tests passent|(?:alle|die) Tests (?:bestehen|laufen durch|sind grün)|(?:所有)?测试(?:都|全部)?通过了?|(?:すべての|全)?テストが(?:通り|成功し)ました)[.!。！ ]*$/i

const isClear = (text: string): boolean => !BAD.test(text.replace(/\b(?:no|0) (?:lint )?errors/gi, '')) && !/\bnot\b|n't\b/.test(text)

/** Whether a text says that the checks pass. */
export const reportsSuccess = (text: string): boolean =>
  text.split(/\n|[.!] /).some((one) => /\b(?:all (?:green|clean|passing)|test|lint|build)/i.test(one) && GOOD.test(one) && isClear(one))

/** Whether a sentence only says how the checks stand. What they object to is passing news only if it is `mended` later. */
export function isStatus(text: string, mended: boolean): boolean {
  const plain = plainly(text)
  const isReport = REPORT.test(plain)
  if (PASSES.test(plain) || (isReport && GOOD.test(plain) && isClear(plain))) return true
  const isPassing = (isReport && BAD.test(plain)) || TIDYING.test(plain)
  return mended && isPassing && !isWeighty(text) && !/\d\d|[$£€¥]|\byour?\b/i.test(plain)
}
